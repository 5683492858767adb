#include "modular/coset/sweep.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <deque>
#include <limits>
#include <numeric>
#include <optional>
#include <tuple>
#include <type_traits>
#include <utility>

#include "gridsmith/error.hpp"
#include "modular/coset/sweep_plan.hpp"

namespace gridsmith::modular {
namespace {

/// The lightest members that one thread has met, as their choices of each generator.
struct Finds {
  Weight weight;
  std::uint64_t first_batch = 0;
  std::uint64_t count = 0;
  std::vector<Bytes> choices = {};
};

/// One thread's part of a sweep. A batch gives one outer choice to each lane.
template <typename Cost>
class LaneSweeper {
 public:
  LaneSweeper(const Coset& coset, const SweepPlan& plan, const Incumbent& incumbent, Meter& meter, unsigned worker)
      : coset_(coset),
        plan_(plan),
        kernels_(kernels_of(coset.arithmetic.kernels())),
        wanted_(incumbent.wanted),
        meter_(meter),
        worker_(worker),
        finds_{incumbent.weight},
        choices_(coset.orders.size()),
        folds_(plan.folds) {
    for (const std::size_t entries : plan_.entries) tables_.emplace_back(entries * kSweepLanes);
  }

  [[nodiscard]] const Finds& finds() const { return finds_; }

  void run(std::uint64_t batch) {
    batch_ = batch;
    lanes_ = static_cast<std::size_t>(std::min<std::uint64_t>(kSweepLanes, plan_.outer_choices - batch * kSweepLanes));
    fill_lanes();
    descend(plan_.inner - 1);
  }

 private:
  static const SweepKernels<Cost>& kernels_of(const Kernels& kernels) {
    if constexpr (std::is_same_v<Cost, std::uint16_t>) {
      return kernels.narrow_sweep;
    } else {
      return kernels.wide_sweep;
    }
  }

  /// No heavier member is of interest.
  [[nodiscard]] Weight bar() const { return wanted_.ties ? finds_.weight : finds_.weight - 1; }

  void choose_outer(std::size_t lane) {
    std::uint64_t number = batch_ * kSweepLanes + lane;
    for (std::size_t generator = plan_.inner; generator < choices_.size(); ++generator) {
      choices_[generator] = static_cast<std::uint8_t>(number % coset_.orders[generator]);
      number /= coset_.orders[generator];
    }
  }

  void count_work(std::size_t work) {
    constexpr std::size_t kWorkPerReport = 1 << 20;
    unreported_ += work;
    if (unreported_ >= kWorkPerReport) meter_.advance(std::exchange(unreported_, 0), worker_);
  }

  /// Lanes past the last choice repeat it.
  void fill_lanes() {
    const std::size_t outer = choices_.size() - plan_.inner;
    Bytes lane_choices;
    for (std::size_t lane = 0; lane < kSweepLanes; ++lane) {
      choose_outer(std::min(lane, lanes_ - 1));
      lane_choices.insert(lane_choices.end(), choices_.end() - static_cast<std::ptrdiff_t>(outer), choices_.end());
    }
    std::ranges::fill(tables_.back(), 0);
    const std::uint8_t* slopes = plan_.outer_slopes.data();
    for (const Fold& fold : plan_.first_folds) {
      for (std::size_t lane = 0; lane < kSweepLanes; ++lane) {
        const unsigned offset = std::inner_product(slopes, slopes + outer, lane_choices.data() + lane * outer, 0U);
        plan_.add_first_table(fold, offset, &tables_.back()[fold.target * kSweepLanes + lane], kSweepLanes);
      }
      slopes += outer;
      count_work(kSweepLanes * (outer + fold.target_size));
    }
  }

  void descend(std::size_t generator) {
    const Cost* const source = tables_[generator + 1].data();
    const unsigned order = coset_.orders[generator];
    if (generator == 0) {
      if (plan_.base + kernels_.least(folds_[0], source, order) <= bar()) take_finds(source);
      return;
    }
    for (unsigned choice = 0; choice < order; ++choice) {
      choices_[generator] = static_cast<std::uint8_t>(choice);
      kernels_.fold(folds_[generator], source, tables_[generator].data(), choice);
      descend(generator - 1);
    }
    count_work(order * plan_.entries[generator + 1]);
  }

