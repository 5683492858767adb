#pragma once

#include <string>
#include <vector>

#include "cli/reports/class_report.hpp"

namespace gridsmith::cli {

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
