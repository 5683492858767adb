#include "kit/export/judges/packer.hpp"

#include <algorithm>
#include <cmath>

namespace gridsmith::kit {

Packer::Packer(const Puzzle& puzzle, const ScoredSet& set, const PackageRequest& request)
    : puzzle_(puzzle),
      set_(set),
      request_(request),
      page_{puzzle.test_kit().statement(), request.limits, set.tests, set.subtasks} {}

std::vector<std::size_t> Packer::unscored_tests() const {
  std::vector<std::size_t> unscored;
  for (std::size_t index = 0; index < tests().size(); ++index) {
    const auto scores_it = [&](const Subtask& subtask) {
      return subtask.points != 0 && std::ranges::binary_search(subtask.tests, index);
    };
    if (std::ranges::none_of(subtasks(), scores_it)) unscored.push_back(index);
  }
  return unscored;
}

bool Packer::is_all_or_nothing() const { return subtasks().size() == 1 && subtasks().front().bounds.empty(); }

long long Packer::milliseconds() const { return std::llround(request_.limits.seconds * 1000); }

void Packer::add_test(std::size_t index, const std::string& stem, const std::string& answer_extension) {
  const Test& test = tests()[index];
  std::string input = test.input();
  std::string answer(test.sample_answer);
  if (!test.is_sample()) answer = puzzle_.solve({.file = {test.name, input}});
  add(stem + ".in", std::move(input));
  add(stem + answer_extension, std::move(answer));
}

void Packer::add_mistake(const std::string& folder, const Mistake& mistake) {
  add(folder + std::string(mistake.name) + ".cpp", mistake_source(puzzle_, mistake));
}

void Packer::add_loose_mistakes() {
  for (const Mistake& mistake : puzzle_.test_kit().mistakes)
    add_mistake(mistake.too_slow ? "slow/" : "wrong/", mistake);
}

void Packer::add_loose_files(Maths maths) {
  add("statement.md", markdown_statement(page_, maths));
  add("editorial.md", markdown_editorial(puzzle_, maths));
  add("validator.cpp", validator_source(puzzle_, Convention::testlib));
  add("solution.cpp", solution_source(puzzle_));
  add_loose_mistakes();
}

}  // namespace gridsmith::kit
