#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "io/survey/lines.hpp"

namespace gridsmith::io {

/// If the lights in these lines are "." and one other character, that character; empty if only dots are in view.
[[nodiscard]] std::optional<std::string> find_lit_among_dots(Lines lines, std::string_view hole, bool many);

}  // namespace gridsmith::io
