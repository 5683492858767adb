#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "kit/export/package.hpp"

namespace gridsmith::kit {

/// What a folder holds, as far as replacing it goes.
struct FolderSurvey {
  /// Whether it has a package's list of files.
  bool is_package = false;
  /// A file in it that is no part of that package.
  std::optional<std::string> stranger = {};
};

/// An exported folder. It appears whole or not at all, and carries a list of its own files.
class PackageFolder {
 public:
  /// Throws ArgumentError if the path is a file, or holds the current folder.
  explicit PackageFolder(std::string path);

  [[nodiscard]] std::string base_name() const { return target_.filename(); }
  /// Whether `write` would delete anything.
  [[nodiscard]] bool is_taken() const { return taken_; }
  [[nodiscard]] FolderSurvey survey() const;

  /// Throws WriteError, and then leaves all as it was.
  void write(Files files) const;

 private:
  std::string name_;
  /// With links followed.
  std::filesystem::path target_;
  bool taken_ = false;
};

}  // namespace gridsmith::kit
