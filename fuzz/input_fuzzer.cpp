// Gives one input format to every puzzle. Whatever is solved must pass the checker, and a legal test must be read.
#include <cstdint>

#include "fuzzing.hpp"
#include "jobs/puzzles.hpp"
#include "puzzle/validation.hpp"

namespace gridsmith::fuzzing {
namespace {

constexpr std::string_view kFormat = GRIDSMITH_FUZZED;

void try_puzzle(const Puzzle& puzzle, std::string_view input) {
  Settings settings{{"format", GRIDSMITH_FUZZED}};
  if (kFormat != "contest") {
    settings.set("time", "12");
    settings.set("start", "1,1");
  }
  const bool lists_buttons = kFormat == "tatham" || input.find("buttons") != std::string_view::npos;
  if (kFormat != "contest" && !lists_buttons) settings.set("distance", std::to_string(input.size() % 4));
  if (input.size() % 7 == 0 && lists_buttons) settings.set("explain", true);
  if (input.size() % 3 == 0) settings.set("fewest", true);
  if (input.size() % 5 == 0 && !lists_buttons) settings.set("torus", true);
  Request request = request_for(input, settings);
  const bool legal = kFormat == "contest" && illegality(puzzle, request.file).empty();
  if (legal) request.options.budget_seconds.reset();

  Proof proof = Proof::incomplete;
  std::string answer;
  const bool solved = completes([&] {
    answer = io::written_by([&](io::Output& output) { proof = find_puzzle(puzzle.name).solve(request, output); });
  });
  require(solved || !legal, "a legal test was refused");
  if (!solved || proof != Proof::complete) return;
  completes([&] {
    const contest::Verdict verdict = find_puzzle(puzzle.name).check(request, {{"output", answer}});
    require(verdict.status == contest::Status::accepted, verdict.message);
  });
}

}  // namespace
}  // namespace gridsmith::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  for (const gridsmith::PuzzleCalls* calls : gridsmith::all_puzzles())
    gridsmith::fuzzing::try_puzzle(calls->puzzle, {reinterpret_cast<const char*>(data), size});
  return 0;
}
