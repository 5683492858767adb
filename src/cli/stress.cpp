#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "cli/contestant/contestant.hpp"
#include "cli/registry.hpp"
#include "cli/reports/evidence.hpp"
#include "cli/run_options.hpp"
#include "io/output_file.hpp"
#include "io/text.hpp"
#include "kit/stress/hunt.hpp"
#include "kit/test_set.hpp"

namespace gridsmith::cli {
namespace {

constexpr std::string_view kStressExamples[] = {
    "gridsmith stress flip --budget 1 -- gridsmith solve flip",
    "gridsmith stress knight src/knight/kit/programs/solution.cpp --budget 1"};
constexpr Operand kStressOperands[] = {kSourceOperand};
constexpr OptionSpec kStressOptions[] = {
    {"budget", "SECONDS", "Search for this long; default 30. Shrinking may take half as long again, or 5"},
    {"output", "PATH", "Save the failing input here, and the output beside it; default PUZZLE-failure.in", "-o"},
    {"seed", "S", "Draw the cases from this seed; default a fresh one"},
    {"max-size", "N", "Try no side above N; default the contest's largest"},
    kSubtaskOption,
    kSubtasksOption,
    kTimeLimitOption,
    kMemoryLimitOption,
    kFileIoOption,
    kEitherIoOption,
    kSanitizeOption,
    kSandboxOption,
    kLanguagesOption,
};
constexpr double kDefaultBudgetSeconds = 30;
constexpr double kLeastShrinkSeconds = 5;

std::string describe_shortfall(std::size_t tests_not_reached) {
  if (tests_not_reached == 0) return "";
  return fmt::format("The time ran out before {} of judge's tests, so run judge too, or raise --budget.\n",
                     tests_not_reached);
}

/// With no --subtask, one with no limits.
kit::Subtask choose_subtask(const Invocation& invocation) {
  if (invocation.settings.has(kSubtaskOption.name))
    return *read_subtask(invocation.settings, read_scored_set(invocation));
  if (invocation.settings.has(kSubtasksOption.name)) throw ArgumentError("--subtasks needs --subtask N, to pick one");
  return {};
}

int run_stress(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  const Puzzle& puzzle = invocation.puzzle;
  const kit::Limits limits = read_limits(settings);
  const contest::Range sides = puzzle.test_kit().contest_side;
  const io::NumberRule side_rule{"a side", static_cast<std::uint64_t>(sides.lowest),
                                 static_cast<std::uint64_t>(sides.highest)};
  const std::size_t most_side = settings.whole("max-size", side_rule).value_or(side_rule.highest);
  const std::uint64_t seed = seed_of(settings, io::drop_note);
  const Evidence evidence(settings.text("output"), puzzle);
  Options options = invocation.request("FILE").options;
  options.budget_seconds = options.budget_seconds.value_or(kDefaultBudgetSeconds);

  const std::unique_ptr<Contestant> contestant = make_contestant(invocation);
  const kit::Subtask subtask = choose_subtask(invocation);
  if (const kit::Trial compilation = contestant->compile(); compilation.failed()) {
    io::save_file("-", describe_trial(compilation));
    return 1;
  }
  kit::Hunt hunt(contestant->referee(), limits, seed, subtask);
  const auto start = std::chrono::steady_clock::now();
  std::optional<kit::Trial> failure = hunt.search(most_side, Context(options));
  if (hunt.cases() == 0) throw ArgumentError("--max-size leaves no input with " + subtask.describe_limits());
  const std::string effort = fmt::format(
      "{} with sides up to {} ({:.2f} s, --seed {})", io::count_of(hunt.cases(), "case"), hunt.largest_side(),
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(), seed);
  if (!failure) {
    invocation.console.hide_progress();
    io::save_file("-", "No failure in " + effort + ".\n" + describe_shortfall(hunt.tests_not_reached(most_side)));
    return 0;
  }

  options.budget_seconds = std::max(*options.budget_seconds / 2, kLeastShrinkSeconds);
  kit::Trial small = hunt.reduce(std::move(*failure), Context(options));
  contestant->referee().explain(small, limits);
  const Size size = kit::parse_test(puzzle.test_kit(), small.input).header.size;
  invocation.console.hide_progress();
  io::save_file("-", fmt::format("A failure after {}.\nShrunk to a {}x{} board.\n\n{}", effort, size.rows, size.columns,
                                 describe_trial(small)));
  io::save_file("-", "\n" + evidence.save(small, invocation));
  return 1;
}

}  // namespace

constinit const Command kStressCommand{
    .name = "stress",
    .summary = "Hunt for a small input that a program fails",
    .description =
        "Gives the program legal contest tests, small ones first, and shrinks the first that it fails. A source file "
        "runs in a sandbox, and a command with your rights. Exits 0 if the budget ends with no failure, 1 with a "
        "failure or a source that does not compile, and 2 for bad usage, a missing compiler, module or header, a "
        "sandbox or program that cannot be started or a file that cannot be written.",
    .examples = kStressExamples,
    .operands = kStressOperands,
    .options = kStressOptions,
    .takes_program = true,
    .exit_codes = {.fault = 2, .out_of_time = 2},
    .run = run_stress,
};

}  // namespace gridsmith::cli
