#include "core/memory.hpp"
#include "even/solver/pusher.hpp"
#include "gridsmith/even.hpp"

namespace gridsmith::even {
namespace {

template <typename Sink>
void push_all(const BitGrid& odd, Sink& sink) {
  Pusher pusher(odd.size());
  for (std::size_t row = 0; row < odd.rows(); ++row)
    for (std::size_t column = 0; column < odd.columns(); column += kWordBits)
      pusher.feed(odd.row(row)[column / kWordBits], std::min(kWordBits, odd.columns() - column), sink);
}

}  // namespace

Problem from_counts(const Grid<std::uint64_t>& coins) {
  Problem problem{BitGrid(coins.size())};
  for (std::size_t row = 0; row < coins.rows(); ++row)
    for (std::size_t column = 0; column < coins.columns(); ++column)
      problem.odd.set({row, column}, coins[{row, column}] % 2 != 0);
  return problem;
}

std::vector<Move> solve(const Problem& problem) {
  if (problem.odd.size().area() == 0) throw ArgumentError("the board has no cells");
  MoveCounter counter;
  push_all(problem.odd, counter);
  require_memory(static_cast<double>(counter.moves) * sizeof(Move), "the list of moves");

  std::vector<Move> moves;
  moves.reserve(counter.moves);
  EachMove collector{problem.odd.columns(), [&](Cell from, Cell to) { moves.push_back({from, to}); }};
  push_all(problem.odd, collector);
  return moves;
}

}  // namespace gridsmith::even
