#pragma once

#include <string_view>

#include "io/survey/lines.hpp"

namespace gridsmith::io {

enum class FirstColumn {
  cells,
  labels,
  /// It counts the rows, under a line that may be headings.
  either,
  /// The rows run past the window. It is labels if the headings turn out to be one too few.
  unseen,
};

/// Judges the first column of the lines `below`, with `top` as their headings. Any title may have one word fewer than a
/// board has columns, so that alone is not enough: the headings must look like headings, or the labels like labels.
[[nodiscard]] FirstColumn judge_first_column(const Line& top, Lines below, const Splitter& splitter, bool many);

/// What separates the cells of a sheet's or a table's row, or '\0' for spaces.
[[nodiscard]] char mark_of(std::string_view line, const Splitter& splitter);

/// Whether the fields of a line are `first`, `first` + 1 and so on, and at least two.
[[nodiscard]] bool counts_from(std::uint64_t first, const Line& line, const Splitter& splitter);

}  // namespace gridsmith::io
