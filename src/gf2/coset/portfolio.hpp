#pragma once

#include <optional>

#include "core/workers.hpp"
#include "gf2/coset/coset.hpp"
#include "gf2/coset/kernels/kernels.hpp"
#include "gf2/coset/search/information_sets.hpp"
#include "gf2/coset/search/local_search.hpp"
#include "gf2/coset/split/split_search.hpp"
#include "gf2/coset/sweep/sweep.hpp"
#include "gf2/coset/sweep/trellis_planner.hpp"

namespace gridsmith::gf2::coset {

/// Shares the work on one coset among the methods. Planning, local search and information sets take turns until they
/// have a proof, or have used a fraction of what the best known sweep would; then that sweep runs.
class Portfolio {
 public:
  /// The coset and the partitions must outlive the search.
  Portfolio(const Coset& coset, const Partitions& partitions);
  Portfolio(const Portfolio&) = delete;
  Portfolio& operator=(const Portfolio&) = delete;

  [[nodiscard]] const Incumbent& incumbent() const { return incumbent_; }
  /// 0 for as long as the end is not in sight.
  [[nodiscard]] double share_done() const;

  /// Works for some milliseconds at most. Only for a search that has no proof yet.
  void advance(Workers& workers);

 private:
  [[nodiscard]] Work probed() const { return planner_work_ + local_search_work_ + information_sets_work_; }
  /// Infinite if no sweep is known.
  [[nodiscard]] Work sweep_work() const;
  [[nodiscard]] bool sweep_is_due() const;
  void plan_split_if_due(Work committed);
  [[nodiscard]] bool split_is_in_reach() const;
  [[nodiscard]] bool split_is_due() const;
  void advance_split(Workers& workers);
  void probe(Workers& workers);

  const Coset& coset_;
  const Partitions& partitions_;
  Incumbent incumbent_;
  std::optional<SweepPlan> plan_;
  std::optional<TrellisPlanner> planner_;
  std::optional<LocalSearch> local_search_;
  std::optional<InformationSets> information_sets_;
  std::optional<Sweep> sweep_;
  bool split_planned_ = false;
  std::optional<SplitPlan> split_plan_;
  std::optional<SplitSearch> split_;
  Work split_work_ = 0;
  Work planner_work_ = 0;
  Work local_search_work_ = 0;
  Work information_sets_work_ = 0;
};

}  // namespace gridsmith::gf2::coset
