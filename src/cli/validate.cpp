#include "cli/registry.hpp"
#include "puzzle/validation.hpp"

namespace gridsmith::cli {
namespace {

constexpr std::string_view kValidateExamples[] = {"gridsmith validate flip samples/flip-1.in"};
constexpr Operand kValidateOperands[] = {kFileOperand};

int run_validate(const Invocation& invocation) {
  const std::string fault = illegality(invocation.puzzle, {invocation.settings.text("FILE").value_or("-")});
  if (fault.empty()) return 0;
  invocation.console.print(fault);
  return 1;
}

}  // namespace

constinit const Command kValidateCommand{
    .name = "validate",
    .summary = "Say whether an input is a legal contest test, byte for byte",
    .description =
        "Demands the contest's limits, single spaces, LF line ends, a final newline and no leading zeros. Exits 0 in "
        "silence if the test is legal, 1 with the line and column if not, and 2 for bad usage or an unreadable file.",
    .examples = kValidateExamples,
    .operands = kValidateOperands,
    .exit_codes = {.fault = 2},
    .run = run_validate,
};

}  // namespace gridsmith::cli
