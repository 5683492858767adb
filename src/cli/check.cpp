#include "cli/registry.hpp"

namespace gridsmith::cli {
namespace {

constexpr std::string_view kCheckExamples[] = {
    "gridsmith check even samples/even-1.in samples/even-1.ans",
    "gridsmith solve flip samples/flip-1.in | gridsmith check flip samples/flip-1.in - --fewest",
};
constexpr Operand kCheckOperands[] = {
    {"INPUT", "The problem; left out where --size makes the board", true},
    {"OUTPUT", "The output to judge", true},
    {"ANSWER", "The jury's answer, which is checked too; optional"},
};

int run_check(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  const bool has_input = invocation.calls.needs_board(settings);
  // Where no board is read, each file stands one place earlier.
  const std::optional<std::string> output = settings.text(has_input ? "OUTPUT" : "INPUT");
  const std::optional<std::string> answer = settings.text(has_input ? "ANSWER" : "OUTPUT");
  if (!output) throw ArgumentError(has_input ? "check needs an INPUT and an OUTPUT" : "check needs an OUTPUT");
  if (!has_input && settings.has("ANSWER"))
    throw ArgumentError("these options make the board, so no INPUT is read; give only OUTPUT and ANSWER");

  const Submission submission{{*output}, answer ? std::optional(io::InputFile{*answer}) : std::nullopt};
  const contest::Verdict verdict = invocation.calls.check(invocation.request(has_input ? "INPUT" : ""), submission);
  invocation.console.print(contest::verdict_line(verdict));
  return static_cast<int>(verdict.status);
}

}  // namespace

constinit const Command kCheckCommand{
    .name = "check",
    .summary = "Judge an output, accepting any right answer",
    .description =
        "Prints the verdict to stderr and exits as testlib does: 0 accepted, 1 wrong answer, 2 malformed output, 3 for "
        "bad usage, a bad INPUT or ANSWER, or no proof in time. One of the files may be - for standard input.",
    .examples = kCheckExamples,
    .operands = kCheckOperands,
    .scope = scope::check,
    .exit_codes = {.bad_usage = 3, .fault = 3, .out_of_time = 3},
    .run = run_check,
};

}  // namespace gridsmith::cli
