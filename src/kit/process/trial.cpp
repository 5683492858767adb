#include "kit/process/trial.hpp"

#include <fmt/format.h>

#include <sstream>
#include <utility>

#include "io/text.hpp"
#include "kit/language/messages.hpp"
#include "kit/words.hpp"

namespace gridsmith::kit {
namespace {

std::string memory_reason(const Limits& limits) { return fmt::format("used more than {} MiB", limits.mebibytes); }

Ruling judge_output(const Puzzle& puzzle, const std::string& input, const std::string& output) {
  using contest::Status;
  const contest::Verdict verdict = puzzle.check({.file = {"input", input}}, {.output = {"output", output}});
  if (verdict.status == Status::failed) throw Error("the checker failed: " + verdict.message);
  if (verdict.status == Status::accepted) return {TestVerdict::accepted, verdict.message};
  return {verdict.status == Status::wrong ? TestVerdict::wrong : TestVerdict::malformed, verdict.message};
}

void add_to_reason(Trial& trial, const std::string& words) {
  if (!words.empty()) trial.reason += "; " + words;
}

/// An exception is shown under any verdict, since one in a second thread leaves the exit code at 0.
void add_words_from_stderr(Trial& trial) {
  std::string line = crash_line(trial.run.errors);
  if (line.empty() && trial.verdict == TestVerdict::crash) line = last_line(trial.run.errors);
  if (line.empty()) return;
  add_to_reason(trial, "stderr: " + line);
  add_to_reason(trial, portability_advice(line));
  if (line.starts_with("EOFError") && !trial.run.output.empty())
    add_to_reason(trial,
                  "input() was called after the input had ended, which a judge would reject too: remove any final "
                  "input() that only waits for Enter");
}

/// In every puzzle's answer, the first number is a count and each later one is a row or a column.
std::string with_cells_moved_by_one(const std::string& output) {
  std::istringstream words(output);
  std::string moved;
  bool past_count = false;
  for (std::string word; words >> word;) {
    const std::optional<std::uint64_t> number = io::parse_number(word);
    moved += (number && past_count ? std::to_string(*number + 1) : word) + " ";
    past_count = past_count || number.has_value();
  }
  return moved;
}

}  // namespace

std::string_view name_of(TestVerdict verdict) {
  constexpr std::string_view kNames[] = {"accepted", "wrong", "malformed", "time", "memory", "crash", "compile"};
  return kNames[static_cast<std::size_t>(verdict)];
}

// The limits come first, since a program that passes one is killed.
Ruling judge_ending(const platform::Ending& ending, const Limits& limits) {
  using platform::Excess;
  if (ending.excess == Excess::memory) return {TestVerdict::memory, memory_reason(limits)};
  if (ending.excess == Excess::output)
    return {TestVerdict::malformed, fmt::format("printed more than {} MiB", kMostOutputBytes / kMebibyte)};
  if (ending.excess == Excess::files) return {TestVerdict::crash, "wrote too many files, or too large ones"};
  if (ending.excess == Excess::threads)
    return {TestVerdict::crash, fmt::format("started more than {} threads or processes", kMostThreads)};
  if (ending.excess == Excess::time) return {TestVerdict::time, fmt::format("took more than {:g} s", limits.seconds)};
  if (ending.signal != 0)
    return {TestVerdict::crash,
            fmt::format("killed by signal {} ({})", ending.signal, platform::describe_signal(ending.signal))};
  if (ending.exit_code != 0) return {TestVerdict::crash, fmt::format("exit code {}", ending.exit_code)};
  return {TestVerdict::accepted, ""};
}

Trial Referee::judge(std::string input, const Limits& limits, std::string_view right_answer) {
  Execution execution = program_.run(input, limits);
  Ruling ruling = judge_ending(execution.run.ending, execution.limits);
  if (ruling.verdict == TestVerdict::accepted && (right_answer.empty() || execution.run.output != right_answer))
    ruling = judge_output(puzzle_, input, execution.run.output);
  if (ruling.verdict != TestVerdict::accepted && execution.out_of_memory)
    ruling = {TestVerdict::memory, memory_reason(execution.limits)};

  Trial trial{std::move(input), std::move(execution.run), ruling.verdict, std::move(ruling.reason)};
  if (!trial.failed()) return trial;
  add_words_from_stderr(trial);
  add_to_reason(trial, execution.hint);
  return trial;
}

void Referee::explain(Trial& failure, const Limits& limits) {
  if (!failure.failed() || failure.verdict == TestVerdict::compile) return;
  if (failure.verdict == TestVerdict::wrong &&
      judge_output(puzzle_, failure.input, with_cells_moved_by_one(failure.run.output)).verdict ==
          TestVerdict::accepted)
    return add_to_reason(failure, "the answer is right if 1 is added to each row and column: cells are counted from 1");
  const std::string fault = program_.locate_fault(failure.input, limits, failure.run.ending);
  // The memory went on a runaway that the fault began.
  if (!fault.empty() && failure.verdict == TestVerdict::memory) failure.verdict = TestVerdict::crash;
  add_to_reason(failure, fault);
}

}  // namespace gridsmith::kit
