#pragma once

#include <algorithm>
#include <cstdint>

#include "core/context.hpp"

namespace gridsmith::matching {

/// Reports progress and reads the clock, once in so many cells of work.
class Pace {
 public:
  explicit Pace(const Context& context) : context_(context) {}

  /// Progress never goes back.
  void advance_to(double fraction) { fraction_ = std::max(fraction_, fraction); }

  /// Counts work, and returns false once the budget has run out. The first call always reads the clock.
  [[nodiscard]] bool spend(std::uint64_t work) {
    work_ += work;
    if (work_ < next_check_) return true;
    context_.report("pairing cells", fraction_);
    if (context_.out_of_time()) return false;
    next_check_ = work_ + kWorkBetweenChecks;
    return true;
  }

 private:
  static constexpr std::uint64_t kWorkBetweenChecks = 1 << 15;

  const Context& context_;
  std::uint64_t work_ = 0;
  std::uint64_t next_check_ = 0;
  double fraction_ = 0;
};

}  // namespace gridsmith::matching
