#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "cli/run_options.hpp"
#include "kit/process/trial.hpp"
#include "kit/scoring/scored_set.hpp"

namespace gridsmith::cli {

/// To a microsecond.
[[nodiscard]] double rounded_seconds(double seconds);

/// The `subtasks` of `judge --json`, and of each student in `grade --json`.
[[nodiscard]] nlohmann::ordered_json subtasks_json(const kit::ScoredSet& set, const kit::Scorecard& scorecard);

/// What `judge` prints: the table, row by row, or the JSON object, at the end.
class Scoreboard {
 public:
  Scoreboard(const Puzzle& puzzle, const kit::Limits& limits, bool measures_memory, bool json);

  void add_source(const kit::Language& language, const kit::Trial& compilation);
  void add_test(const std::string& name, const kit::Trial& trial);
  void add_score(const kit::ScoredSet& set, const kit::Scorecard& scorecard);
  /// `advice` follows the table.
  void finish(kit::TestVerdict verdict, std::size_t total, const std::string& advice);

 private:
  void print_row(std::string_view name, std::string_view verdict, std::string_view time, std::string_view memory,
                 std::string_view reason) const;

  [[nodiscard]] nlohmann::ordered_json memory_json(std::uint64_t bytes) const;

  bool measures_memory_;
  bool json_;
  nlohmann::ordered_json report_;
  nlohmann::ordered_json tests_ = nlohmann::ordered_json::array();
  std::size_t passed_ = 0;
  std::string score_lines_;
};

}  // namespace gridsmith::cli
