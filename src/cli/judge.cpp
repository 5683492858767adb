#include <algorithm>

#include "cli/contestant/contestant.hpp"
#include "cli/registry.hpp"
#include "cli/reports/evidence.hpp"
#include "cli/reports/scoreboard.hpp"
#include "cli/run_options.hpp"
#include "io/output_file.hpp"

namespace gridsmith::cli {
namespace {

constexpr std::string_view kJudgeExamples[] = {"gridsmith judge even -- gridsmith solve even",
                                               "gridsmith judge knight src/knight/kit/programs/solution.cpp"};
constexpr Operand kJudgeOperands[] = {kSourceOperand};
constexpr OptionSpec kJudgeOptions[] = {
    kTimeLimitOption,
    kMemoryLimitOption,
    {"output", "PATH", "Save the first failing input here, and the output beside it", "-o"},
    {"input", "FILE", "Run only this test, which must be within the contest's limits"},
    kTestOption,
    kTestsOption,
    kSubtasksOption,
    kSubtaskOption,
    {"fail-fast", "", "Stop at the first failure"},
    kFileIoOption,
    kEitherIoOption,
    kSanitizeOption,
    kSandboxOption,
    kLanguagesOption,
    kJsonOption,
};

kit::ScoredSet only_subtask(const kit::ScoredSet& set, kit::Subtask subtask) {
  std::vector<kit::Test> tests;
  for (std::size_t& index : subtask.tests) {
    tests.push_back(set.tests[index]);
    index = tests.size() - 1;
  }
  return {std::move(tests), {std::move(subtask)}};
}

/// A test on its own has no subtasks.
kit::ScoredSet choose_tests(const Invocation& invocation) {
  for (const OptionSpec& option : {kTestOption, kTestsOption, kSubtasksOption, kSubtaskOption})
    invocation.settings.forbid_together("input", option.name);
  invocation.settings.forbid_together(kTestOption.name, kSubtaskOption.name);
  if (invocation.settings.has("input")) {
    const Request request = invocation.request("input");
    return {{kit::read_test(invocation.puzzle.test_kit(), request.file, request.note)}, {}};
  }
  kit::ScoredSet set = read_scored_set(invocation);
  if (const std::optional<kit::Subtask> subtask = read_subtask(invocation.settings, set))
    return only_subtask(set, *subtask);
  const std::optional<std::string> name = invocation.settings.text(kTestOption.name);
  if (!name) return set;
  const std::size_t index = kit::find_test(set.tests, *name);
  if (invocation.settings.has(kSubtasksOption))
    for (const kit::Subtask& subtask : set.subtasks)
      if (std::ranges::count(subtask.tests, index) != 0)
        invocation.console.note("this test is in the subtask with " + subtask.describe_limits());
  return {{set.tests[index]}, {}};
}

int run_judge(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  const kit::Limits limits = read_limits(settings);
  const std::optional<std::string> keep = settings.text("output");
  const std::optional<Evidence> evidence = keep ? std::optional(Evidence(*keep, invocation.puzzle)) : std::nullopt;
  const std::unique_ptr<Contestant> contestant = make_contestant(invocation);
  const kit::ScoredSet set = choose_tests(invocation);
  const bool one_test = set.subtasks.empty();

  const auto print_unless_json = [&](const std::string& text) {
    if (!settings.has("json")) io::save_file("-", text);
  };
  const kit::Trial compilation = contestant->compile();
  if (compilation.failed()) print_unless_json(describe_trial(compilation));

  Scoreboard board{invocation.puzzle, set, limits, contestant->measures_memory(), contestant->language(), compilation};
  std::optional<kit::Trial> failure;
  for (std::size_t index = 0; index < set.tests.size() && !compilation.failed(); ++index) {
    kit::Trial trial = contestant->referee().judge(set.tests[index].input(), limits);
    contestant->referee().explain(trial, limits);
    board.trials.push_back({"", {trial.run.ending, "", ""}, trial.verdict, trial.reason});
    board.scorecard.record(index, !trial.failed());
    print_unless_json(board.last_row());
    if (trial.failed() && !failure) failure = std::move(trial);
    if (failure && settings.has("fail-fast")) break;
  }

  std::string advice;
  if (failure && one_test) advice = "\n" + describe_trial(*failure);
  if (failure && evidence) {
    advice += evidence->save(*failure, invocation);
  } else if (failure && !one_test) {
    advice = "Add -o PATH to keep the first failing input, or let stress find a small one.\n";
  }
  const kit::TestVerdict verdict = failure ? failure->verdict : compilation.verdict;
  io::save_file("-", settings.has("json") ? board.json(verdict) : board.totals() + advice);
  return verdict == kit::TestVerdict::accepted ? 0 : 1;
}

}  // namespace

constinit const Command kJudgeCommand{
    .name = "judge",
    .summary = "Run a program on the full test set",
    .description =
        "Compiles a source file, or takes a command. Prints the verdict (accepted, wrong, malformed, time, memory or "
        "crash), time and memory of each test, and the score. A source file runs in a sandbox, and a command with your "
        "rights. Exits 0 if every test passes, 1 if one fails or the source does not compile, and 2 for bad usage, a "
        "missing compiler, module or header, a sandbox or program that cannot be started or a file that cannot be "
        "written.",
    .examples = kJudgeExamples,
    .operands = kJudgeOperands,
    .options = kJudgeOptions,
    .takes_program = true,
    .exit_codes = {.fault = 2, .out_of_time = 2},
    .run = run_judge,
};

}  // namespace gridsmith::cli
