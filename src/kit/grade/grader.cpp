#include "kit/grade/grader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <shared_mutex>
#include <utility>

#include "core/thread_pool.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"
#include "kit/export/sources.hpp"
#include "kit/stress/hunt.hpp"
#include "platform/machine.hpp"

namespace gridsmith::kit {
namespace {

/// Made once for the whole class. The answer spares most right outputs the checker.
struct SolvedTest {
  std::string input;
  std::string answer;
};

/// What all threads share while they grade one class.
class Examination {
 public:
  Examination(const ScoredSet& set, const GradeOptions& options, std::size_t submissions, bool is_parallel)
      : set_(set), options_(options), submissions_(submissions), is_parallel_(is_parallel) {
    for (const Test& test : set.tests) {
      std::string input = test.input();
      std::string answer = options.puzzle.solve({.file = {test.name, input}});
      tests_.push_back({std::move(input), std::move(answer)});
    }
  }

  /// Whatever goes wrong, such as a limit or a full disk, the others still get their grades.
  [[nodiscard]] Grade grade(const Submission& submission, Builder& builder) {
    Grade grade{Scorecard(set_)};
    try {
      if (!submission.files.empty())
        grade = best_of(open_work(submission, options_.languages, options_.starter), builder);
    } catch (const std::exception& error) {
      grade.reason = io::printable(error.what());
    }
    if (grade.file.empty() && !submission.files.empty()) grade.file = submission.files.front().origin;
    report_progress(1);
    return grade;
  }

 private:
  /// Between equal scores, the program that gets further is likelier to be the one for this puzzle.
  [[nodiscard]] std::pair<unsigned, std::size_t> rank_of(const Grade& grade) const {
    return {grade.scorecard.score(),
            grade.verdict == TestVerdict::accepted ? tests_.size() : grade.failed_test.value_or(0)};
  }

  /// What cannot be judged might have scored more, so then only a full score stands.
  [[nodiscard]] Grade best_of(const Work& work, Builder& builder) {
    std::optional<Grade> best;
    std::optional<Grade> unjudged;
    for (const std::size_t index : work.programs) {
      Grade grade = grade_program(work, index, builder, best);
      if (grade.verdict == TestVerdict::accepted) return grade;
      if (!grade.verdict && !unjudged) {
        unjudged = std::move(grade);
      } else if (grade.verdict && (!best || rank_of(grade) > rank_of(*best))) {
        best = std::move(grade);
      }
    }
    if (!unjudged && !work.obstacle.empty()) unjudged = Grade{.scorecard = Scorecard(set_), .reason = work.obstacle};
    if (!unjudged || (best && best->scorecard.score() == kFullScore)) return std::move(*best);
    if (best) unjudged->reason += fmt::format("; {} scores {}", io::quote(best->program), best->scorecard.score());
    return std::move(*unjudged);
  }

  [[nodiscard]] Grade grade_program(const Work& work, std::size_t index, Builder& builder,
                                    const std::optional<Grade>& best) {
    const Language& language = *options_.languages.language_of(work.files[index].name);
    const SourceCode code = gather_source_code(work.files, index, language);
    Grade untried{.scorecard = Scorecard(set_),
                  .language = language.name,
                  .file = work.origins[index],
                  .program = code.main.name,
                  .fingerprint = fingerprint_of_code(code)};
    Grade grade = untried;
    try {
      std::shared_lock beside_others(machine_);
      const Build build = builder.build(code, toolchain_for(language, builder));
      beside_others.unlock();
      grade.compile_seconds = build.compilation.run.ending.seconds;
      std::optional<Trial> failure = build.compilation;
      if (build.program) {
        Referee referee(options_.puzzle, *build.program);
        failure = run_tests(referee, language, grade);
        beside_others.lock();
        if (failure && (!best || rank_of(grade) > rank_of(*best))) study(*failure, referee, grade);
      } else {
        grade.reason = failure->reason;
      }
      grade.verdict = failure ? failure->verdict : TestVerdict::accepted;
      if (failure && options_.wants_examples) fill_example(*failure, code, grade.example);
      return grade;
    } catch (const ArgumentError& error) {
      untried.lacks_tools = true;
      untried.reason = io::printable(error.what());
    } catch (const std::exception& error) {
      untried.reason = io::printable(error.what());
    }
    untried.saw_own_test = grade.saw_own_test;
    return untried;
  }

  /// Programs that run at once slow each other through shared caches and cores. So each gets some extra time, and one
  /// that needs it is timed again with the machine to itself.
  [[nodiscard]] Trial run_test(Referee& referee, const Language& language, const SolvedTest& test) {
    constexpr double kMostSlowdown = 1.5;
    if (is_parallel_) {
      const Limits lenient{options_.limits.seconds * kMostSlowdown, options_.limits.mebibytes};
      const Limits strict = limits_for(language, options_.rules, options_.limits);
      const std::shared_lock beside_others(machine_);
      Trial trial = referee.judge(test.input, lenient, test.answer);
      if (trial.verdict == TestVerdict::time) trial.reason = judge_ending(trial.run.ending, strict).reason;
      if (trial.verdict == TestVerdict::time || trial.run.ending.seconds <= strict.seconds) return trial;
    }
    const std::unique_lock alone(machine_);
    return referee.judge(test.input, options_.limits, test.answer);
  }

