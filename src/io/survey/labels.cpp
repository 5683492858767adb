#include "io/survey/labels.hpp"

#include <algorithm>
#include <set>
#include <string>

#include "io/scan/number.hpp"
#include "io/text.hpp"

namespace gridsmith::io {
namespace {

/// The cells of a sheet's or a table's row, the empty ones included, but for those at its end.
Fields split_at_mark(std::string_view line, char mark, const Splitter& splitter) {
  if (mark == '\0' || !contains(line, mark)) return splitter.split(line);
  if (mark == '|' && trimmed(line).starts_with('|')) line = trimmed(line).substr(1);
  Fields cells;
  while (!line.empty()) {
    std::size_t length = 0;
    for (bool in_quotes = false; length < line.size() && (in_quotes || line[length] != mark); ++length)
      if (line[length] == '"') in_quotes = !in_quotes;
    const std::string_view cell = trimmed(line.substr(0, length));
    const bool quoted = cell.size() >= 2 && cell.starts_with('"') && cell.ends_with('"');
    cells.push_back(quoted ? trimmed(cell.substr(1, cell.size() - 2)) : cell);
    line.remove_prefix(std::min(line.size(), length + 1));
  }
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

/// As a sheet names its columns: a, ..., z, aa, ...
std::string column_letters(std::size_t index) {
  return (index < 26 ? "" : column_letters(index / 26 - 1)) + static_cast<char>('a' + index % 26);
}

/// Such as a b c, 0 1 2 or V1 V2 V3.
bool is_sequence(const Fields& names) {
  const std::string_view stem = names.front().substr(0, names.front().find_last_not_of("0123456789") + 1);
  const std::optional<std::uint64_t> first = parse_number(names.front().substr(stem.size()));
  for (std::size_t index = 0; index < names.size(); ++index) {
    const std::string_view name = names[index];
    const bool follows =
        first ? *first <= 1 && name.starts_with(stem) && parse_number(name.substr(stem.size())) == *first + index
              : equals_ignoring_case(name, column_letters(index));
    if (!follows) return false;
  }
  return true;
}

/// Whether labels are numbers that go up by one, or with a step of -1 down. A lone label must be 0 or 1.
bool counts_by(std::uint64_t step, const Fields& labels) {
  const std::optional<std::uint64_t> first = parse_number(labels.front());
  for (std::size_t row = 0; first && row < labels.size(); ++row)
    if (parse_number(labels[row]) != *first + step * row) return false;
  return first && (labels.size() > 1 || *first <= 1);
}

/// Whether each heading starts or ends right above a cell, and none is above the label.
bool stands_above(std::string_view top, std::string_view row, const Splitter& splitter) {
  const Fields names = splitter.split(top);
  const Fields fields = splitter.split(row);
  if (names.size() + 1 != fields.size() || !is_blank(top.front())) return false;
  for (std::size_t index = 0; index < names.size(); ++index) {
    const std::ptrdiff_t shift = (names[index].data() - top.data()) - (fields[index + 1].data() - row.data());
    if (shift != 0 && shift != std::ssize(fields[index + 1]) - std::ssize(names[index])) return false;
  }
  return true;
}

/// A line taken as headings, and the first fields of the rows below it taken as labels.
struct Margins {
  std::string_view top;
  std::size_t headings = 0;
  /// The headings are separated as the rows are.
  bool same_mark = false;
  bool has_numbers = false;
  bool in_sequence = false;
  std::size_t labels = 0;
  /// The labels are 0, 1, ... or 1, 2, ...
  bool counts_from_start = false;
  /// They go up or down by one.
  bool counts = false;
  /// The labels all differ, and none is a number or a cell.
  bool words = false;

  /// Two numbers are one apart too often by chance.
  [[nodiscard]] bool counts_rows() const { return labels >= 3 ? counts : labels == 2 && counts_from_start; }
};

// Numbers after an empty corner may be a row that has lost its first cell.
FirstColumn under_empty_corner(const Margins& margins, bool headings_are_cells) {
  if (!margins.has_numbers || margins.words) return FirstColumn::labels;
  if (margins.in_sequence && (margins.counts || margins.headings >= 3)) return FirstColumn::labels;
  return margins.counts && (margins.labels >= 3 || !headings_are_cells) ? FirstColumn::labels : FirstColumn::cells;
}

FirstColumn under_own_heading(const Margins& margins) {
  if (margins.labels < 2 || margins.has_numbers) return FirstColumn::cells;
  if (margins.words) return FirstColumn::labels;
  // Under a heading like all the others, as in a,b,c, it takes more to put the column in doubt.
  const bool like_labels =
      margins.in_sequence ? margins.counts_from_start && margins.labels >= 3 : margins.counts_rows();
  return margins.same_mark && like_labels ? FirstColumn::either : FirstColumn::cells;
}

FirstColumn under_no_heading(const Margins& margins, char mark, bool aligned) {
  using enum FirstColumn;
  const std::string_view top = margins.top;
  const bool like_labels = margins.counts || margins.words;
  if (margins.has_numbers) {
    const bool like_headings = margins.in_sequence && (is_blank(top.front()) || margins.headings >= 3);
    return like_headings && (like_labels || aligned) ? labels : cells;
  }
  const bool several_labels = like_labels && margins.labels >= 2;
  if (margins.headings == 1 && aligned && several_labels) return labels;
  if (margins.headings == 1)
    return margins.counts && (margins.in_sequence || (mark == '\0' && margins.labels >= 3)) ? either : cells;
  const bool is_padded_title = mark != '|' && top.ends_with(mark);
  const bool as_a_sheet_writes =
      mark != '\0' && margins.same_mark && !is_padded_title && top.find(", ") == std::string_view::npos;
  if (margins.in_sequence || aligned || as_a_sheet_writes) return labels;
  if (several_labels && (margins.words || top.starts_with('"'))) return labels;
  return margins.counts_rows() && margins.same_mark ? either : cells;
}

std::vector<Line> first_rows(Lines lines, const Splitter& splitter, bool many) {
  // Enough that a column of cells seldom counts up or down by chance.
  constexpr std::size_t kRowsSeen = 6;
  std::vector<Line> rows;
  while (const std::optional<Line> line = lines.next_of_board(many)) {
    if (rows.size() == kRowsSeen || (line->cut && !rows.empty())) break;
    if (!is_table_rule(line->text) || splitter.measure(line->text).is_row) rows.push_back(*line);
  }
  return rows;
}

}  // namespace

FirstColumn judge_first_column(const Line& top, Lines below, const Splitter& splitter, bool many) {
  using enum FirstColumn;
  const std::vector<Line> rows = first_rows(below, splitter, many);
  const char mark = mark_of(rows.empty() ? top.text : rows.front().text, splitter);
  const bool same_mark = mark == '\0' || contains(top.text, mark);
  // Headings are not split by commas or semicolons unless their rows are.
  if ((mark == '\0' || !same_mark) && top.text.find_first_of(",;", 1) != std::string_view::npos) return cells;

  Fields names = split_at_mark(top.text, mark, splitter);
  if (top.cut && !names.empty()) names.pop_back();
  const bool empty_corner = !names.empty() && names.front().empty();
  if (empty_corner) names.erase(names.begin());
  if (names.empty() || std::ranges::count(names, "") != 0) return cells;
  const auto is_cell = [&](std::string_view field) { return splitter.is_cell(field); };
  const auto is_number = [&](std::string_view field) { return is_cell(field) || parse_whole(field); };
  Margins margins{top.text, names.size(), same_mark, std::ranges::any_of(names, is_number), is_sequence(names)};
  if (top.cut || (!rows.empty() && rows.front().cut)) {
    if (empty_corner) return margins.in_sequence || !margins.has_numbers ? labels : cells;
    return margins.in_sequence && !margins.has_numbers ? unseen : cells;
  }

  const Fields first_row = rows.empty() ? Fields{} : split_at_mark(rows.front().text, mark, splitter);
  const auto holds_cells = [&](std::string_view field) { return splitter.cells_in(field) != 0; };
  if (first_row.empty() || std::none_of(first_row.begin() + 1, first_row.end(), holds_cells)) return cells;
  Fields column;
  for (const Line& row : rows) {
    const Fields fields = split_at_mark(row.text, mark, splitter);
    column.push_back(fields.empty() ? "" : fields.front());
  }
  const bool distinct = std::set(column.begin(), column.end()).size() == column.size();
  margins.labels = column.size();
  margins.counts_from_start = counts_by(1, column) && parse_number(column.front()) <= 1U;
  margins.counts = counts_by(1, column) || counts_by(-std::uint64_t{1}, column);
  margins.words = distinct && std::ranges::none_of(column, is_number) && std::ranges::count(column, "") == 0;

  const bool one_too_few = names.size() + 1 == first_row.size();
  if (empty_corner) return one_too_few ? under_empty_corner(margins, std::ranges::all_of(names, is_cell)) : cells;
  if (names.size() == first_row.size()) return mark == '\0' && names.size() <= 2 ? cells : under_own_heading(margins);
  if (!one_too_few || !(margins.words || (distinct && std::ranges::all_of(column, is_number)))) return cells;
  return under_no_heading(margins, mark, stands_above(top.text, rows.front().text, splitter));
}

char mark_of(std::string_view line, const Splitter& splitter) {
  for (const char mark : {'|', ';', ',', '\t'})
    if (splitter.has_mark(trimmed(line), mark)) return mark;
  return '\0';
}

bool counts_from(std::uint64_t first, const Line& line, const Splitter& splitter) {
  std::string_view rest = line.cut ? line.text.substr(0, line.text.find_last_of(",; \t")) : line.text;
  std::uint64_t count = 0;
  for (std::string_view field = splitter.take(rest); !field.empty(); field = splitter.take(rest), ++count)
    if (parse_number(field) != first + count) return false;
  return count >= 2;
}

}  // namespace gridsmith::io
