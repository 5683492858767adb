#pragma once

#include <string>
#include <vector>

#include "kit/grade/grader.hpp"

namespace gridsmith::cli {

/// All that `grade` found.
struct ClassReport {
  const Puzzle& puzzle;
  const kit::ScoredSet& set;
  kit::Limits limits;
  std::vector<kit::Grade> grades;

  /// Empty if no test failed.
  [[nodiscard]] std::string failed_test(const kit::Grade& grade) const {
    return grade.failed_test ? set.tests[*grade.failed_test].name : "";
  }
};

/// Whether this file is a report or a page of feedback from an earlier run.
[[nodiscard]] bool is_class_report(const std::string& path);

/// Such as "12 students: 7 accepted, mean score 71.5".
[[nodiscard]] std::string class_summary(const ClassReport& report);

[[nodiscard]] std::string class_table(const ClassReport& report);
[[nodiscard]] std::string class_json(const ClassReport& report);
/// RFC 4180. No cell that holds a student's text is one that a spreadsheet would run.
[[nodiscard]] std::string class_csv(const ClassReport& report);
/// One page, which has no script and loads nothing.
[[nodiscard]] std::string class_html(const ClassReport& report);
/// One student's page. It shows no classmate, and nothing that a program saw of a test that the coach added.
[[nodiscard]] std::string feedback_html(const ClassReport& report, const kit::Grade& grade);

inline constexpr std::string_view kClassCsvStart = "student,language,score,verdict";
inline constexpr std::string_view kClassPageStart =
    "<!doctype html>\n<!-- Written by gridsmith grade. Open it in a browser. -->\n";

/// A page for each student, in a folder or a zip.
class Feedback {
 public:
  /// Throws now, and not after the grading, if the path is of no use or a page would replace some other kind of file.
  Feedback(std::string path, const std::vector<kit::Student>& students);

  /// The report's grades are those of the same students.
  void write(const ClassReport& report) const;

 private:
  std::string path_;
  std::vector<std::string> names_;
};

}  // namespace gridsmith::cli
