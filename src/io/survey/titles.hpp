#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "io/survey/lines.hpp"

namespace gridsmith::io {

/// Whether a line is "# " and any text, which is the way to say that it is a title.
[[nodiscard]] bool is_comment(std::string_view line);

/// Whether a line that is no row of cells may be a title. If not, the tokenizer will refuse it.
[[nodiscard]] bool may_be_title(const Line& line, const Splitter& splitter);

/// The widths of the boards in which this title would as well be a row, with a wrong cell or with a label.
[[nodiscard]] std::vector<std::size_t> widths_as_row(std::string_view title, const Splitter& splitter, bool many);

/// The numbers in a title such as "Input: 2 3" or "N=3".
[[nodiscard]] std::vector<std::uint64_t> numbers_in_title(std::string_view title, const Splitter& splitter);

}  // namespace gridsmith::io