  /// Returns the first failure. After that, only the tests that can change the score run.
  [[nodiscard]] std::optional<Trial> run_tests(Referee& referee, const Language& language, Grade& grade) {
    std::optional<Trial> failure;
    for (std::size_t index = 0; index < tests_.size(); ++index) {
      if (failure && !grade.scorecard.can_change_score(index)) continue;
      grade.saw_own_test = set_.tests[index].is_own;
      Trial trial = run_test(referee, language, tests_[index]);
      grade.scorecard.record(index, !trial.failed());
      grade.run_seconds += trial.run.ending.seconds;
      grade.slowest_seconds = std::max(grade.slowest_seconds, trial.run.ending.seconds);
      grade.peak_bytes = std::max(grade.peak_bytes, trial.run.ending.peak_bytes);
      report_progress(0);
      if (failure || !trial.failed()) continue;
      grade.failed_test = index;
      failure = std::move(trial);
    }
    return failure;
  }

  /// Finds the reason, and makes the failure small if it is to be shown.
  void study(Trial& failure, Referee& referee, Grade& grade) const {
    std::optional<Trial> small = options_.wants_examples ? shrunk(failure, referee) : std::nullopt;
    referee.explain(failure, options_.limits);
    grade.reason = failure.reason;
    if (!small) return;
    referee.explain(*small, options_.limits);
    grade.example.shrunk_reason = small->reason;
    failure = std::move(*small);
  }

  /// Time and memory run out on large inputs alone, and each try would be slow.
  [[nodiscard]] std::optional<Trial> shrunk(const Trial& failure, Referee& referee) const {
    constexpr std::size_t kReadableSide = 8;
    constexpr double kShrinkSeconds = 1;
    if (failure.verdict == TestVerdict::time || failure.verdict == TestVerdict::memory ||
        longest_side(options_.puzzle, failure.input) <= kReadableSide)
      return std::nullopt;
    Hunt hunt(referee, options_.limits, /*seed=*/1);
    Trial small = hunt.reduce(failure, Context({.budget_seconds = kShrinkSeconds}));
    if (small.input == failure.input) return std::nullopt;
    return small;
  }

  static void fill_example(const Trial& failure, const SourceCode& code, Example& example) {
    example.input = excerpt(failure.input);
    example.output = excerpt(failure.run.output);
    example.errors = excerpt(failure.run.errors);
    std::size_t room = 16'000;
    const auto add_source = [&](const SourceFile& file) {
      if (room == 0) return;
      example.sources.push_back({file.name, file.text.substr(0, room) + (file.text.size() > room ? "..." : "")});
      room -= std::min(room, file.name.size() + file.text.size());
    };
    add_source(code.main);
    std::ranges::for_each(code.parts, add_source);
  }

  /// The files' names and order do not count.
  [[nodiscard]] static std::optional<Fingerprint> fingerprint_of_code(const SourceCode& code) {
    if (io::trimmed(code.main.text).empty()) return std::nullopt;
    Fingerprint sum = fingerprint_of(code.main.text);
    for (const SourcePart& part : code.parts)
      if (!part.is_spare) sum += fingerprint_of(part.text);
    return sum;
  }

  /// Throws ArgumentError if a tool is missing.
  [[nodiscard]] const Toolchain& toolchain_for(const Language& language, Builder& builder) {
    const std::lock_guard lock(mutex_);
    if (!toolchains_.contains(&language)) toolchains_.emplace(&language, builder.find_toolchain(language));
    return toolchains_.at(&language);
  }

  void report_progress(std::size_t newly_graded) {
    const std::lock_guard lock(mutex_);
    graded_ += newly_graded;
    options_.on_progress(static_cast<double>(graded_) / static_cast<double>(submissions_));
  }

  const ScoredSet& set_;
  const GradeOptions& options_;
  std::vector<SolvedTest> tests_;
  std::size_t submissions_;
  bool is_parallel_;
  /// Held while a compiler or a program runs.
  std::shared_mutex machine_;
  std::mutex mutex_;
  std::size_t graded_ = 0;
  std::map<const Language*, Toolchain> toolchains_;
};

/// A team's members share one submission, and so are not each other's copies.
void find_copies(std::vector<Grade>& grades, const Puzzle& puzzle) {
  const Fingerprint published = fingerprint_of(solution_source(puzzle));
  for (Grade& grade : grades) {
    if (!grade.fingerprint) continue;
    const auto other = std::ranges::find_if(grades, [&](const Grade& classmate) {
      return classmate.fingerprint == grade.fingerprint && classmate.student.submission != grade.student.submission;
    });
    if (other != grades.end()) grade.same_as = other->student.label;
    if (grade.fingerprint == published) grade.same_as = "the published solution";
  }
}

}  // namespace

std::deque<Builder> make_builders(const RunRules& rules, std::size_t most) {
  // Each student's compiler may take this much at the same time.
  const double room = platform::memory_limit() / (kCompileMebibytes * kMebibyte);
  std::deque<Builder> builders;
  do {
    builders.emplace_back(rules);
  } while (builders.size() < most && static_cast<double>(builders.size()) < room);
  return builders;
}

std::vector<Grade> grade_class(const std::vector<Student>& students, const std::vector<Submission>& submissions,
                               const ScoredSet& set, const GradeOptions& options, std::deque<Builder>& builders) {
  Examination examination(set, options, submissions.size(), builders.size() > 1);
  std::vector<Grade> grades;
  for (const Student& student : students) grades.push_back({Scorecard(set), student});
  ThreadPool(static_cast<unsigned>(builders.size()))
      .for_each(submissions.size(), [&](std::size_t index, unsigned worker) {
        const Grade grade = examination.grade(submissions[index], builders[worker]);
        for (std::size_t row = 0; row < students.size(); ++row) {
          if (students[row].submission != index) continue;
          grades[row] = grade;
          grades[row].student = students[row];
        }
      });
  find_copies(grades, options.puzzle);
  return grades;
}

}  // namespace gridsmith::kit
