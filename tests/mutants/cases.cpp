// Writes the inputs on which mutants are tried, with their answers. It is called as
//   mutant_cases PUZZLE FOLDER SEED ROUNDS [TESTS]
// It prints each subtask's limits on one line with tabs between them, and then a line for each case: its files' stem,
// a 1 or 0 for each subtask that does or does not admit it, and its name if it is a test of the set.
#include <algorithm>
#include <fstream>
#include <iostream>
#include <set>

#include "jobs/puzzles.hpp"
#include "kit/scoring/scored_set.hpp"

namespace gridsmith::testing {
namespace {

class CaseWriter {
 public:
  CaseWriter(const Puzzle& puzzle, const kit::ScoredSet& set, std::filesystem::path folder)
      : puzzle_(puzzle), set_(set), folder_(std::move(folder)) {}

  void add(const std::string& input, const std::string& name) {
    const std::string stem = std::to_string(std::hash<std::string>()(input));
    if (!stems_.insert(stem).second) return;
    std::ofstream(folder_ / (stem + ".in")) << input;
    std::ofstream(folder_ / (stem + ".ans")) << puzzle_.solve({.file = {stem, input}});
    const TestCase test = kit::parse_test(puzzle_.test_kit(), input);
    std::cout << stem << '\t';
    for (const kit::Subtask& subtask : set_.subtasks) std::cout << (subtask.admits(test) ? 1 : 0);
    std::cout << '\t' << name << '\n';
  }

 private:
  const Puzzle& puzzle_;
  const kit::ScoredSet& set_;
  std::filesystem::path folder_;
  std::set<std::string> stems_;
};

/// Draws as `stress` does, until the input is within the subtask's limits.
std::string draw_within(const TestKit& kit, const kit::Subtask& subtask, long long most_side, Random& random) {
  const auto draw_side = [&](Quantity::Part part) -> std::size_t {
    contest::Range range = kit.contest_side;
    for (const kit::Bound& bound : subtask.bounds)
      if (bound.quantity.part == part) range = bound.range;
    const long long highest = std::clamp(most_side, range.lowest, range.highest);
    return random.chance(1, 3) ? highest : random.between(range.lowest, highest);
  };
  while (true) {
    const std::size_t rows = draw_side(Quantity::Part::rows);
    const std::size_t columns = kit.square ? rows : draw_side(Quantity::Part::columns);
    try {
      std::string input = kit.draw_test(random, {rows, columns});
      if (subtask.admits(kit::parse_test(kit, input))) return input;
    } catch (const ArgumentError&) {
      continue;
    }
  }
}

void write_cases(const std::vector<std::string>& arguments) {
  const Puzzle& puzzle = find_puzzle(arguments.at(0)).puzzle;
  kit::TestChoices choices;
  if (arguments.size() > 4) choices.own_tests = arguments[4];
  const kit::ScoredSet set = kit::make_scored_set(puzzle, choices);
  for (const kit::Subtask& subtask : set.subtasks)
    std::cout << subtask.describe_limits() << (&subtask == &set.subtasks.back() ? '\n' : '\t');

  CaseWriter writer(puzzle, set, arguments.at(1));
  for (const kit::Test& test : set.tests)
    if (!test.is_sample()) writer.add(test.input(), test.name);

  constexpr std::pair<long long, int> kSidesAndDraws[] = {{2, 20}, {3, 50}, {4, 120}, {8, 100}, {32, 50}, {500, 10}};
  Random random(std::stoull(arguments.at(2)));
  for (int rounds = std::stoi(arguments.at(3)); rounds > 0; --rounds)
    for (const auto& [most_side, draws] : kSidesAndDraws)
      for (const kit::Subtask& subtask : set.subtasks)
        for (int draw = 0; draw < draws; ++draw)
          writer.add(draw_within(puzzle.test_kit(), subtask, most_side, random), "");
}

}  // namespace
}  // namespace gridsmith::testing

int main(int argc, char** argv) {
  try {
    gridsmith::testing::write_cases({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << "mutant_cases: " << error.what() << '\n';
    return 1;
  }
}
