#include "knight/puzzle.hpp"

#include "knight/answer.hpp"
#include "knight/check.hpp"
#include "knight/contest/input.hpp"
#include "knight/kit/test_kit.hpp"
#include "knight/read.hpp"

namespace gridsmith::knight {
namespace {

std::string solve_contest(const Input& input) {
  const Answer answer = solve(read_problem(input));
  if (!answer.proved()) throw BudgetError(describe_unproved(answer));
  return io::written_by([&](io::Output& output) { write_squares(answer, Notation::text, output); });
}

contest::Verdict check_contest(const Input& input, const Submission& submission) {
  return check({read_problem(input)}, submission, {});
}

}  // namespace

constinit const Puzzle kPuzzle{
    .name = "knight",
    .alias = "skakac",
    .summary = "where a knight can be after T seconds, when each square opens only at multiples of its period",
    .solve = solve_contest,
    .check = check_contest,
    .validate = [](contest::StrictReader& input) { contest::knight::read_input(input); },
    .test_kit = test_kit,
};

}  // namespace gridsmith::knight
