#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "kit/process/limits.hpp"
#include "kit/scoring/scored_set.hpp"
#include "kit/zip/writer.hpp"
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

}  // namespace gridsmith::kit