  void take_finds(const Cost* source) {
    for (unsigned choice = 0; choice < coset_.orders[0]; ++choice) {
      std::array<Weight, kSweepLanes> weights;
      weights.fill(plan_.base);
      for (const Fold& fold : folds_[0]) {
        const Cost* const entry = source + (fold.source + fold.slope * choice % fold.source_size) * kSweepLanes;
        for (std::size_t lane = 0; lane < kSweepLanes; ++lane) weights[lane] += entry[lane];
      }
      for (std::size_t lane = 0; lane < lanes_; ++lane) {
        if (weights[lane] > bar()) continue;
        choices_[0] = static_cast<std::uint8_t>(choice);
        choose_outer(lane);
        if (weights[lane] < finds_.weight) finds_ = {weights[lane], batch_};
        if (finds_.count++ <= wanted_.kept) finds_.choices.push_back(choices_);
      }
    }
  }

  const Coset& coset_;
  const SweepPlan& plan_;
  const SweepKernels<Cost>& kernels_;
  Wanted wanted_;
  Meter& meter_;
  unsigned worker_;
  Finds finds_;
  Bytes choices_;
  std::size_t unreported_ = 0;
  std::vector<std::vector<Fold>> folds_;
  std::vector<AlignedVector<Cost>> tables_;
  std::uint64_t batch_ = 0;
  std::size_t lanes_ = 0;
};

/// The first batch wins a tie, so the word does not depend on the threads.
void hand_over(std::vector<const Finds*> all, const Coset& coset, Incumbent& incumbent) {
  std::ranges::sort(all, {}, [](const Finds* finds) { return std::tuple(finds->weight, finds->first_batch); });
  ByteMatrix member(1, coset.length());
  std::uint64_t ties = 0;
  for (const Finds* finds : all) {
    if (finds->weight > incumbent.weight) break;
    ties += finds->count;
    for (const Bytes& choices : finds->choices) {
      std::ranges::copy(coset.word.row(0), member.row(0).begin());
      coset.arithmetic.add_combination(member.row(0), coset.generators, choices);
      incumbent.meet(member.row(0), finds->weight);
    }
  }
  incumbent.ties = ties;
}

template <typename Cost>
void sweep_by(const SweepPlan& plan, const Coset& coset, Incumbent& incumbent, Workers& workers) {
  const auto batches = static_cast<std::size_t>((plan.outer_choices - 1) / kSweepLanes + 1);
  const unsigned threads = workers.threads_for(batches, work_of_sweep(coset));
  const double entries = std::accumulate(plan.entries.begin(), plan.entries.end(), 0.0);
  require_memory(entries * kSweepLanes * sizeof(Cost) * threads, "this sweep");
  std::deque<std::optional<LaneSweeper<Cost>>> sweepers(threads);
  const auto finish = [&] {
    std::vector<const Finds*> all;
    for (const auto& sweeper : sweepers)
      if (sweeper) all.push_back(&sweeper->finds());
    hand_over(std::move(all), coset, incumbent);
  };
  try {
    workers.for_each(batches, work_of_sweep(coset), [&](std::size_t batch, unsigned worker) {
      if (worker == 0) workers.meter().reach(static_cast<double>(batch) / static_cast<double>(batches));
      if (!sweepers[worker]) sweepers[worker].emplace(coset, plan, incumbent, workers.meter(), worker);
      sweepers[worker]->run(batch);
    });
  } catch (const BudgetError&) {
    finish();
    // A batch that was cut short may hold an earlier tie, and a proved word must not depend on the threads.
    if (incumbent.weight > 0) incumbent.met_below = std::min(incumbent.met_below, incumbent.weight - 1);
    throw;
  }
  finish();
}

}  // namespace

void sweep(const Coset& coset, Incumbent& incumbent, Workers& workers) {
  const SweepPlan plan(coset, workers.meter());
  incumbent.met_below = std::max(incumbent.met_below, plan.base);
  incumbent.forget_ties();
  if (incumbent.settled()) return;
  if (plan.range <= std::numeric_limits<std::uint16_t>::max()) {
    sweep_by<std::uint16_t>(plan, coset, incumbent, workers);
  } else {
    sweep_by<std::uint32_t>(plan, coset, incumbent, workers);
  }
  incumbent.met_below = incumbent.weight + 1;
}

double work_of_sweep(const Coset& coset) {
  const unsigned order = coset.orders.front();
  // Whole logarithms, so that every machine makes the same plan.
  const auto levels = 1 + std::bit_width(coset.length()) / std::bit_width(order - 1);
  const auto tables = static_cast<double>(std::min<std::size_t>(order, coset.length()));
  constexpr double kPasses = 2;
  return coset.members * kPasses * tables * static_cast<double>(levels) / kSweepLanes;
}

}  // namespace gridsmith::modular
