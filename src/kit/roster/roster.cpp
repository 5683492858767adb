#include "kit/roster/roster.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "io/text.hpp"
#include "kit/reading.hpp"

namespace gridsmith::kit {
namespace {

constexpr std::size_t kMostRosterMebibytes = 8;
constexpr char kRosterSeparators[] = {',', ';', '\t'};

std::optional<std::size_t> name_column(const Roster& roster) {
  return roster.column({"full name", "student", "name", "student name", "names", "students"});
}

/// The 101 of "Participant 101".
std::string number_at_end(const std::string& text) { return text.substr(text.find_last_not_of("0123456789") + 1); }

/// Moodle translates its headings, but its first column is always one word and a number.
bool is_translated_worksheet(std::span<const SheetRow> rows) {
  constexpr std::size_t kFewestColumns = 5;
  const auto word_of = [](const SheetRow& row) {
    return row.text(0).substr(0, row.text(0).find_first_of("0123456789"));
  };
  const auto fits = [&](const SheetRow& row) {
    return !word_of(row).empty() && word_of(row) == word_of(rows[1]) && !number_at_end(row.text(0)).empty();
  };
  return rows.size() > 1 && rows[0].cells.size() >= kFewestColumns && !rows[0].text(1).empty() && !fits(rows[0]) &&
         std::ranges::all_of(rows.subspan(1), fits);
}

/// Sets the headings and the system if the first of `rows` holds headings.
bool take_headings(Roster& roster, std::span<const SheetRow> rows) {
  roster.headings = rows.front();
  if (roster.column({"student", "lastname"}) && roster.column({"id"}) && roster.column({"section"})) {
    roster.system = CourseSystem::canvas;
  } else if (roster.column({"identifier"}) || (!name_column(roster) && is_translated_worksheet(rows))) {
    roster.system = CourseSystem::moodle;
  } else if (!name_column(roster)) {
    roster.headings.reset();
  }
  return roster.headings.has_value();
}

/// The rows beneath the headings, which a title may precede.
std::optional<std::vector<SheetRow>> find_table(Roster& roster) {
  constexpr std::size_t kMostTitleRows = 10;
  for (const char separator : kRosterSeparators) {
    std::vector<SheetRow> rows = read_sheet(roster.bytes, separator);
    for (std::size_t top = 0; top < std::min(rows.size(), kMostTitleRows); ++top) {
      if (!take_headings(roster, std::span(rows).subspan(top))) continue;
      roster.separator = separator;
      rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(top) + 1);
      return rows;
    }
  }
  return std::nullopt;
}

void add_moodle_row(Roster& roster, const SheetRow& row) {
  const std::size_t id_column = roster.column({"identifier"}).value_or(0);
  const std::string identifier = row.text(id_column);
  // Under blind marking there are no names.
  const std::size_t names = name_column(roster).value_or(roster.column({"identifier"}) ? id_column : 1);
  Enrolment person{
      row, row.text(names).empty() ? identifier : row.text(names), number_at_end(identifier), {identifier}};
  if (person.id.empty() || person.id == identifier ||
      identifier.find_first_of("0123456789") + person.id.size() != identifier.size())
    roster.fail(row, id_column, "expected an identifier such as \"Participant 101\", found " + io::quote(identifier));
  if (const std::optional<std::size_t> status = roster.column({"status"}))
    person.late = row.text(*status).find(" late") != std::string::npos;
  roster.people.push_back(std::move(person));
}

void add_canvas_row(Roster& roster, const SheetRow& row) {
  const std::size_t id_column = *roster.column({"id"});
  Enrolment person{row, row.text(*roster.column({"student", "lastname"})), row.text(id_column)};
  if (io::equals_ignoring_case(person.name, "points possible")) {
    roster.maxima = row;
    return;
  }
  // Such a row says which assignments are posted by hand.
  if (person.name.empty() && person.id.empty()) return;
  // A table program takes a column with an empty cell for decimals, and Canvas reads those.
  if (person.id.ends_with(".0")) person.id.resize(person.id.size() - 2);
  if (!io::parse_number(person.id))
    roster.fail(row, id_column, "expected Canvas's number for the student, found " + io::quote(person.id));
  if (const std::optional<std::size_t> first = roster.column({"firstname"})) person.name += ", " + row.text(*first);
  roster.people.push_back(std::move(person));
}

void add_plain_row(Roster& roster, const SheetRow& row) {
  const std::size_t names = *name_column(roster);
  if (row.text(names).empty()) roster.fail(row, names, "expected a name, found an empty cell");
  const std::optional<std::size_t> ids = roster.column({"id"});
  roster.people.push_back({row, row.text(names), ids ? row.text(*ids) : ""});
}

void add_table_row(Roster& roster, const SheetRow& row) {
  if (row.is_unclosed) roster.fail(row, row.cells.size() - 1, "this quote is never closed");
  for (std::size_t column = roster.headings->cells.size(); column < row.cells.size(); ++column)
    if (!row.text(column).empty())
      roster.fail(row, column, "this cell has no heading; a name that holds a separator needs quotes");
  if (roster.system == CourseSystem::moodle) return add_moodle_row(roster, row);
  if (roster.system == CourseSystem::canvas) return add_canvas_row(roster, row);
  add_plain_row(roster, row);
}

/// A line is one name even if it holds a comma, as "Li, Bo" does.
void add_names(Roster& roster) {
  constexpr std::string_view kPadding = ",;\t ";
  for (const SheetRow& row : read_sheet(roster.bytes, '\0')) {
    std::string name = row.text(0);
    name.erase(name.find_last_not_of(kPadding) + 1).erase(0, name.find_first_not_of(kPadding));
    if (row.is_unclosed) roster.fail(row, 0, "this quote is never closed");
    if (name.empty() || name.starts_with('#') || name.starts_with("sep=")) continue;
    if (std::ranges::count(name, ',') > 1 || name.find_first_of(";\t") != std::string::npos)
      roster.fail(
          row, 0,
          "expected one name on each line, or a heading such as Name, Student or Identifier, found " + io::quote(name));
    roster.people.push_back({row, name});
  }
}

void add_aliases(Roster& roster) {
  for (const std::string_view heading :
       {"sis user id", "sis login id", "id number", "username", "login", "email address", "email"})
    if (const std::optional<std::size_t> column = roster.column({heading}))
      for (Enrolment& person : roster.people) {
        const std::string alias = person.row.text(*column);
        person.aliases.insert(person.aliases.end(), {alias, alias.substr(0, alias.find('@'))});
      }
}

void expect_each_once(const Roster& roster) {
  std::map<std::string, std::size_t> lines;
  for (const Enrolment& person : roster.people)
    if (const auto [first, is_new] = lines.emplace(person.id.empty() ? person.name : person.id, person.row.line);
        !is_new)
      roster.fail(person.row, 0, fmt::format("{} is also on line {}", io::quote(first->first), first->second));
}

}  // namespace

