#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/context.hpp"
#include "flip/solver/planner/plan.hpp"
#include "gridsmith/flip.hpp"

// The calls of gridsmith/flip.hpp, for callers that already have a context. Each checks its own arguments.
namespace gridsmith::flip {

/// Throws ArgumentError for an empty board and LimitError for a side above kMaxSide.
void check_size(Size size);

/// Reduces a board by the quickest plan, for a caller that wants several answers from one elimination.
/// `lights` may be null. It and `context` must outlive the result.
[[nodiscard]] PlannedBoard reduce(const Geometry& geometry, const BitGrid* lights, const Context& context);

[[nodiscard]] std::optional<BitGrid> solve(const Problem& problem, const Context& context);
[[nodiscard]] Decision decide(const Problem& problem, const Context& context);
[[nodiscard]] std::size_t nullity(Size size, const Rules& rules, const Context& context);
[[nodiscard]] std::vector<BitGrid> null_space(Size size, const Rules& rules, const Context& context);

}  // namespace gridsmith::flip
