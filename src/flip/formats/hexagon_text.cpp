#include "flip/formats/hexagon_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "io/parse/alphabet.hpp"
#include "io/text.hpp"

namespace gridsmith::flip {
namespace {

/// With the holes that fill up the rows.
constexpr std::size_t kMostHexagonCells = std::size_t{1} << 26;

void require_hexagons(std::uint64_t rows, std::uint64_t columns) {
  if (std::max(rows, columns) > kMaxSide || rows * columns > kMostHexagonCells)
    throw LimitError(fmt::format("the rows of hexagons times the longest may be at most {}, and each at most {}",
                                 kMostHexagonCells, kMaxSide));
}

class HexagonReader {
 public:
  HexagonReader(const io::Document& document, const io::LightStyle& style, bool many)
      : document_(document), text_(document.text), alphabet_(style), many_(many) {
    const bool has_digits = text_.find_first_of("01") != std::string_view::npos;
    if (alphabet_.may_use_dots() && !has_digits && text_.find('.') != std::string_view::npos) alphabet_.use_dots("");
  }

  std::vector<HexLights> read() {
    while (offset_ < text_.size()) read_line();
    end_board();
    if (boards_.empty()) document_.expected(text_.size(), alphabet_.describe());
    return std::move(boards_);
  }

 private:
  enum class Role { cell, gap, row_end, line_end };

  [[nodiscard]] Role role_of(char32_t code) const {
    if (alphabet_.state_of(code)) return Role::cell;
    if (code == '\n' || code == '\r') return Role::line_end;
    if (code == '/' || code == ']') return Role::row_end;
    const bool is_ascii_gap =
        code < 0x80 && std::string_view(" \t,;[\"").find(static_cast<char>(code)) != std::string_view::npos;
    return is_ascii_gap || code == io::kNoCharacter ? Role::gap : Role::cell;
  }

  [[nodiscard]] io::Character peek() const {
    const auto [code, bytes] = io::first_character(text_.substr(offset_));
    return {io::fold(code), bytes};
  }

  void read_line() {
    const std::size_t cells_before = cells_.size();
    const bool is_fence = text_.substr(offset_).starts_with("```");
    if (is_fence) offset_ = std::min(text_.find_first_of("\r\n", offset_), text_.size());
    while (offset_ < text_.size() && role_of(peek().code) != Role::line_end) {
      const Role role = role_of(peek().code);
      if (role == Role::row_end) end_row();
      if (role == Role::cell) {
        read_field();
      } else {
        offset_ += peek().bytes;
      }
    }
    end_row();
    if (many_ && cells_.size() == cells_before) end_board();
    offset_ += text_.substr(offset_).starts_with("\r\n") ? 2 : 1;
  }

  /// One number, or a character for each cell.
  void read_field() {
    const std::size_t start = offset_;
    if (cells_.size() == row_start_) row_offset_ = start;
    while (offset_ < text_.size() && role_of(peek().code) == Role::cell) offset_ += peek().bytes;
    const std::string field = io::normalised(text_.substr(start, offset_ - start));
    if (const std::optional<std::uint8_t> state = alphabet_.state_of_field(field)) return cells_.push_back(*state);
    if (!alphabet_.is_packed(field))
      document_.fail(start, "expected " + alphabet_.describe() + ", found " + io::quote(field));
    const std::size_t end = std::exchange(offset_, start);
    for (; offset_ < end; offset_ += peek().bytes) {
      if (!alphabet_.state_of(peek().code)) alphabet_.learn(io::normalised(text_.substr(offset_, peek().bytes)));
      const std::optional<std::uint8_t> state = alphabet_.state_of(peek().code);
      if (!state)
        document_.fail(
            offset_, "expected " + alphabet_.describe() + ", found " + io::quote(text_.substr(offset_, peek().bytes)) +
                         io::advice("; " + io::option("states") + " or " + io::option("symbols") + " allows others"));
      cells_.push_back(*state);
    }
  }

  void end_row() {
    const std::size_t length = cells_.size() - std::exchange(row_start_, cells_.size());
    std::vector<std::size_t>& lengths = rows_.row_lengths;
    if (length == 0) return;
    if (!lengths.empty() && length % 2 == lengths.back() % 2)
      document_.fail(row_offset_,
                     fmt::format("this row has {} and the one above has {}, but rows of hexagons differ by an odd "
                                 "number; pad other shapes with {}",
                                 io::count_of(length, "cell"), lengths.back(), io::quote(alphabet_.hole())));
    lengths.push_back(length);
    longest_ = std::max(longest_, length);
    require_hexagons(lengths.size(), longest_);
  }

  void end_board() {
    if (cells_.empty()) return;
    boards_.push_back(fill_hexagons(std::exchange(rows_, {}), std::exchange(cells_, {}), alphabet_.states()));
    row_start_ = longest_ = 0;
  }

  const io::Document& document_;
  std::string_view text_;
  io::Alphabet alphabet_;
  bool many_;
  std::size_t offset_ = 0;
  std::vector<HexLights> boards_;
  /// Of the board that is being read.
  Values cells_;
  Hexagons rows_;
  std::size_t longest_ = 0;
  /// Where its last row starts, among the cells and in the text.
  std::size_t row_start_ = 0;
  std::size_t row_offset_ = 0;
};

}  // namespace

std::vector<HexLights> read_hexagons(const io::Document& document, const io::LightStyle& style, bool many) {
  return HexagonReader(document, style, many).read();
}

HexLights fill_hexagons(Hexagons rows, const Values& cells, unsigned states) {
  const Size size{rows.row_lengths.size(), std::ranges::max(rows.row_lengths)};
  Values padded(size.area());
  BitGrid holes(size);
  std::size_t next = 0;
  for (std::size_t row = 0; row < size.rows; ++row)
    for (std::size_t column = 0; column < size.columns; ++column) {
      std::uint8_t state = io::kHole;
      if (column < rows.row_lengths[row]) state = cells.empty() ? 0 : cells[next++];
      if (state == io::kHole) holes.set({row, column});
      if (state != io::kHole) padded[row * size.columns + column] = state;
    }
  return {{ValueGrid::from_values(size, states, std::move(padded)), std::move(holes)}, std::move(rows)};
}

Hexagons hexagon_of_side(std::size_t side) {
  const std::size_t across = 2 * side - 1;
  require_hexagons(across, across);
  Hexagons hexagon;
  for (std::size_t row = 0; row < across; ++row) hexagon.row_lengths.push_back(side + std::min(row, across - 1 - row));
  return hexagon;
}

}  // namespace gridsmith::flip
