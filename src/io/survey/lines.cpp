#include "io/survey/lines.hpp"

#include <algorithm>

#include "io/scan/number.hpp"
#include "io/text.hpp"

namespace gridsmith::io {
namespace {

// Half of what a cursor reads at a time, so that a look seldom makes it read.
constexpr std::size_t kUsualWindow = 1 << 14;

bool has_two_line_breaks(std::string_view text) {
  for (const char line_break : {'\n', '\r'})
    if (const std::size_t first = text.find(line_break); first != std::string_view::npos)
      return text.find(line_break, first + 1) != std::string_view::npos;
  return false;
}

bool is_filler(std::string_view line) { return is_empty(line) || is_fence(line, '`') || is_fence(line, '~'); }

}  // namespace

Lines::Lines(Cursor& cursor, FoldedLines& folded) : folded_(&folded) {
  std::size_t window = kUsualWindow;
  rest_ = cursor.ahead(window).substr(0, window);
  if (rest_.size() == window && !has_two_line_breaks(rest_)) rest_ = cursor.ahead(window = Cursor::kMostAhead);
  sees_end_ = rest_.size() < window;
}

std::optional<Line> Lines::next() {
  if (rest_.empty()) return std::nullopt;
  std::size_t length = 0;
  char all_bits = 0;
  for (; length < rest_.size() && rest_[length] != '\n' && rest_[length] != '\r'; ++length) all_bits |= rest_[length];
  Line line{rest_.substr(0, length), length == rest_.size() && !sees_end_};
  rest_.remove_prefix(length);
  rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : rest_.empty() ? 0 : 1);
  if ((all_bits & 0x80) != 0) line.text = folded_->emplace_front(normalised(line.text));
  return line;
}

std::optional<Line> Lines::next_filled() {
  std::optional<Line> line = next();
  while (line && is_filler(line->text)) line = next();
  return line;
}

std::optional<Line> Lines::next_of_board(bool many) {
  const std::optional<Line> line = many ? next() : next_filled();
  return many && line && is_filler(line->text) ? std::nullopt : line;
}

bool is_empty(std::string_view line) {
  std::size_t quotes = 0;
  for (const char byte : line) {
    if (byte == '"') {
      ++quotes;
    } else if (!is_blank(byte) && (quotes % 2 != 0 || (byte != ',' && byte != ';'))) {
      return false;
    }
  }
  return quotes % 2 == 0;
}

Splitter::Splitter(const Alphabet* alphabet, bool has_gaps, std::string_view marks)
    : alphabet_(alphabet), has_gaps_(has_gaps) {
  for (const std::string_view bytes : {std::string_view(" \t\v\f"), marks})
    for (const char byte : bytes) separates_[static_cast<unsigned char>(byte)] = !contains(symbols(), byte);
}

std::string_view Splitter::take(std::string_view& text) const {
  for (;;) {
    while (!text.empty() && separates(text.front())) text.remove_prefix(1);
    const std::size_t closing_quote = text.starts_with('"') ? text.find('"', 1) : std::string_view::npos;
    std::size_t length = closing_quote == std::string_view::npos ? 0 : closing_quote;
    while (length < text.size() && !separates(text[length])) ++length;
    const std::string_view field = text.substr(0, length);
    text.remove_prefix(length);
    if (closing_quote == std::string_view::npos || closing_quote + 1 != length) return field;
    if (const std::string_view inside = trimmed(field.substr(1, length - 2)); !inside.empty()) return inside;
  }
}

Fields Splitter::split(std::string_view text) const {
  Fields fields;
  for (std::string_view field = take(text); !field.empty(); field = take(text)) fields.push_back(field);
  return fields;
}

Widths Splitter::measure(std::string_view text) const {
  Widths widths;
  std::size_t good_cells = 0;
  std::string_view last;
  for (std::string_view field = take(text); !field.empty(); field = take(text)) {
    const std::size_t cells = cells_in(field);
    ++widths.fields;
    widths.good_fields += cells != 0 ? 1 : 0;
    good_cells += cells;
    last = field;
  }
  const bool packed = widths.fields == 1 && is_lights();
  widths.cells = !packed ? widths.fields : good_cells != 0 ? good_cells : count_characters(last);
  widths.is_row = widths.fields != 0 && widths.good_fields == widths.fields && good_cells == widths.cells;
  if (widths.fields == 1 && std::ranges::all_of(last, is_digit)) widths.digits = last.size();
  return widths;
}

std::size_t Splitter::cells_in(std::string_view field) const {
  if (is_lights()) return alphabet_->cells_in(field);
  if (is_gap(field)) return 1;
  return (field.size() == 1 ? is_digit(field.front()) : parse_whole(field).has_value()) ? 1 : 0;
}

std::size_t count_characters(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

Fields split_characters(std::string_view text) {
  Fields characters;
  for (; !text.empty(); text.remove_prefix(characters.back().size()))
    characters.push_back(text.substr(0, first_character(text).bytes));
  return characters;
}

}  // namespace gridsmith::io
