#pragma once

#include <string>
#include <vector>

#include "io/json/value.hpp"
#include "kit/language/language.hpp"
#include "kit/process/trial.hpp"
#include "kit/scoring/scored_set.hpp"

namespace gridsmith::cli {

/// What `judge` has found so far.
struct Scoreboard {
  const Puzzle& puzzle;
  const kit::ScoredSet& set;
  kit::Limits limits;
  bool measures_memory;
  /// Null for a command.
  const kit::Language* language;
  kit::Trial compilation;
  kit::Scorecard scorecard{set};
  /// Of the tests that have run, without their texts.
  std::vector<kit::Trial> trials = {};

  /// The table's row for the latest trial, after the headings if it is the first.
  [[nodiscard]] std::string last_row() const;
  /// What follows the rows.
  [[nodiscard]] std::string totals() const;
  [[nodiscard]] std::string json(kit::TestVerdict verdict) const;
};

/// To a microsecond.
[[nodiscard]] double rounded_seconds(double seconds);
/// The `subtasks` of `judge --json`, and of each student in `grade --json`.
[[nodiscard]] io::Value subtasks_json(const kit::ScoredSet& set, const kit::Scorecard& scorecard);
/// A file's name need not be UTF-8, so a stray byte becomes U+FFFD.
[[nodiscard]] std::string json_line(io::Value::Members object);

}  // namespace gridsmith::cli
