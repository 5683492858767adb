#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "kit/compile/builder.hpp"
#include "kit/grade/work.hpp"
#include "kit/roster/students.hpp"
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
  /// The program's files, cut short if they are long, and not yet made safe.
  std::vector<SourceFile> sources = {};
};

/// That of a person's best program.
struct Grade {
  Scorecard scorecard;
  Student student = {};
  /// That of the first failure. Nothing if there was no work, or it could not be judged, and then there is no score.
  std::optional<TestVerdict> verdict = {};
  std::optional<std::size_t> failed_test = {};
  std::string reason = {};
  /// It is ungraded because this machine lacks a compiler, a module or a header.
  bool lacks_tools = false;
  /// The program has run on a test that the coach added, so a reason for leaving it ungraded may quote that.
  bool saw_own_test = false;
  std::string language = {};
  /// The main file's path in the class's folder or zip, and within the person's work.
  std::string file = {};
  std::string program = {};
  /// Of all the program's files. Nothing if they are blank.
  std::optional<Fingerprint> fingerprint = {};
  /// A classmate, or the published solution, whose source differs only in white space.
  std::string same_as = {};
  Example example = {};
  double compile_seconds = 0;
  /// Of all the tests that ran, and of the slowest.
  double run_seconds = 0;
  double slowest_seconds = 0;
  std::uint64_t peak_bytes = 0;

  [[nodiscard]] bool is_ungraded() const { return !verdict && student.submission; }
  [[nodiscard]] std::string_view verdict_name() const {
    return verdict ? name_of(*verdict) : is_ungraded() ? "ungraded" : "missing";
  }
};

struct GradeOptions {
  const Puzzle& puzzle;
  Limits limits;
  LanguageTable languages = {};
  std::set<Fingerprint> starter = {};
  RunRules rules = {};
  /// Whether a failure gets an Example, for which a large input is first made small.
  bool wants_examples = false;
  /// Given the share of the work that is done, by one thread at a time.
  std::function<void(double)> on_progress = [](double) {};
};

/// One for each student who is to be judged at a time, as far as memory allows. Throws as Builder's constructor does.
[[nodiscard]] std::deque<Builder> make_builders(const RunRules& rules, std::size_t most);

/// A grade for each student, in order. Each builder has a thread, which holds one submission in memory at a time.
[[nodiscard]] std::vector<Grade> grade_class(const std::vector<Student>& students,
                                             const std::vector<Submission>& submissions, const ScoredSet& set,
                                             const GradeOptions& options, std::deque<Builder>& builders);

}  // namespace gridsmith::kit
