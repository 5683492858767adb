#include "io/survey/outline.hpp"

#include <algorithm>
#include <span>

#include "io/scan/number.hpp"

namespace gridsmith::io {

Outline outline_of(Lines lines, const Splitter& splitter, bool many, const Widths& first) {
  // Knight's header and two rows. More lines are measured only while they are short.
  constexpr std::size_t kFewestLines = 4;
  constexpr std::size_t kMostLines = 8;
  constexpr std::size_t kShortBytes = 512;
  Outline outline;
  outline.lines.reserve(kMostLines);
  std::size_t numbers = 0;
  std::size_t bytes = 0;
  while (const std::optional<Line> line = lines.next_of_board(many)) {
    const std::size_t count = outline.lines.size();
    if (count >= (bytes < kShortBytes ? kMostLines : kFewestLines) || (line->cut && count != 0)) return outline;
    bytes += line->text.size();
    std::string_view rest = line->cut ? line->text.substr(0, line->text.find_last_of(",; \t")) : line->text;
    outline.lines.push_back(count == 0 && !line->cut ? first : splitter.measure(rest));
    for (std::size_t index = 0; index < outline.lines.back().fields && numbers < outline.numbers.size(); ++index) {
      const std::string_view field = splitter.take(rest);
      outline.numbers[numbers++] = parse_whole(field).value_or(WholeNumber{}).value;
      if (splitter.is_gap(field)) outline.numbers = {};
    }
  }
  outline.is_whole = !lines.ran_out();
  return outline;
}

bool Outline::has_rows(std::size_t first_line, std::uint64_t width) const {
  return first_line < lines.size() && std::ranges::all_of(std::span(lines).subspan(first_line),
                                                          [&](const Widths& line) { return line.cells == width; });
}

std::size_t Outline::header_lines(const BoardRules& rules) const {
  if (lines.empty() || numbers[0] == 0) return 0;
  if (lines[0].fields == rules.header_numbers) return 1;
  return rules.header_numbers == 4 && lines.size() > 1 && lines[0].fields == 2 && lines[1].fields == 2 ? 2 : 0;
}

bool Outline::has_header(std::size_t header, std::uint64_t rows, std::uint64_t columns) const {
  if (header == 0 || !has_rows(header, columns)) return false;
  return is_whole ? lines.size() - header == rows : lines.size() - header < rows;
}

bool Outline::starts_with_count() const {
  if (lines.size() < 2 || lines[0].digits == 0 || lines[0].cells >= lines[1].cells) return false;
  return lines[0].cells == 1 || (lines.size() >= 3 && has_rows(1, lines[1].cells));
}

std::size_t Outline::digits_per_line(std::size_t first_line) const {
  for (std::size_t line = first_line; line < lines.size(); ++line)
    if (lines[line].digits != lines[first_line].digits) return 0;
  return first_line < lines.size() ? lines[first_line].digits : 0;
}

}  // namespace gridsmith::io
