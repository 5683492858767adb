#include "kit/roster/sheet.hpp"

#include <algorithm>

#include "io/text.hpp"

namespace gridsmith::kit {
namespace {

class SheetReader {
 public:
  SheetReader(std::string_view bytes, char separator)
      : bytes_(bytes), separator_(separator), position_(bytes.size() - io::without_byte_order_mark(bytes).size()) {}

  [[nodiscard]] bool at_end() const { return position_ == bytes_.size(); }

  [[nodiscard]] SheetRow read_row() {
    SheetRow row{line_};
    do {
      const std::size_t begin = position_;
      const std::string text = io::normalised(read_cell(row));
      row.cells.push_back({std::string(io::trimmed(text)), begin, position_});
    } while (take(separator_));
    take('\r');
    take('\n');
    ++line_;
    return row;
  }

 private:
  bool take(char byte) {
    if (at_end() || bytes_[position_] != byte) return false;
    ++position_;
    return true;
  }

  std::string read_cell(SheetRow& row) {
    std::string text;
    while (take(' ')) {
    }
    for (bool quoted = take('"'); quoted;) {
      if (at_end()) {
        row.is_unclosed = true;
        break;
      }
      // Two quotes stand for one.
      const char byte = bytes_[position_++];
      quoted = byte != '"' || take('"');
      if (quoted) text += byte;
      if (byte == '\n') ++line_;
    }
    const char ends[] = {separator_, '\r', '\n'};
    while (!at_end() && std::ranges::count(ends, bytes_[position_]) == 0) text += bytes_[position_++];
    return text;
  }

  std::string_view bytes_;
  char separator_;
  std::size_t position_;
  std::size_t line_ = 1;
};

}  // namespace

std::vector<SheetRow> read_sheet(std::string_view bytes, char separator) {
  std::vector<SheetRow> rows;
  for (SheetReader reader(bytes, separator); !reader.at_end();) {
    SheetRow row = reader.read_row();
    if (std::ranges::any_of(row.cells, [](const SheetCell& cell) { return !cell.text.empty(); }))
      rows.push_back(std::move(row));
  }
  return rows;
}

}  // namespace gridsmith::kit
