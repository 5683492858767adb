#pragma once

#include "gridsmith/grid.hpp"
#include "matching/minimum_join.hpp"

namespace gridsmith::matching {

/// `minimum_join` for a single row or column, where parity decides every edge. Time O(R C).
[[nodiscard]] Solution join_line(const BitGrid& terminals, Dual dual);

}  // namespace gridsmith::matching
