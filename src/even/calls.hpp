#pragma once

#include "even/kit/generate.hpp"
#include "request/puzzle_calls.hpp"

namespace gridsmith::even {

extern const PuzzleCalls kCalls;

[[nodiscard]] Recipe recipe_of(const Request& request);

}  // namespace gridsmith::even
