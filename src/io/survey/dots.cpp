#include "io/survey/dots.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "io/scan/number.hpp"
#include "io/survey/words.hpp"

namespace gridsmith::io {
namespace {

struct RowOfDots {
  /// The characters besides dots, holes and the syntax of a list or a table.
  std::set<std::string_view> others;
  std::size_t cells = 0;
  std::size_t fields = 0;
  /// It has a dot that is no decimal point.
  bool has_dots = false;
  bool all_numbers = true;
};

RowOfDots examine(std::string_view line, std::string_view hole) {
  std::string separators = " \t\v\f,;\"/";
  if (const std::size_t bracket = line.find_first_of("[{");
      bracket != std::string_view::npos || line.ends_with("',") || line.ends_with('\'')) {
    line.remove_prefix(bracket == std::string_view::npos ? 0 : bracket);
    separators += "[]{}()'";
  }
  if (contains(line, ']')) separators += "])'";
  if (trimmed(line).starts_with("| ")) separators += '|';

  RowOfDots row;
  while (!line.empty()) {
    const std::string_view field = line.substr(0, line.find_first_of(separators));
    line.remove_prefix(std::min(line.size(), field.size() + 1));
    if (field.empty() || is_null(field)) continue;
    const bool is_number = parse_whole(field) || may_be_thousands(field);
    ++row.fields;
    row.all_numbers = row.all_numbers && is_number;
    row.has_dots = row.has_dots || (contains(field, '.') && !is_number && !is_decimal(field));
    for (const std::string_view character : split_characters(field)) {
      ++row.cells;
      if (character != "." && character != hole && row.others.size() < 3) row.others.insert(character);
    }
  }
  return row;
}

}  // namespace

std::optional<std::string> find_lit_among_dots(Lines lines, std::string_view hole, bool many) {
  if (!contains(lines.rest(), '.') && lines.rest().find("\uFF0E") == std::string_view::npos) return std::nullopt;
  std::map<std::string_view, std::size_t> beside_dots;
  std::map<std::size_t, std::string_view> whole_rows;
  std::set<std::string_view> digits;
  std::optional<std::size_t> width;
  bool may_have_count = true;
  bool first_numbers = true;
  while (const std::optional<Line> line = lines.next_filled()) {
    const RowOfDots row = examine(line->text, hole);
    const bool numbers = row.fields != 0 && row.all_numbers;
    // A header is no evidence of how the lights are written. Nor is the number of boards, each of which may have one.
    if (numbers && many && row.fields == 1 && !width && std::exchange(may_have_count, false)) continue;
    const bool first = numbers && std::exchange(first_numbers, false);
    if (numbers && row.fields == 2 && (first || (width && !consists_of(line->text, "01 \t,;")))) continue;
    if (numbers) digits.insert(row.others.begin(), row.others.end());
    // Lights in both digits settle it, whatever a title above them or a stray dot below may look like.
    if (digits.size() > 1) return std::nullopt;
    if (row.others.size() > 1) continue;
    if (row.has_dots && !width) width = row.cells;
    if (row.others.empty()) continue;
    if (row.has_dots) ++beside_dots[*row.others.begin()];
    whole_rows.emplace(row.cells, *row.others.begin());
  }
  if (!width) return std::nullopt;
  const auto commonest = std::ranges::max_element(beside_dots, {}, [](const auto& entry) { return entry.second; });
  const std::string_view lit = commonest != beside_dots.end() ? commonest->first : whole_rows[*width];
  if (!digits.empty() && *digits.begin() != lit) return std::nullopt;
  return std::string(lit);
}

}  // namespace gridsmith::io
