#pragma once

#include <string>
#include <vector>

#include "kit/zip/reader.hpp"

namespace gridsmith::kit {

/// The system that named a class's files, or wrote its roster.
enum class CourseSystem { none, moodle, canvas };

struct SubmittedFile {
  /// Its path within the work, without what the system added.
  std::string name;
  /// Its path is the one from the class's folder or zip.
  StoredFile stored;
};

/// All that one person or team handed in.
struct Submission {
  std::string name;
  CourseSystem system = CourseSystem::none;
  /// The system's number for the person or the team.
  std::string id = {};
  /// Canvas's number for one of the files.
  std::string file_id = {};
  bool late = false;
  std::vector<SubmittedFile> files = {};
};

}  // namespace gridsmith::kit
