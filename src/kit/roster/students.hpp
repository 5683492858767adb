#pragma once

#include <optional>
#include <string>
#include <vector>

#include "kit/roster/roster.hpp"

namespace gridsmith::kit {

/// One row of the marks.
struct Student {
  std::string name;
  /// The system whose number `id` is.
  CourseSystem system = CourseSystem::none;
  std::string id = {};
  /// Canvas's number for a file that they handed in.
  std::string file_id = {};
  bool late = false;
  /// Its index, which a team shares. Nothing if they handed nothing in.
  std::optional<std::size_t> submission = {};
  /// The name, and the id too if a classmate has the same name.
  std::string label = {};
};

/// Indices of the people whose work a file or folder of this name could be.
[[nodiscard]] std::vector<std::size_t> people_called(const Roster& roster, const std::string& name);

/// One student for each person of the roster, in its order, or with no roster for each submission. Submissions that
/// turn out to be one person's are joined. Throws InputError for work that is nobody's, or could be several people's.
[[nodiscard]] std::vector<Student> list_students(std::vector<Submission>& submissions,
                                                 const std::optional<Roster>& roster);

/// A file name under which the student's system takes a page of feedback back.
[[nodiscard]] std::string feedback_name(const Student& student);

}  // namespace gridsmith::kit
