#include "kit/roster/mark_column.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "io/text.hpp"
#include "kit/scoring/subtask.hpp"

namespace gridsmith::kit {
namespace {

/// As Canvas reads it: the last point or comma is the decimal mark, and any other groups the digits.
std::optional<double> parse_decimal(std::string text) {
  constexpr std::size_t kLongest = 15;
  const std::size_t mark = text.find_last_of(".,");
  const std::size_t decimals = mark == std::string::npos ? 0 : text.size() - mark - 1;
  std::erase_if(text, [](char letter) { return letter == '.' || letter == ','; });
  if (text.size() > kLongest || !io::parse_number(text)) return std::nullopt;
  return std::strtod(fmt::format("{}e-{}", text, decimals).c_str(), nullptr);
}

/// The "Even" of Canvas's "Even (77)".
std::optional<std::string> assignment_title(const std::string& heading) {
  const std::size_t open = heading.rfind(" (");
  if (open == std::string::npos || !heading.ends_with(')')) return std::nullopt;
  if (!io::parse_number(heading.substr(open + 2, heading.size() - open - 3))) return std::nullopt;
  return heading.substr(0, open);
}

bool could_take_marks(const Roster& roster, std::size_t column, const std::optional<std::string>& name) {
  const std::string heading = lower_case(roster.headings->text(column));
  const std::string wanted = lower_case(io::normalised(name.value_or("")));
  if (roster.system == CourseSystem::canvas && assignment_title(heading))
    return !name || heading == wanted || assignment_title(heading) == wanted;
  if (name) return heading == wanted;
  return roster.system != CourseSystem::canvas &&
         (heading == "grade" || heading == "mark" || heading == "score" || heading == "points");
}

std::size_t find_mark_column(const Roster& roster, const std::optional<std::string>& name) {
  if (!roster.headings) throw io::InputError({roster.file_name}, "a list of names has no column for the marks");
  std::vector<std::size_t> fitting;
  for (std::size_t column = 0; column < roster.headings->cells.size(); ++column)
    if (could_take_marks(roster, column, name)) fitting.push_back(column);
  if (fitting.size() == 1) return fitting.front();
  std::string choices;
  for (std::size_t column = 0; column < roster.headings->cells.size(); ++column)
    if (fitting.empty() || std::ranges::binary_search(fitting, column))
      choices += (choices.empty() ? "" : ", ") + io::quote(roster.headings->text(column));
  const std::string fault = !fitting.empty() ? "several columns could take the marks"
                            : name           ? "no column is called " + io::quote(*name)
                                             : "no column is plainly for the marks";
  roster.fail(*roster.headings, 0, fault + "; give " + io::option("column") + " one of " + choices);
}

}  // namespace

MarkColumn::MarkColumn(const Roster& roster, const std::optional<std::string>& name)
    : roster_(roster), column_(find_mark_column(roster, name)) {
  for (const Enrolment& person : roster.people) {
    static_cast<void>(maximum_of(person));
    if (const std::string cell = person.row.text(column_); !cell.empty() && (cell == person.name || column_ == 0))
      roster.fail(person.row, column_, "this column says who the person is, so it cannot take the marks");
  }
}

double MarkColumn::maximum_of(const Enrolment& person) const {
  if (roster_.system == CourseSystem::none) return kFullScore;
  const bool is_canvas = roster_.system == CourseSystem::canvas;
  if (is_canvas && !roster_.maxima)
    roster_.fail(*roster_.headings, column_, "expected a row \"Points Possible\" below, to scale the marks by");
  const SheetRow& row = is_canvas ? *roster_.maxima : person.row;
  // In every language, Moodle puts the maximum right after the grade.
  const std::size_t column = is_canvas ? column_ : roster_.column({"maximum grade"}).value_or(column_ + 1);
  const std::optional<double> maximum = parse_decimal(row.text(column));
  if (!maximum || *maximum == 0)
    roster_.fail(row, column, "expected the highest mark, as a number above 0, found " + io::quote(row.text(column)));
  return *maximum;
}

/// Moodle reads a mark by the site's own decimal mark, which the file's other numbers show.
char MarkColumn::decimal_mark() const {
  const SheetRow& row = roster_.maxima ? *roster_.maxima : roster_.people.front().row;
  for (std::size_t column = row.cells.size(); column-- > 0;)
    if (const std::string text = row.text(column); parse_decimal(text) && !io::parse_number(text))
      return text[text.find_last_of(".,")];
  return roster_.separator == ';' ? ',' : '.';
}

std::string MarkColumn::fill(std::span<const std::optional<unsigned>> scores) const {
  const char mark = decimal_mark();
  std::string filled;
  std::size_t copied = 0;
  for (std::size_t index = 0; index < scores.size(); ++index) {
    const Enrolment& person = roster_.people[index];
    const std::optional<unsigned> score = scores[index];
    if (!score || io::equals_ignoring_case(person.row.text(column_), "ex")) continue;
    // Moodle keeps five decimals.
    std::string number = fmt::format("{:.5f}", maximum_of(person) * *score / kFullScore);
    number.erase(number.find_last_not_of('0') + 1);
    if (number.ends_with('.')) number.pop_back();
    std::ranges::replace(number, '.', mark);

    // A spreadsheet may leave the empty cells off a row's end.
    const std::vector<SheetCell>& cells = person.row.cells;
    const std::size_t lacking = column_ < cells.size() ? 0 : column_ + 1 - cells.size();
    const SheetCell cell = lacking == 0 ? cells[column_] : SheetCell{"", cells.back().end, cells.back().end};
    const bool is_quoted = (cell.begin != cell.end && roster_.bytes[cell.begin] == '"') ||
                           number.find(roster_.separator) != std::string::npos;
    filled.append(roster_.bytes, copied, cell.begin - copied).append(lacking, roster_.separator);
    filled += is_quoted ? '"' + number + '"' : number;
    copied = cell.end;
  }
  return filled.append(roster_.bytes, copied);
}

}  // namespace gridsmith::kit
