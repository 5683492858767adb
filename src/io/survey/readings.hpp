#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "io/layout.hpp"
#include "io/survey/labels.hpp"
#include "io/survey/outline.hpp"

namespace gridsmith::io {

/// What a line turns out to start, and how to read from it on.
struct Form {
  enum class Start {
    title,
    headings,  ///< Over rows that each start with a label.
    cells,
    contest_header,
    size_header,  ///< The rows and the columns.
  };

  Start start = Start::cells;
  Syntax syntax = {};
  /// The characters before the board, such as those of "grid = ".
  std::size_t prefix = 0;
  /// For a title, as if it were headings.
  FirstColumn first_column = FirstColumn::cells;
  /// The first row numbers the columns, as headings do.
  bool numbers_columns = false;
  /// The first line has a comma or a semicolon, which no contest's statement uses.
  bool has_commas = false;
  /// Empty unless the board is plain lines.
  Outline outline = {};

  [[nodiscard]] bool has_header() const { return start == Start::contest_header || start == Start::size_header; }
  [[nodiscard]] bool rows_are_lines() const { return syntax.kind != Syntax::Kind::list && syntax.row_mark == '\0'; }
};

/// A line that is not empty, and all that is known before it is read.
struct View {
  const Layout& layout;
  const BoardRules& rules;
  const Splitter& splitter;
  Lines from_here;
  Lines below;
  Line line;
  Widths widths;
};

/// The first reading that fits. If none does, the one that gets furthest, so that the parser can name its fault.
[[nodiscard]] Form choose_reading(const View& view);

/// Whether the line holds the number of boards that follow.
[[nodiscard]] bool is_count_of_boards(const View& view);

}  // namespace gridsmith::io
