// Gives "INPUT|OUTPUT" or "INPUT|OUTPUT|ANSWER" to one puzzle's checker, under each option that changes its work.
#include <algorithm>
#include <cstdint>
#include <vector>

#include "fuzzing.hpp"
#include "jobs/puzzles.hpp"

namespace gridsmith::fuzzing {
namespace {

std::vector<Settings> variants_of(const Puzzle& puzzle) {
  const std::pair<std::string_view, io::Value> options[] = {
      {"fewest", true},         {"explain", true}, {"torus", true}, {"nullity", true},
      {"output-format", "pbm"}, {"path", "1,1"},   {"leap", "1,1"}};
  std::vector<Settings> variants(1);
  for (const auto& option : options)
    for (const OptionSpec& spec : find_puzzle(puzzle.name).options)
      if (spec.name == option.first) variants.push_back({option});
  return variants;
}

std::string take_part(std::string_view& rest) {
  const std::string_view part = rest.substr(0, rest.find('|'));
  rest.remove_prefix(std::min(rest.size(), part.size() + 1));
  return std::string(part);
}

void try_checker(std::string_view bytes) {
  const Puzzle& puzzle = find_puzzle(GRIDSMITH_FUZZED).puzzle;
  const std::string input = take_part(bytes);
  Submission submission{{"output", take_part(bytes)}};
  if (!bytes.empty()) submission.answer = {"answer", std::string(bytes)};
  for (const Settings& settings : variants_of(puzzle))
    completes([&] {
      const contest::Verdict verdict = find_puzzle(puzzle.name).check(request_for(input, settings), submission);
      require(verdict.status != contest::Status::failed || submission.answer, "failed with no jury to blame");
      require(verdict.message.size() < 400 && verdict.message.find_first_of("\n\x1b") == std::string::npos,
              verdict.message);
    });
}

}  // namespace
}  // namespace gridsmith::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  gridsmith::fuzzing::try_checker({reinterpret_cast<const char*>(data), size});
  return 0;
}
