#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace gridsmith::testing {

/// The least total Manhattan distance of pairs that cover all the points, or all but one, by LEMON's weighted matching.
std::size_t lemon_pairing_cost(const std::vector<std::pair<int, int>>& points);

}  // namespace gridsmith::testing
