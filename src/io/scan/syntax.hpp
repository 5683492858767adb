#pragma once

#include <string_view>

#include "io/text.hpp"

namespace gridsmith::io {

/// How a board's text is split into cells and rows.
struct Syntax {
  enum class Kind {
    free,   ///< The contest format: a line break is white space, and there are no rows.
    rows,   ///< A row a line, where a tab separates cells as a comma does.
    table,  ///< A row a line, with | between cells and rules of dashes, as in Markdown.
    list,   ///< Rows in brackets, or split by semicolons or line breaks inside one pair.
  };

  Kind kind = Kind::rows;
  /// For a board on one line, what ends a row: ';' or '/'.
  char row_mark = '\0';
  /// The labels that start each line. One runs to `label_mark` if there is such a mark, and is otherwise one field.
  std::size_t labels = 0;
  char label_mark = '\0';
  /// The list is the first argument of a call, as in array([[1, 0]], dtype=int).
  bool in_call = false;
  /// Each item of the list is a whole row, as in ["110", "100"].
  bool items_are_rows = false;
  /// A line break inside the outermost brackets ends no row.
  bool is_flat = false;
  /// A table's second line is its rule, however short the dashes.
  bool rule_under_first_row = false;
  /// What three of make a code fence, if anything.
  char fence = '`';
  /// Punctuation that stands for a cell here, and so is no part of the syntax.
  std::string_view symbols = {};
};

/// Such as ``` or ```text.
[[nodiscard]] bool is_fence(std::string_view line, char fence);

/// Such as |---|:-:| or +===+.
[[nodiscard]] bool is_table_rule(std::string_view line);

[[nodiscard]] inline bool is_blank(char32_t code) {
  return code == ' ' || code == '\t' || code == '\v' || code == '\f';
}

[[nodiscard]] inline bool contains(std::string_view text, char byte) {
  return text.find(byte) != std::string_view::npos;
}

[[nodiscard]] inline bool consists_of(std::string_view text, std::string_view bytes) {
  return text.find_first_not_of(bytes) == std::string_view::npos;
}

}  // namespace gridsmith::io