std::optional<std::size_t> Roster::column(std::initializer_list<std::string_view> names) const {
  for (std::size_t index = 0; headings && index < headings->cells.size(); ++index)
    for (const std::string_view name : names)
      if (io::equals_ignoring_case(headings->cells[index].text, name)) return index;
  return std::nullopt;
}

void Roster::fail(const SheetRow& row, std::size_t column, const io::Message& message) const {
  const std::size_t offset = column < row.cells.size() ? row.cells[column].begin : row.cells.back().end;
  throw io::InputError({file_name, row.line, offset - row.cells.front().begin + 1}, message);
}

Roster read_roster(const io::InputFile& file) {
  Roster roster{io::printable(file.path), read_text(file, "a roster", kMostRosterMebibytes)};
  const auto refuse = [&](const std::string& fault) { throw io::InputError({roster.file_name}, fault); };
  if (roster.bytes.find('\0') != std::string::npos) refuse("expected text; save a spreadsheet as CSV");

  if (const std::optional<std::vector<SheetRow>> rows = find_table(roster)) {
    for (const SheetRow& row : *rows) add_table_row(roster, row);
  } else {
    add_names(roster);
  }
  if (roster.people.empty()) refuse("expected the people of the class, found none");
  add_aliases(roster);
  expect_each_once(roster);
  return roster;
}

}  // namespace gridsmith::kit
