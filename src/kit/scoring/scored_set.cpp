#include "kit/scoring/scored_set.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/errors.hpp"
#include "io/text.hpp"

namespace gridsmith::kit {

ScoredSet make_scored_set(const Puzzle& puzzle, const TestChoices& choices, const io::NoteSink& note) {
  const TestKit& kit = puzzle.test_kit();
  const io::InputFile file = choices.subtasks.value_or(default_subtasks(kit));
  ScoredSet set{
      test_set(puzzle, choices.own_tests ? read_own_tests(kit, *choices.own_tests, note) : std::vector<Test>()),
      read_subtasks(kit, file, note)};

  std::size_t left_out = 0;
  for (std::size_t index = 0; index < set.tests.size(); ++index) {
    if (set.tests[index].is_sample()) continue;
    const TestCase test = parse_test(kit, set.tests[index].input());
    bool counts = false;
    for (Subtask& subtask : set.subtasks) {
      if (!subtask.admits(test)) continue;
      subtask.tests.push_back(index);
      counts = true;
    }
    if (!counts) ++left_out;
  }

  const std::string name = io::printable(file.path);
  for (const Subtask& subtask : set.subtasks)
    if (subtask.tests.empty())
      throw io::InputError(fmt::format("{}: no test has {}; add one with {}", name, subtask.describe_limits(),
                                       io::option("tests").text()));
  if (note && left_out != 0)
    note(fmt::format("{}: the subtasks leave out {}, worth nothing", name, io::count_of(left_out, "test")));
  return set;
}

std::size_t Scorecard::passed(const Subtask& subtask) const {
  return std::ranges::count_if(subtask.tests, [&](std::size_t test) { return results_[test] == Result::passed; });
}

std::optional<std::size_t> Scorecard::first_failure(const Subtask& subtask) const {
  for (const std::size_t test : subtask.tests)
    if (results_[test] == Result::failed) return test;
  return std::nullopt;
}

unsigned Scorecard::score(const Subtask& subtask) const {
  return passed(subtask) == subtask.tests.size() ? subtask.points : 0;
}

unsigned Scorecard::score() const {
  unsigned points = 0;
  for (const Subtask& subtask : set_->subtasks) points += score(subtask);
  return points;
}

bool Scorecard::can_change_score(std::size_t test) const {
  return std::ranges::any_of(set_->subtasks, [&](const Subtask& subtask) {
    return std::ranges::binary_search(subtask.tests, test) && !first_failure(subtask);
  });
}

}  // namespace gridsmith::kit
