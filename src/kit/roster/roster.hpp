#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/errors.hpp"
#include "io/source.hpp"
#include "kit/grade/submission.hpp"
#include "kit/roster/sheet.hpp"
#include "kit/words.hpp"

namespace gridsmith::kit {

struct Enrolment {
  SheetRow row;
  std::string name;
  std::string id = {};
  /// What else the person's work may be called: an id, a login or an address.
  Words aliases = {};
  bool late = false;
};

/// The people of a class: Moodle's grading worksheet, Canvas's gradebook, a sheet with a column of names, or a name on
/// each line.
struct Roster {
  /// Safe to print.
  std::string file_name;
  std::string bytes;
  CourseSystem system = CourseSystem::none;
  char separator = ',';
  /// Nothing for a name on each line.
  std::optional<SheetRow> headings = {};
  /// Canvas's row "Points Possible".
  std::optional<SheetRow> maxima = {};
  /// In the file's order, and each once.
  std::vector<Enrolment> people = {};

  /// The first column with one of these lower-case headings, in any letter case.
  [[nodiscard]] std::optional<std::size_t> column(std::initializer_list<std::string_view> names) const;
  /// Throws InputError.
  [[noreturn]] void fail(const SheetRow& row, std::size_t column, const io::Message& message) const;
};

/// Throws InputError.
[[nodiscard]] Roster read_roster(const io::InputFile& file);

}  // namespace gridsmith::kit
