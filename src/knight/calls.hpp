#pragma once

#include "knight/kit/generate.hpp"
#include "request/puzzle_calls.hpp"

namespace gridsmith::knight {

extern const PuzzleCalls kCalls;

[[nodiscard]] Recipe recipe_of(const Request& request);

}  // namespace gridsmith::knight
