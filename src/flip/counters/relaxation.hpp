#pragma once

#include <cstdint>
#include <vector>

namespace gridsmith::flip {

/// The equations A x = b in whole numbers x of 0 or more, where no entry is negative.
struct CounterEquations {
  /// A column of A for each button.
  std::vector<std::vector<std::int32_t>> steps;
  std::vector<std::int32_t> rise;
};

/// For every solution x, `scale` times its sum is `floor` plus the sum of `waste[i] * x[i]`. No waste is negative, so
/// `floor / scale` is a lower bound, and a short solution seldom presses a wasteful button.
struct Prices {
  std::int64_t scale = 1;
  std::int64_t floor = 0;
  std::vector<std::int64_t> waste;
};

/// From the dual of the problem in real numbers, by the simplex method. Rounding can weaken the bound, but the identity
/// is worked out in whole numbers and always holds.
[[nodiscard]] Prices price_buttons(const CounterEquations& equations);

}  // namespace gridsmith::flip
