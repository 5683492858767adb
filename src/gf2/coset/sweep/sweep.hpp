#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/workers.hpp"
#include "gf2/coset/coset.hpp"
#include "gf2/coset/kernels/kernels.hpp"
#include "gf2/coset/sweep/sweep_plan.hpp"

namespace gridsmith::gf2::coset {

/// What a kernel needs to know of each column.
[[nodiscard]] std::vector<SweepColumn> sweep_columns(const Coset& coset, const SweepPlan& plan);

/// Carries out a plan. It ends with a proof, and gives no bound before that.
class Sweep {
 public:
  /// The coset must outlive the sweep.
  Sweep(const Coset& coset, SweepPlan plan);

  /// Sweeps the next blocks, a few milliseconds' worth on each thread.
  void advance(Incumbent& incumbent, Workers& workers);
  [[nodiscard]] double share_done() const;

 private:
  /// The lightest word that holds this sum of outer rows.
  [[nodiscard]] BitVector word_for(std::uint64_t outer_sum) const;

  const Coset& coset_;
  SweepPlan plan_;
  std::vector<SweepColumn> columns_;
  Weight total_weight_;
  std::size_t scratch_words_ = 0;
  std::uint64_t next_block_ = 0;
};

}  // namespace gridsmith::gf2::coset
