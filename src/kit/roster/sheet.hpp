#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridsmith::kit {

/// It knows its own bytes in the file, so that it can be replaced with no change to any other.
struct SheetCell {
  /// Without its quotes, and without white space at either end.
  std::string text;
  std::size_t begin = 0;
  std::size_t end = 0;
};

struct SheetRow {
  std::size_t line = 0;
  /// Never empty.
  std::vector<SheetCell> cells = {};
  /// The file ends inside a quote of this row.
  bool is_unclosed = false;

  /// Empty past the row's end.
  [[nodiscard]] std::string text(std::size_t column) const { return column < cells.size() ? cells[column].text : ""; }
};

/// The rows of a CSV file, without those whose cells are all empty.
[[nodiscard]] std::vector<SheetRow> read_sheet(std::string_view bytes, char separator);

}  // namespace gridsmith::kit
