#include "gf2/coset/portfolio.hpp"

#include <algorithm>
#include <limits>

namespace gridsmith::gf2::coset {
namespace {

// A split's forecast can be out by this factor, whereas a sweep's work is known.
constexpr Work kForecastError = 2;
// Most of what the trellis planner can find, it finds within this much work.
constexpr Work kEarlyPlanningWork = 1 << 27;

/// The trellis planner gets most of the early work, and a shrinking share from there on.
Work planning_allowed(Work searched) { return std::min(4 * searched, kEarlyPlanningWork + searched / 8); }

/// Turns grow with the search, so that a short search ends soon and a long one seldom switches.
Work length_of_turn(Work searched) {
  constexpr Work kShortest = 1 << 15;
  constexpr Work kLongest = 1 << 24;
  return std::clamp(searched / 4, kShortest, kLongest);
}

}  // namespace

Portfolio::Portfolio(const Coset& coset, const Partitions& partitions)
    : coset_(coset), partitions_(partitions), incumbent_(coset), plan_(transform_plan(coset.code.rows)) {}

double Portfolio::share_done() const {
  if (incumbent_.proved()) return 1;
  return sweep_ ? sweep_->share_done() : 0;
}

void Portfolio::advance(Workers& workers) {
  if (!sweep_) {
    const Work committed = sweep_is_due() ? probed() + sweep_work() : probed();
    plan_split_if_due(committed);
    if (split_is_due()) return advance_split(workers);
    if (!sweep_is_due()) return probe(workers);
    split_.reset();
    sweep_.emplace(coset_, *plan_);
  }
  sweep_->advance(incumbent_, workers);
}

Work Portfolio::sweep_work() const { return plan_ ? plan_->work() : std::numeric_limits<Work>::infinity(); }

bool Portfolio::sweep_is_due() const {
  constexpr Work kTrivialWork = 1 << 19;  // Such a sweep is over before anything else could be set up.
  constexpr Work kSweepWorkPerProbeWork = 8;
  return sweep_work() <= kTrivialWork + kSweepWorkPerProbeWork * probed();
}

/// `committed` is the work that the search takes even if no split is planned.
void Portfolio::plan_split_if_due(Work committed) {
  // A search that ends soon after the split is planned is then slower by a few percent at most.
  constexpr Work kWorkPerPlanningWork = 16;
  // A split that is forecast to take days gives no better bounds than the probes do.
  constexpr Work kMaxSplitWork = 0x1p50;
  if (split_planned_ || committed < kWorkPerPlanningWork * work_of_planning_split(coset_, partitions_)) return;
  split_planned_ = true;
  split_plan_ = plan_split(coset_, partitions_, std::min(sweep_work() / kForecastError, kMaxSplitWork));
}

bool Portfolio::split_is_in_reach() const {
  constexpr Work kMostTimesTheWorkSoFar = 256;
  return split_plan_->work <= kMostTimesTheWorkSoFar * (probed() + split_work_);
}

bool Portfolio::split_is_due() const {
  constexpr Work kSplitWorkPerProbeWork = 32;
  if (!split_plan_) return false;
  const Work split_at_worst = std::max(kForecastError * split_plan_->work, split_work_);
  if (split_at_worst >= sweep_work()) return false;
  // The planner may yet find a sweep that is far quicker.
  const Work probing_first = std::min(split_plan_->work / kSplitWorkPerProbeWork, 2 * kEarlyPlanningWork);
  if (probed() < probing_first) return false;
  const Work share_of_split = split_is_in_reach() ? kSplitWorkPerProbeWork * probed() : probed();
  return split_work_ <= share_of_split;
}

void Portfolio::advance_split(Workers& workers) {
  if (!split_) split_.emplace(coset_, *split_plan_, workers.context());
  // The turns of a split grow about threefold, so the next is some twice all the work so far.
  constexpr Work kTurnWorkPerPastWork = 4;
  Work allowed = kTurnWorkPerPastWork * (probed() + split_work_);
  if (split_is_in_reach()) allowed = std::max(allowed, kForecastError * split_plan_->work);
  split_work_ += split_->advance(incumbent_, workers, std::min(allowed, sweep_work() - split_work_));
}

void Portfolio::probe(Workers& workers) {
  if (!local_search_) {
    local_search_.emplace(coset_);
    information_sets_.emplace(coset_);
  }
  const Work searched = local_search_work_ + information_sets_work_;
  const Work quantum = length_of_turn(searched);
  if (TrellisPlanner::can_plan(coset_.code) && planner_work_ < planning_allowed(searched)) {
    if (!planner_) planner_.emplace(coset_, plan_);
    planner_work_ += planner_->advance(incumbent_);
  } else if (local_search_work_ <= information_sets_work_) {
    local_search_work_ += local_search_->advance(incumbent_, kernels_for(workers), quantum);
  } else {
    information_sets_work_ += information_sets_->advance(incumbent_, workers, quantum);
  }
}

}  // namespace gridsmith::gf2::coset
