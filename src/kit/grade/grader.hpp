#pragma once

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "kit/compile/builder.hpp"
#include "kit/grade/roster.hpp"
#include "kit/scoring/scored_set.hpp"

namespace gridsmith::kit {

/// The start of each text of a failed trial, safe to print.
struct Example {
  std::string input = {};
  std::string output = {};
  /// The program's standard error, or the compiler's messages.
  std::string errors = {};
  /// Set if the input is not the test's own, but a smaller one that gets the same verdict.
  std::optional<std::string> shrunk_reason = {};
};

struct Grade {
  Entry entry;
  Tally tally;
  /// That of the first failure. Nothing if the work could not be judged, and then it has no score either.
  std::optional<TestVerdict> verdict = {};
  std::string failed_test = {};
  std::string reason = {};
  /// It is ungraded because this machine cannot run its language.
  bool lacks_tools = false;
  Example example = {};
  double compile_seconds = 0;
  /// Of all the tests that ran, and of the slowest.
  double run_seconds = 0;
  double slowest_seconds = 0;
  std::uint64_t peak_bytes = 0;

  [[nodiscard]] std::string_view verdict_name() const { return verdict ? name_of(*verdict) : "ungraded"; }
  [[nodiscard]] std::string language_name() const { return entry.language != nullptr ? entry.language->name : ""; }
};

struct GradeOptions {
  Limits limits;
  /// How long to spend on making one student's large failing input small.
  double shrink_seconds = 0;
  /// Given the share of the work that is done, by one thread at a time.
  std::function<void(double)> on_progress = [](double) {};
};

/// Judges several students at once. See platform::Supervisor for when to make one.
class Grader {
 public:
  /// The roster must outlive it. Throws ArgumentError if the sandbox is wanted and cannot start.
  Grader(const Puzzle& puzzle, const Roster& roster, RunRules rules, unsigned threads);

  /// For each language of the roster that this machine cannot run, why not. Its students stay ungraded.
  [[nodiscard]] const std::map<const Language*, std::string>& missing_tools() const { return missing_tools_; }

  /// A grade for each entry, in order. After a student's first failure, only tests that can change the score run.
  [[nodiscard]] std::vector<Grade> grade(const ScoredSet& set, const GradeOptions& options);

 private:
  const Puzzle& puzzle_;
  const Roster& roster_;
  std::deque<Builder> builders_;
  std::map<const Language*, Toolchain> toolchains_;
  std::map<const Language*, std::string> missing_tools_;
};

}  // namespace gridsmith::kit
