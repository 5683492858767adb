#include "kit/grade/grader.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "core/thread_pool.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"
#include "kit/stress/reduce.hpp"
#include "platform/machine.hpp"

namespace gridsmith::kit {
namespace {

/// Made once for the whole class. The answer spares most right outputs the checker.
struct SolvedTest {
  std::string input;
  std::string answer;
};

/// One student's turn with a referee.
class Examination {
 public:
  Examination(const GradeOptions& options, Grade& grade) : options_(options), grade_(grade) {}

  [[nodiscard]] bool start(const Puzzle& puzzle, Build& build) {
    grade_.compile_seconds = build.compilation.run.ending.seconds;
    if (build.program) {
      referee_.emplace(puzzle, *build.program);
    } else {
      failure_ = build.compilation;
    }
    return referee_.has_value();
  }

  void run(std::size_t index, const std::string& name, const SolvedTest& test) {
    if (failure_ && !grade_.tally.can_change_score(index)) return;
    Trial trial = referee_->judge(test.input, options_.limits, test.answer);
    grade_.tally.record(index, !trial.failed());
    grade_.run_seconds += trial.run.ending.seconds;
    grade_.slowest_seconds = std::max(grade_.slowest_seconds, trial.run.ending.seconds);
    grade_.peak_bytes = std::max(grade_.peak_bytes, trial.run.ending.peak_bytes);
    if (failure_ || !trial.failed()) return;
    grade_.failed_test = name;
    failure_ = std::move(trial);
  }

  void finish() {
    if (failure_) {
      if (referee_) referee_->explain(*failure_, options_.limits);
      grade_.reason = failure_->reason;
      if (is_worth_shrinking()) shrink_failure();
      grade_.example.input = excerpt(failure_->input);
      grade_.example.output = excerpt(failure_->run.output);
      grade_.example.errors = excerpt(failure_->run.errors);
    }
    grade_.verdict = failure_ ? failure_->verdict : TestVerdict::accepted;
  }

 private:
  /// Time and memory run out on large inputs alone, and each try would be slow.
  [[nodiscard]] bool is_worth_shrinking() const {
    constexpr std::size_t kReadableSide = 8;
    const TestVerdict verdict = failure_->verdict;
    return options_.shrink_seconds > 0 &&
           (verdict == TestVerdict::wrong || verdict == TestVerdict::malformed || verdict == TestVerdict::crash) &&
           longest_side(referee_->puzzle(), failure_->input) > kReadableSide;
  }

  void shrink_failure() {
    Hunt hunt(*referee_, options_.limits, /*seed=*/1);
    Trial small =
        reduce(*failure_, *referee_, hunt, options_.limits, Context({.budget_seconds = options_.shrink_seconds}));
    if (small.input == failure_->input) return;
    grade_.example.shrunk_reason = small.reason;
    failure_ = std::move(small);
  }

  std::optional<Referee> referee_;
  const GradeOptions& options_;
  Grade& grade_;
  std::optional<Trial> failure_;
};

/// Counts steps from any thread.
class GradingProgress {
 public:
  GradingProgress(const GradeOptions& options, std::size_t steps) : options_(options), steps_(steps) {}

  void advance(std::size_t steps) {
    const std::lock_guard lock(mutex_);
    done_ += steps;
    options_.on_progress(static_cast<double>(done_) / static_cast<double>(steps_));
  }

 private:
  const GradeOptions& options_;
  std::size_t steps_;
  std::size_t done_ = 0;
  std::mutex mutex_;
};

}  // namespace

Grader::Grader(const Puzzle& puzzle, const Roster& roster, RunRules rules, unsigned threads)
    : puzzle_(puzzle), roster_(roster) {
  rules.secrets.push_back(roster.folder);
  // Each student's compiler may take this much at the same time.
  const double room = platform::memory_limit() / (kCompileMebibytes * kMebibyte);
  do {
    builders_.emplace_back(rules);
  } while (builders_.size() < std::min<std::size_t>(threads, roster.entries.size()) &&
           static_cast<double>(builders_.size()) < room);

  for (const Entry& entry : roster.entries) {
    if (entry.language == nullptr || toolchains_.contains(entry.language) || missing_tools_.contains(entry.language))
      continue;
    try {
      toolchains_.emplace(entry.language, builders_.front().find_toolchain(*entry.language));
    } catch (const ArgumentError& error) {
      missing_tools_.emplace(entry.language, error.what());
    }
  }
}

std::vector<Grade> Grader::grade(const ScoredSet& set, const GradeOptions& options) {
  std::vector<SolvedTest> tests;
  for (const Test& test : set.tests) {
    std::string input = test.input();
    std::string answer = puzzle_.solve({.file = {test.name, input}});
    tests.push_back({std::move(input), std::move(answer)});
  }
  std::vector<Grade> grades;
  for (const Entry& entry : roster_.entries) {
    const auto missing = missing_tools_.find(entry.language);
    grades.push_back({.entry = entry,
                      .tally = Tally(set),
                      .reason = missing == missing_tools_.end() ? entry.fault : missing->second,
                      .lacks_tools = missing != missing_tools_.end()});
  }

  GradingProgress progress(options, grades.size() * tests.size());
  ThreadPool(static_cast<unsigned>(builders_.size()))
      .for_each(grades.size(), [&](std::size_t student, unsigned worker) {
        Grade& grade = grades[student];
        const auto toolchain = toolchains_.find(grade.entry.language);
        if (toolchain == toolchains_.end()) return progress.advance(tests.size());
        std::size_t next = 0;
        try {
          Build build =
              builders_[worker].build({read_source_file(roster_.folder / grade.entry.file)}, toolchain->second);
          Examination examination(options, grade);
          const bool compiled = examination.start(puzzle_, build);
          for (; compiled && next < tests.size(); ++next) {
            examination.run(next, set.tests[next].name, tests[next]);
            progress.advance(1);
          }
          examination.finish();
        } catch (const ArgumentError& error) {
          grade = {.entry = grade.entry, .tally = Tally(set), .reason = error.what(), .lacks_tools = true};
        } catch (const std::exception& error) {
          // Such as an unreadable file, or a full disk. The others still get their grades.
          grade = {.entry = grade.entry, .tally = Tally(set), .reason = io::printable(error.what())};
        }
        progress.advance(tests.size() - next);
      });
  return grades;
}

}  // namespace gridsmith::kit
