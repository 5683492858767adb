#pragma once

#include "flip/kit/generate.hpp"
#include "request/puzzle_calls.hpp"

namespace gridsmith::flip {

extern const PuzzleCalls kCalls;

[[nodiscard]] Recipe recipe_of(const Request& request);

}  // namespace gridsmith::flip
