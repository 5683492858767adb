#pragma once

#include <cstddef>
#include <cstdint>

#include "core/context.hpp"
#include "gridsmith/grid.hpp"
#include "matching/join.hpp"

namespace gridsmith::matching {

/// With the walls of the thinnest grid, the numbers of this many cells still fit in 30 bits.
inline constexpr std::size_t kMaxCells = 500'000'000;

enum class Dual { omit, keep };

struct Solution {
  /// Joins exactly the terminals, or differs from them in one cell when their number is odd.
  Join join;
  /// No such join is smaller.
  std::size_t lower_bound = 0;
  /// False if the budget ran out. Otherwise the join meets the bound.
  bool finished = true;
  /// The dual solution, which `verified_lower_bound` reads. Empty unless it was asked for.
  Grid<std::uint32_t> depths;
};

/// A minimum T-join of the grid graph with unit weights. Of an odd number of terminals it leaves out the best one.
/// Close to linear time in practice. When the budget runs out it finishes a valid join in a few more passes.
/// Throws ArgumentError for an empty grid, and LimitError above kMaxCells or if memory would not suffice.
[[nodiscard]] Solution minimum_join(const BitGrid& terminals, const Context& context, Dual dual = Dual::omit);

}  // namespace gridsmith::matching
