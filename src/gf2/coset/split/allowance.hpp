#pragma once

#include <cstddef>
#include <limits>

#include "core/workers.hpp"
#include "gf2/coset/kernels/kernels.hpp"

namespace gridsmith::gf2::coset {

/// The tasks of a round run together, and the clock is read between rounds, some 10 ms apart. Their number does not
/// depend on the threads, so an allowance runs out at the same place on every machine.
inline constexpr std::size_t kTasksPerRound = 64;
inline constexpr Work kSplitTaskWork = kTaskWork / 2;

/// The work that one turn of a split may take. A code with very many light words overruns any forecast, and the turn is
/// then given up, so that the other methods have theirs.
struct Allowance {
  Workers& workers;
  Work allowed = 0;
  Work spent = 0;

  /// False once more is spent than was allowed. Throws BudgetError if the time is up.
  [[nodiscard]] bool spend(Work work) {
    workers.meter().checkpoint();
    spent += work;
    return spent <= allowed;
  }

  /// For a turn that no allowance would let end. It counts as endless, so the split gets no other.
  void exhaust() { spent = std::numeric_limits<Work>::infinity(); }
};

}  // namespace gridsmith::gf2::coset
