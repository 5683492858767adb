#include "io/parse/board_template.hpp"

#include <algorithm>

#include "core/memory.hpp"

namespace gridsmith::io {

std::optional<BoardTemplate> BoardTemplate::of(std::string_view text, std::size_t header_digits, std::size_t cells,
                                               unsigned states) {
  // Three digits can also be a contest input.
  constexpr std::size_t kFewestCells = 4;
  constexpr unsigned kMostDigitStates = 10;
  if (cells < kFewestCells || states > kMostDigitStates) return std::nullopt;
  BoardTemplate made;
  made.blank_ = text;
  made.slack_.resize(text.size());
  made.cell_offsets_.reserve(cells);
  std::size_t digits = 0;
  for (std::uint32_t offset = 0; offset < text.size(); ++offset) {
    const char byte = text[offset];
    if (byte >= '0' && byte <= '9') {
      if (++digits <= header_digits) continue;
      made.blank_[offset] = '0';
      made.slack_[offset] = static_cast<std::uint8_t>(states - 1);
      made.cell_offsets_.push_back(offset);
    } else if (byte == '\n') {
      ++made.lines_;
    } else if (std::string_view(" ,\t;/[]").find(byte) == std::string_view::npos && text.substr(offset, 2) != "\r\n") {
      return std::nullopt;
    }
  }
  if (digits != header_digits + cells) return std::nullopt;
  return made;
}

bool BoardTemplate::fits(const char* board) const {
  std::uint8_t misfits = 0;
  for (std::size_t offset = 0; offset < blank_.size(); ++offset)
    misfits |= static_cast<std::uint8_t>(board[offset] - blank_[offset]) > slack_[offset] ? 1 : 0;
  return misfits == 0;
}

std::uint64_t BoardTemplate::read(Cursor& cursor, std::vector<std::uint8_t>& cells) const {
  const std::size_t length = blank_.size();
  for (std::uint64_t total = 0;;) {
    const std::string_view text = cursor.ahead(2 * length);
    std::size_t fitting = 0;
    while ((fitting + 1) * length <= text.size() && fits(text.data() + fitting * length)) ++fitting;
    if (fitting < 2) return total;

    const std::size_t boards = fitting - 1;
    const std::size_t size = cells.size() + boards * cell_offsets_.size();
    if (size > cells.capacity()) require_memory(2 * static_cast<double>(size), "this list of boards");
    cells.resize(size);
    std::uint8_t* cell = cells.data() + size - boards * cell_offsets_.size();
    for (const char* board = text.data(); board != text.data() + boards * length; board += length)
      for (const std::uint32_t offset : cell_offsets_) *cell++ = static_cast<std::uint8_t>(board[offset] - '0');

    // Each board ends in the column in which the one before it did, unless they all stand on one line.
    const std::uint64_t column = cursor.position().column;
    if (lines_ != 0) cursor.skip_lines(0, boards * lines_);
    cursor.skip(boards * length, lines_ != 0 ? static_cast<std::size_t>(column - 1) : boards * length);
    total += boards;
  }
}

}  // namespace gridsmith::io
