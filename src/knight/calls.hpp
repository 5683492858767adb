#pragma once

#include "knight/kit/generate.hpp"
#include "knight/posed.hpp"
#include "request/puzzle_calls.hpp"

namespace gridsmith::knight {

extern const PuzzleCalls kCalls;

[[nodiscard]] Posed read_posed(const Request& request);

/// Those of its problem file.
[[nodiscard]] Settings members_of(const Posed& posed);

[[nodiscard]] Recipe recipe_of(const Request& request);

}  // namespace gridsmith::knight
