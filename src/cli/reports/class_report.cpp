#include "cli/reports/class_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "cli/reports/scoreboard.hpp"
#include "io/text.hpp"
#include "kit/reading.hpp"

namespace gridsmith::cli {
namespace {

std::string remarks_on(const ClassReport& report, const kit::Grade& grade) {
  std::string remarks;
  const auto add = [&](bool applies, std::string_view separator, const std::string& remark) {
    if (applies) remarks.append(remarks.empty() ? "" : separator).append(io::printable(remark));
  };
  add(!grade.reason.starts_with(grade.program), "", grade.program);
  add(grade.failed_test.has_value(), ": ", report.failed_test(grade));
  add(!grade.reason.empty(), ": ", grade.reason);
  add(grade.student.late, "; ", "late");
  add(!grade.same_as.empty(), "; ", "same as " + grade.same_as);
  return remarks;
}

}  // namespace

bool is_class_report(const std::string& path) {
  constexpr std::size_t kTellingBytes = 200;
  std::error_code missing;
  const bool may_be =
      io::has_extension(path, ".csv") || io::has_extension(path, ".html") || io::has_extension(path, ".json");
  if (!may_be || !std::filesystem::is_regular_file(path, missing)) return false;
  const std::string start = io::normalised(kit::read_start({path}, kTellingBytes));
  return start.starts_with(kClassCsvStart) || start.starts_with(kClassPageStart) ||
         (start.starts_with(R"({"puzzle":)") && start.find(R"("students":[)") != std::string::npos);
}

std::string class_summary(const ClassReport& report) {
  std::size_t graded = 0;
  std::size_t accepted = 0;
  double points = 0;
  for (const kit::Grade& grade : report.grades) {
    if (grade.verdict) ++graded;
    if (grade.verdict == kit::TestVerdict::accepted) ++accepted;
    points += grade.scorecard.score();
  }
  std::string text = fmt::format("{}: {} accepted", io::count_of(report.grades.size(), "student"), accepted);
  const auto ungraded = static_cast<std::size_t>(std::ranges::count_if(report.grades, &kit::Grade::is_ungraded));
  if (ungraded != 0) text += fmt::format(", {} ungraded", ungraded);
  if (const std::size_t missing = report.grades.size() - graded - ungraded)
    text += fmt::format(", {} missing", missing);
  return graded == 0 ? text : text + fmt::format(", mean score {:.1f}", points / static_cast<double>(graded));
}

std::string class_table(const ClassReport& report) {
  constexpr std::size_t kWidestNames = 32;
  std::size_t width = std::string_view("student").size();
  for (const kit::Grade& grade : report.grades)
    width = std::clamp(io::display_width(io::printable(grade.student.label)), width, kWidestNames);

  std::string table;
  const auto add_row = [&](std::string_view student, std::string_view language, std::string_view score,
                           std::string_view verdict, std::string_view failure) {
    table += fmt::format("{:<{}}  {:<10} {:>5}  {:<9}  {}", student, width, language, score, verdict, failure);
    table.erase(table.find_last_not_of(' ') + 1) += '\n';
  };
  add_row("student", "language", "score", "verdict", "program and first failure");
  for (const kit::Grade& grade : report.grades)
    add_row(io::printable(grade.student.label), grade.language,
            grade.verdict ? std::to_string(grade.scorecard.score()) : "-", grade.verdict_name(),
            remarks_on(report, grade));
  return table + "\n" + class_summary(report) + ".\n";
}

std::string class_json(const ClassReport& report) {
  using io::Value;
  const auto text_or_null = [](const std::string& text) { return text.empty() ? Value() : Value(text); };
  Value::List students;
  for (const kit::Grade& grade : report.grades)
    students.emplace_back(Value::Members{{"student", grade.student.name},
                                         {"language", text_or_null(grade.language)},
                                         {"score", grade.verdict ? Value(grade.scorecard.score()) : Value()},
                                         {"verdict", grade.verdict_name()},
                                         {"subtasks", subtasks_json(report.set, grade.scorecard)},
                                         {"failed_test", text_or_null(report.failed_test(grade))},
                                         {"reason", grade.reason},
                                         {"file", grade.file},
                                         {"compile_seconds", rounded_seconds(grade.compile_seconds)},
                                         {"run_seconds", rounded_seconds(grade.run_seconds)},
                                         {"slowest_seconds", rounded_seconds(grade.slowest_seconds)},
                                         {"memory_bytes", grade.peak_bytes},
                                         {"id", text_or_null(grade.student.id)},
                                         {"late", grade.student.late},
                                         {"same_as", text_or_null(grade.same_as)}});
  return json_line({{"puzzle", report.puzzle.name},
                    {"time_limit_seconds", report.limits.seconds},
                    {"memory_limit_bytes", report.limits.bytes()},
                    {"students", students}});
}

}  // namespace gridsmith::cli
