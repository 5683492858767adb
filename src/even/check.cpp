#include "even/check.hpp"

#include <utility>

#include "core/context.hpp"
#include "even/contest/replay.hpp"
#include "even/fewest/certified.hpp"
#include "puzzle/judging.hpp"

namespace gridsmith::even {
namespace {

using contest::even::Board;
using contest::even::MoveObserver;
using contest::even::Pile;

FewestBounds certify(const std::vector<Pile>& piles, Size size, const Options& options, long long found) {
  Problem problem{BitGrid(size)};
  for (std::size_t cell = 0; cell < piles.size(); ++cell)
    problem.odd.set({cell / size.columns, cell % size.columns}, piles[cell].odd());
  try {
    const auto fewest = static_cast<long long>(certified_fewest(problem, Context(options)));
    return {fewest, fewest};
  } catch (const BudgetError&) {
    return {0, found};
  }
}

long long replay_table(Board board, const Grid<std::uint64_t>& moves) {
  if (moves.rows() != 0 && moves.columns() != 4) contest::reject(contest::Status::malformed, "a move is four numbers");
  for (std::size_t move = 0; move < moves.rows(); ++move) {
    const auto at = [&](std::size_t column) { return static_cast<long long>(moves[{move, column}]) + 1; };
    contest::even::play_move(board, static_cast<long long>(move) + 1, at(0), at(1), at(2), at(3));
  }
  contest::even::expect_most_even(board);
  return static_cast<long long>(moves.rows());
}

contest::Verdict judge(std::vector<Pile> piles, Size size, Goal goal, const Submission& submission,
                       const Options& options, const MoveObserver& observer) {
  const Board board{static_cast<long long>(size.rows), static_cast<long long>(size.columns), std::move(piles)};
  const auto count_moves = [&](const io::InputFile& file, const MoveObserver& on_move) {
    return read_tokens(file,
                       [&](contest::TokenReader& tokens) { return contest::even::replay(board, tokens, on_move); });
  };
  return contest::verdict_of([&] {
    const auto jury =
        read_jury_answer(submission, [&](const io::InputFile& file) { return count_moves(file, nullptr); });
    const long long found =
        submission.table ? replay_table(board, *submission.table) : count_moves(submission.output, observer);
    if (goal == Goal::fewest) expect_fewest(found, jury, certify(board.piles, size, options, found), "move");
    return contest::even::describe_moves(found);
  });
}

}  // namespace

contest::Verdict check(const Input& input, Goal goal, const Submission& submission, const Options& options) {
  io::Source source(input.file);
  std::vector<Pile> piles;
  const auto keep = [&](std::uint64_t coins) { piles.emplace_back(coins); };
  const Size size = start_reading(source, input, goal).read_numbers(kCoinCount, keep);
  return judge(std::move(piles), size, goal, submission, options, nullptr);
}

contest::Verdict check(const Grid<std::uint64_t>& coins, Goal goal, const Submission& submission,
                       const Options& options, std::vector<Move>* legal_moves) {
  MoveObserver observer;
  if (legal_moves != nullptr)
    observer = [&](std::size_t row, std::size_t column, std::size_t to_row, std::size_t to_column) {
      legal_moves->push_back({{row - 1, column - 1}, {to_row - 1, to_column - 1}});
    };
  return judge({coins.values().begin(), coins.values().end()}, coins.size(), goal, submission, options, observer);
}

}  // namespace gridsmith::even
