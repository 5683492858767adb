#pragma once

#include <vector>

#include "gridsmith/even.hpp"
#include "matching/join.hpp"

namespace gridsmith::even {

/// Moves along edges of `join`, legal in the order given. They leave one odd cell in each connected part of the join
/// that has an odd number, and none in the others. Edges on cycles are dropped. Time O(R C).
[[nodiscard]] std::vector<Move> moves_along(const matching::Join& join, BitGrid odd);

}  // namespace gridsmith::even
