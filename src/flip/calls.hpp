#pragma once

#include <vector>

#include "flip/kit/recipe.hpp"
#include "request/puzzle_calls.hpp"

namespace gridsmith::flip {

extern const PuzzleCalls kCalls;

/// The game that a request states, or all of them under the option "many".
[[nodiscard]] Game game_of(const Request& request);
[[nodiscard]] std::vector<Series> games_of(const Request& request);

[[nodiscard]] Recipe recipe_of(const Request& request);

}  // namespace gridsmith::flip
