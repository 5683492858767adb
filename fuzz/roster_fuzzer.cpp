// Reads a roster, fills in its marks, and reads the result back.
#include <cstdint>

#include "fuzzing.hpp"
#include "kit/roster/mark_column.hpp"
#include "kit/roster/students.hpp"

namespace gridsmith::fuzzing {
namespace {

void expect_only_marks_to_change(const kit::Roster& roster) {
  const kit::MarkColumn column(roster, std::nullopt);
  std::vector<std::optional<unsigned>> scores(roster.people.size());
  require(column.fill(scores) == roster.bytes, "a roster with no scores changed");
  scores.assign(scores.size(), 75);
  const std::vector<kit::SheetRow> before = kit::read_sheet(roster.bytes, roster.separator);
  const std::vector<kit::SheetRow> after = kit::read_sheet(column.fill(scores), roster.separator);
  require(before.size() == after.size(), "the marks changed the number of rows");
  for (std::size_t row = 0; row < before.size(); ++row) {
    std::size_t changes = 0;
    for (std::size_t cell = 0; cell < std::max(before[row].cells.size(), after[row].cells.size()); ++cell)
      if (before[row].text(cell) != after[row].text(cell)) ++changes;
    require(changes <= 1, "a mark changed another cell");
  }
}

void try_roster(std::string_view bytes) {
  std::optional<kit::Roster> roster;
  if (!completes([&] { roster = kit::read_roster({"roster", std::string(bytes)}); })) return;
  completes([&] { expect_only_marks_to_change(*roster); });
  completes([&] {
    std::vector<kit::Submission> submissions = {{roster->people.back().name, roster->system, roster->people.back().id}};
    const std::vector<kit::Student> students = kit::list_students(submissions, roster);
    require(students.size() == roster->people.size(), "somebody has no row");
    for (const kit::Student& student : students) {
      const std::string name = kit::feedback_name(student);
      require(name.find('/') == std::string::npos && !name.starts_with('.'), name);
    }
  });
}

}  // namespace
}  // namespace gridsmith::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  gridsmith::fuzzing::try_roster({reinterpret_cast<const char*>(data), size});
  return 0;
}
