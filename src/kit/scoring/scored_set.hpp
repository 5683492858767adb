#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "kit/scoring/subtask.hpp"
#include "kit/test_set.hpp"

namespace gridsmith::kit {

/// What the user changes in a puzzle's tests and subtasks.
struct TestChoices {
  std::optional<io::InputFile> subtasks = {};
  /// A folder of inputs to add.
  std::optional<std::filesystem::path> own_tests = {};
};

/// The tests and subtasks that `judge`, `grade` and `export` share.
struct ScoredSet {
  std::vector<Test> tests;
  /// None is without tests, and their points add up to kFullScore.
  std::vector<Subtask> subtasks;
};

/// Throws InputError.
[[nodiscard]] ScoredSet make_scored_set(const Puzzle& puzzle, const TestChoices& choices = {},
                                        const io::NoteSink& note = {});

/// One program's results on a set, which must outlive this. A test that has not run has not passed.
class Scorecard {
 public:
  explicit Scorecard(const ScoredSet& set) : set_(&set), results_(set.tests.size(), Result::not_run) {}

  void record(std::size_t test, bool passed) { results_[test] = passed ? Result::passed : Result::failed; }

  [[nodiscard]] std::size_t passed(const Subtask& subtask) const;
  [[nodiscard]] std::optional<std::size_t> first_failure(const Subtask& subtask) const;
  /// Its points if all its tests have passed, and else 0.
  [[nodiscard]] unsigned score(const Subtask& subtask) const;
  [[nodiscard]] unsigned score() const;
  /// Whether some subtask of this test has had no failure.
  [[nodiscard]] bool can_change_score(std::size_t test) const;

 private:
  enum class Result : char { not_run, passed, failed };

  const ScoredSet* set_;
  std::vector<Result> results_;
};

}  // namespace gridsmith::kit
