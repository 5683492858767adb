#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "kit/process/limits.hpp"
#include "kit/scoring/scored_set.hpp"
#include "kit/zip/zip.hpp"
#include "puzzle/puzzle.hpp"

namespace gridsmith::kit {

inline constexpr std::string_view kJudgeNames = "kattis|domjudge|hydro|luogu|dmoj|oj";

struct PackageRequest {
  /// One of kJudgeNames.
  std::string judge;
  Limits limits = {};
  bool zip = false;
  /// The name of the folder, or of the zip without its extension.
  std::string base_name = {};
  /// The wrong programs' scores are known only if the user gave neither.
  bool own_subtasks = false;
  bool own_tests = false;
};

struct Package {
  Files files;
  /// What the package cannot do by itself, for the user.
  std::vector<std::string> notes;
};

[[nodiscard]] Package make_package(const Puzzle& puzzle, const ScoredSet& set, const PackageRequest& request);

/// An exported folder. It appears whole or not at all, and carries a list of its own files.
class PackageFolder {
 public:
  /// Throws ArgumentError unless the folder is free, empty or, with `force`, a package to which nothing has been added.
  PackageFolder(std::string path, bool force);

  [[nodiscard]] std::string base_name() const { return target_.filename(); }
  /// Throws WriteError, and then leaves all as it was.
  void write(Files files) const;

 private:
  std::string name_;
  /// With links followed.
  std::filesystem::path target_;
  bool taken_ = false;
};

}  // namespace gridsmith::kit
