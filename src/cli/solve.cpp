#include "cli/registry.hpp"

namespace gridsmith::cli {
namespace {

constexpr std::string_view kSolveExamples[] = {
    "gridsmith solve knight samples/knight-2.in",
    "gridsmith solve flip --size 5 --all-on --distance 1 --fewest",
    "gridsmith solve even samples/even-1.in --json",
};
constexpr Operand kSolveOperands[] = {kFileOperand};

int run_solve(const Invocation& invocation) {
  const Request request = invocation.request("FILE");
  Proof proof = Proof::complete;
  invocation.write_output([&](io::Output& output) { proof = invocation.calls.solve(request, output); });
  return proof == Proof::complete ? 0 : kSolveCommand.exit_codes.out_of_time;
}

}  // namespace

constinit const Command kSolveCommand{
    .name = "solve",
    .summary = "Print the exact answer, as the contest wants it",
    .description =
        "Exits 0 with an answer (Impossible and 0 are answers), 1 if it cannot write, 2 for bad usage, bad input or a "
        "job past a limit, and 3 if the budget runs out before a proof.",
    .examples = kSolveExamples,
    .operands = kSolveOperands,
    .scope = scope::solve,
    .run = run_solve,
};

}  // namespace gridsmith::cli
