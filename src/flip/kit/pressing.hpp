#pragma once

#include <cstddef>

#include "core/random.hpp"
#include "gridsmith/flip.hpp"

namespace gridsmith::flip {

/// Draws `count` presses whose board is proved to have no shorter solution. Throws ArgumentError if it finds none, and
/// BudgetError if a proof is not done in time, by default 10 s for all. The budget never changes what is returned.
[[nodiscard]] BitGrid draw_fewest_presses(Size size, const Rules& rules, std::size_t count, Random& random,
                                          const Options& options);

}  // namespace gridsmith::flip
