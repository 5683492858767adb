// The one place where the form of a text is decided. The two lists at the end are all the readings that there are.
#include "io/survey/readings.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "io/scan/number.hpp"
#include "io/survey/lists.hpp"
#include "io/survey/titles.hpp"

namespace gridsmith::io {
namespace {

using Start = Form::Start;

bool has_pipes(const View& view) { return view.splitter.has_mark(view.line.text, '|'); }

bool has_commas(const View& view) { return contains(view.line.text, ',') || contains(view.line.text, ';'); }

bool first_row_counts_from(std::uint64_t first, const View& view) {
  return view.widths.fields >= 2 && counts_from(first, view.line, view.splitter);
}

bool has_rule_below(const View& view) {
  return has_pipes(view) && is_table_rule(view.below.peek()) && !view.splitter.measure(view.below.peek()).is_row;
}

/// Whether, as far as the window shows, these lines are N, D and N x N lights, wherever they break.
bool holds_contest_lights(Lines lines, const View& view) {
  std::uint64_t side = 0;
  std::uint64_t fields = 0;
  std::uint64_t cells = 0;
  while (const std::optional<Line> line = lines.next_of_board(view.layout.many)) {
    std::string_view rest = line->text;
    for (auto field = view.splitter.take(rest); !field.empty(); field = view.splitter.take(rest), ++fields) {
      if (line->cut && rest.empty()) return true;
      if (fields < 2) {
        const std::optional<WholeNumber> number = parse_whole(field);
        if (number && fields == 0) side = number->value;
        if (!number || side == 0 || side > view.rules.most_side) return false;
        continue;
      }
      const std::size_t more = view.splitter.cells_in(field);
      cells += more;
      if ((more != 1 && (more != side || cells % side != 0)) || cells > side * side) return false;
    }
    if (view.layout.many && cells != 0 && cells == side * side) return true;
  }
  return (cells != 0 && cells == side * side) || lines.ran_out();
}

/// [[1, 0], [0, 1]], or grid = [1 0; 0 1]
std::optional<Form> as_list(const View& view) {
  const std::optional<ListStart> list = find_list(view.line.text, view.below, view.splitter);
  if (!list || view.layout.format == Format::contest) return std::nullopt;
  const Syntax syntax{.kind = Syntax::Kind::list,
                      .in_call = list->in_call,
                      .items_are_rows = list->items_are_rows,
                      .is_flat = view.layout.size.has_value()};
  return Form{.syntax = syntax, .prefix = list->prefix};
}

FirstColumn first_column_under(const View& view) {
  const Layout& layout = view.layout;
  if (layout.skip || layout.format == Format::contest || is_comment(view.line.text)) return FirstColumn::cells;
  // The only headings that can be a row are 0 1 2 ... and 1 2 3 ...
  const bool starts_as_row = view.widths.is_row && is_digit(view.line.text.front());
  if (starts_as_row && !first_row_counts_from(0, view) && !first_row_counts_from(1, view)) return FirstColumn::cells;
  const FirstColumn column = judge_first_column(view.line, view.below, view.splitter, layout.many);
  if (column == FirstColumn::cells || layout.format == Format::grid || has_pipes(view)) return column;
  // With no format, the line may be the start of a contest input, or a title above one.
  if (!view.splitter.is_lights()) return contains(",;", view.line.text.front()) ? column : FirstColumn::cells;
  const bool is_contest = holds_contest_lights(view.from_here, view) || holds_contest_lights(view.below, view);
  return is_contest ? FirstColumn::cells : column;
}

/// ,A,B above 1,5,3 and 2,6,0
std::optional<Form> as_labelled_rows(const View& view) {
  if (first_column_under(view) != FirstColumn::labels) return std::nullopt;
  return Form{Start::headings};
}

/// 0,1,2 where that cannot be cells, or any names above a table's rule
std::optional<Form> as_headings(const View& view) {
  if (view.layout.skip || view.widths.fields == 0) return std::nullopt;
  const bool numbers_columns = first_row_counts_from(0, view);
  const bool heads_table = (view.widths.good_fields == 0 || (numbers_columns && view.widths.fields >= 3));
  if (heads_table && has_rule_below(view)) return Form{.start = Start::title, .first_column = first_column_under(view)};
  if (!numbers_columns || mark_of(view.line.text, view.splitter) == '\0') return std::nullopt;
  const bool can_be_cells = view.rules.lowest_cell == 0 && (view.widths.is_row || view.line.cut);
  if (can_be_cells) return std::nullopt;
  const Widths second = view.splitter.measure(view.below.peek());
  // Any other first row of lights with a third state would be refused for it.
  const Outline rows = outline_of(view.below, view.splitter, view.layout.many, second);
  if (!rows.has_rows(0, view.widths.cells) || !std::ranges::all_of(rows.lines, &Widths::is_row)) return std::nullopt;
  return Form{Start::title};
}

/// Sample Input 1
std::optional<Form> as_title(const View& view) {
  if (view.widths.is_row || (view.layout.skip && !is_comment(view.line.text))) return std::nullopt;
  if (!may_be_title(view.line, view.splitter)) return std::nullopt;
  return Form{.start = Start::title, .first_column = first_column_under(view)};
}

/// | 1 | 0 |
std::optional<Form> as_table(const View& view) {
  if (view.layout.format == Format::contest || !has_pipes(view)) return std::nullopt;
  if (!trimmed(view.line.text).starts_with('|') && !view.widths.is_row && !view.layout.skip) return std::nullopt;
  const bool has_head = has_rule_below(view);
  const bool counts = first_row_counts_from(0, view) || first_row_counts_from(1, view);
  return Form{.syntax = {.kind = Syntax::Kind::table, .rule_under_first_row = has_head},
              .numbers_columns = has_head && counts};
}

/// 110/100/000
std::optional<Form> as_rows_between_slashes(const View& view) {
  const std::string_view line = view.line.text;
  if (view.layout.format == Format::contest || !view.splitter.is_lights()) return std::nullopt;
  if (!view.splitter.has_mark(line, '/')) return std::nullopt;
  const Widths first_row = view.splitter.measure(line.substr(0, line.find('/')));
  if (!first_row.is_row || first_row.cells < 2) return std::nullopt;
  return Form{.syntax = {.row_mark = '/'}};
}

/// Whether a separator in this row may be a decimal comma, as in 1,5, or mark thousands, as in 1 500.
bool may_be_one_number(std::string_view row, const Splitter& splitter) {
  const Fields fields = splitter.split(row);
  if (fields.size() == 2 && contains(row, ',') && trimmed(row).size() == fields[0].size() + 1 + fields[1].size())
    return true;
  const auto is_thousands = [](std::string_view field) { return field.size() == 3 && parse_number(field); };
  return fields.size() >= 2 && std::all_of(fields.begin() + 1, fields.end(), is_thousands);
}

/// 1 1 0; 1 0 0
std::optional<Form> as_rows_between_semicolons(const View& view) {
  const Layout& layout = view.layout;
  std::string_view line = view.line.text;
  if (!contains(line, ';') || (!layout.many && !view.below.peek().empty())) return std::nullopt;
  if (layout.format == Format::contest) return std::nullopt;
  const bool may_be_contest = layout.format == Format::unstated && !layout.skip;
  if (may_be_contest && (!view.splitter.is_lights() || holds_contest_lights(view.from_here, view))) return std::nullopt;
  std::size_t wide_rows = 0;
  while (!line.empty()) {
    const std::string_view row = line.substr(0, line.find(';'));
    if (may_be_one_number(row, view.splitter)) return std::nullopt;
    const Widths widths = view.splitter.measure(row);
    if (widths.cells >= 2 && widths.good_fields != 0) ++wide_rows;
    line.remove_prefix(std::min(line.size(), row.size() + 1));
  }
  if (wide_rows < 2) return std::nullopt;
  return Form{.syntax = {.row_mark = ';'}};
}

/// How far a reading of plain lines gets: a point for each line of the right width, and one more if it is all cells.
using Reach = std::size_t;
constexpr Reach kFits = std::numeric_limits<Reach>::max();

Reach reach_of_rows(const Outline& outline, std::size_t first_line, std::uint64_t width,
                    std::uint64_t last_line = kFits) {
  Reach reach = 0;
  for (std::size_t line = first_line; line < outline.lines.size() && line <= last_line; ++line)
    if (outline.lines[line].cells == width) reach += outline.lines[line].is_row ? 2 : 1;
  return reach;
}

bool is_bare_grid(const View& view, const Outline& outline) {
  if (std::ranges::min(outline.numbers) < view.rules.lowest_cell && outline.lines.front().cells > 1) return false;
  return outline.is_rectangle() && std::ranges::all_of(outline.lines, &Widths::is_row);
}

/// A header on lines of its own, and then a row a line, as in the puzzle's statement.
Reach as_contest_input(const View& view, const Outline& outline) {
  const Layout& layout = view.layout;
  if (layout.format == Format::contest) return kFits;
  if (layout.states_grid()) return 0;
  if (layout.format == Format::grid)
    return outline.has_contest_header(view.rules) && !is_bare_grid(view, outline) ? kFits : 0;
  // Any numbers are a grid, even a contest input with a row missing, so they are one only where the user says so.
  if (!view.splitter.is_lights() || outline.has_contest_header(view.rules)) return kFits;
  const bool grid_is_meant = !layout.lacks_parameters || layout.rule_is_not_contest || has_commas(view);
  return !grid_is_meant && holds_contest_lights(view.from_here, view) ? kFits : 0;
}

/// Rows, and nothing else.
Reach as_bare_grid(const View& view, const Outline& outline) {
  return is_bare_grid(view, outline) ? kFits : reach_of_rows(outline, 0, outline.lines.front().cells);
}

/// R C above R rows of C lights.
Reach as_sized_grid(const View& view, const Outline& outline) {
  const auto [rows, columns] = outline.numbers;
  if (!view.splitter.is_lights() || view.layout.skip || outline.header_lines(view.rules) != 1) return 0;
  if (outline.has_header(1, rows, columns)) return kFits;
  // The next of many boards may follow at once.
  if (view.layout.many && rows != columns && rows < outline.lines.size() &&
      reach_of_rows(outline, 1, columns, rows) == 2 * rows)
    return kFits;
  return view.widths.is_row || rows == columns ? 0 : 1 + reach_of_rows(outline, 1, columns);
}

/// N, D and the lights, with line breaks anywhere.
Reach as_broken_contest_input(const View& view, const Outline& outline) {
  if (view.layout.format != Format::unstated || view.layout.skip || outline.numbers[0] == 0) return 0;
  if (holds_contest_lights(view.from_here, view)) return kFits;
  return (view.widths.is_row ? 0 : 2) + reach_of_rows(outline, 1, outline.numbers[0]);
}

/// These show their form in their first line.
constexpr std::optional<Form> (*kMarkedReadings[])(const View&) = {
    as_list, as_labelled_rows, as_headings, as_title, as_table, as_rows_between_slashes, as_rows_between_semicolons};

/// These differ only in the shape of their lines. Whether a second one fits too may depend on the very last line, so
/// rivals.cpp asks that once the board has been read.
constexpr std::pair<Start, Reach (*)(const View&, const Outline&)> kPlainReadings[] = {
    {Start::contest_header, as_contest_input},
    {Start::cells, as_bare_grid},
    {Start::size_header, as_sized_grid},
    {Start::contest_header, as_broken_contest_input}};

}  // namespace

Form choose_reading(const View& view) {
  for (const auto reading : kMarkedReadings)
    if (std::optional<Form> form = reading(view)) return std::move(*form);

  Form form{.numbers_columns = first_row_counts_from(0, view) && mark_of(view.line.text, view.splitter) != '\0',
            .has_commas = has_commas(view),
            .outline = outline_of(view.from_here, view.splitter, view.layout.many, view.widths)};
  if (form.outline.lines.empty()) form.outline.lines.push_back(view.widths);
  Reach furthest = 0;
  for (const auto& [start, reading] : kPlainReadings) {
    const Reach reach = furthest == kFits ? 0 : reading(view, form.outline);
    if (reach > furthest) form.start = start;
    furthest = std::max(furthest, reach);
  }
  if (form.has_header()) form.syntax.kind = Syntax::Kind::free;
  return form;
}

bool is_count_of_boards(const View& view) {
  if (view.widths.digits == 0 || !contains("123456789\"", trimmed(view.line.text).front())) return false;
  // A number that could be a row of lights is a count only right above a row of another width.
  const std::optional<Line> next = Lines(view.below).next_of_board(view.widths.is_row);
  if (!next) return false;
  const Widths below = view.splitter.measure(next->text);
  const bool is_side = view.layout.format != Format::grid && !view.layout.size && below.fields == 1 &&
                       holds_contest_lights(view.from_here, view);
  return below.cells != view.widths.cells && !is_side;
}

}  // namespace gridsmith::io
