#pragma once

#include <cstddef>
#include <optional>

#include "io/survey/lines.hpp"

namespace gridsmith::io {

struct ListStart {
  /// The characters before the first bracket, such as those of "board = np.array(".
  std::size_t prefix = 0;
  bool in_call = false;
  bool items_are_rows = false;
};

/// The list that starts on this line, unless its brackets are part of a title, as in "Size: (2, 3)" or "[Input]".
[[nodiscard]] std::optional<ListStart> find_list(std::string_view line, const Lines& below, const Splitter& splitter);

}  // namespace gridsmith::io
