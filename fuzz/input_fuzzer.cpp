// Gives one input format to every puzzle. Whatever is solved must pass the checker, and a legal test must be read.
#include <cstdint>

#include "fuzzing.hpp"
#include "jobs/puzzles.hpp"
#include "puzzle/validation.hpp"

namespace gridsmith::fuzzing {
namespace {

constexpr std::string_view kFormat = GRIDSMITH_FUZZED;

Settings settings_for(std::string_view input) {
  Settings settings{{"fewest", input.size() % 3 == 0}};
  // Such a text may state its own problem, in a title line or as an object.
  if (kFormat == "unstated") return settings;
  settings.set("format", GRIDSMITH_FUZZED);
  if (kFormat == "tatham" || input.find('{') != std::string_view::npos) {
    settings.set("explain", input.size() % 7 == 0);
    return settings;
  }
  settings.set("torus", input.size() % 5 == 0);
  if (kFormat == "contest") return settings;
  settings.set("time", "12");
  settings.set("start", "1,1");
  settings.set("distance", input.size() % 4);
  return settings;
}

void try_puzzle(const Puzzle& puzzle, std::string_view input) {
  Request request = request_for(input, settings_for(input));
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
