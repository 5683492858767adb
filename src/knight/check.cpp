#include "knight/check.hpp"

#include "core/bits.hpp"
#include "knight/answer.hpp"
#include "knight/contest/replay.hpp"
#include "knight/route_replay.hpp"
#include "puzzle/judging.hpp"

namespace gridsmith::knight {
namespace {

using contest::Status;
using Squares = std::vector<contest::knight::Square>;

Squares to_squares(const BitGrid& grid) {
  Squares squares;
  for_each_cell(grid, [&](Cell cell) { squares.emplace_back(cell.row + 1, cell.column + 1); });
  return squares;
}

Squares marked_in(const Grid<std::uint64_t>& table, Size size) {
  if (table.size() != size) contest::reject(Status::wrong, "the array is not the size of the board");
  Squares squares;
  for (std::size_t index = 0; index < size.area(); ++index)
    if (table.values()[index] != 0) squares.emplace_back(index / size.columns + 1, index % size.columns + 1);
  return squares;
}

Squares read_list(const io::InputFile& file, Size size, std::vector<Cell>* legal_entries) {
  contest::knight::SquareObserver observer;
  if (legal_entries != nullptr)
    observer = [&](std::size_t row, std::size_t column) { legal_entries->push_back({row - 1, column - 1}); };
  return read_tokens(file, [&](contest::TokenReader& tokens) {
    return contest::knight::read_squares(tokens, static_cast<long long>(size.rows),
                                         static_cast<long long>(size.columns), observer);
  });
}

std::string judge_squares(const Problem& problem, const Submission& submission, const Options& options,
                          Entries* entries) {
  const Size size = problem.periods.size();
  const auto jury =
      read_jury_answer(submission, [&](const io::InputFile& file) { return read_list(file, size, nullptr); });
  const Squares listed = submission.table
                             ? marked_in(*submission.table, size)
                             : read_list(submission.output, size, entries != nullptr ? &entries->legal : nullptr);
  if (entries != nullptr) entries->are_whole_list = true;

  const Answer answer = solve(problem, solver_options(options, submission));
  const Squares certain = to_squares(answer.certain);
  const Squares possible = to_squares(answer.possible);
  if (jury) contest::blaming_jury("answer", [&] { contest::knight::expect_between(*jury, certain, possible); });
  contest::knight::expect_between(listed, jury ? *jury : certain, jury ? *jury : possible);
  if (!jury && !answer.proved()) throw BudgetError(describe_unproved(answer));
  return contest::knight::describe_squares(listed);
}

std::string judge_route(const Problem& problem, Cell target, const Submission& submission, const Options& options,
                        Entries* entries) {
  const auto has_route = [&](const io::InputFile& file, std::vector<Cell>* route) {
    return read_tokens(file,
                       [&](contest::TokenReader& tokens) { return replay_route(problem, target, tokens, route); });
  };
  const auto jury = read_jury_answer(submission, [&](const io::InputFile& file) { return has_route(file, nullptr); });
  if (submission.table) replay_route(problem, target, *submission.table);
  const bool found = submission.table || has_route(submission.output, entries != nullptr ? &entries->legal : nullptr);

  bool reachable = found || jury.value_or(false);
  if (!reachable) {
    const Answer answer = solve(problem, solver_options(options, submission));
    reachable = answer.certain[target];
    if (!jury && reachable != answer.possible[target]) throw BudgetError(describe_unproved(answer));
  }
  const std::string refuted = "says Impossible, but the knight can be on that square";
  if (jury && *jury != reachable) contest::reject(Status::failed, "the jury's answer is wrong: it " + refuted);
  if (found != reachable) contest::reject(Status::wrong, "the output " + refuted);
  return found ? "a legal route" : "Impossible";
}

}  // namespace

contest::Verdict check(const Problem& problem, std::optional<Cell> target, const Submission& submission,
                       const Options& options, Entries* entries) {
  if (target) return contest::verdict_of([&] { return judge_route(problem, *target, submission, options, entries); });

  return contest::verdict_of([&] { return judge_squares(problem, submission, options, entries); });
}

}  // namespace gridsmith::knight
