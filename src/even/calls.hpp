#pragma once

#include "even/kit/generate.hpp"
#include "even/read.hpp"
#include "request/puzzle_calls.hpp"

namespace gridsmith::even {

extern const PuzzleCalls kCalls;

[[nodiscard]] Goal goal_of(const Request& request);
/// Keeps every count. `require_cells` learns how many cells there will be at least, and may throw.
[[nodiscard]] Grid<std::uint64_t> coins_of(const Request& request, void (*require_cells)(std::size_t));
[[nodiscard]] Recipe recipe_of(const Request& request);

}  // namespace gridsmith::even
