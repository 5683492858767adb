#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "gridsmith/grid.hpp"
#include "matching/join.hpp"

namespace gridsmith::matching {

/// Whether the cells that touch an odd number of edges of `join` are the terminals, but for one cell at most.
[[nodiscard]] bool is_join_of(const BitGrid& terminals, const Join& join);

/// The lower bound on a join of `terminals` that `depths` proves, or nothing if they are no dual solution: that needs
/// one depth for each cell, none above the number of cells, and neighbours that differ by at most 1.
///
/// For each k >= 1, take the connected pieces of the cells of depth k or more. No edge leaves two pieces, and a join
/// must leave each piece that holds an odd number of terminals. With an odd total any one cell may be excused, and so
/// may the odd pieces round it. Shares no logic with the solver. Close to linear time.
[[nodiscard]] std::optional<std::size_t> verified_lower_bound(const BitGrid& terminals,
                                                              const Grid<std::uint32_t>& depths);

}  // namespace gridsmith::matching
