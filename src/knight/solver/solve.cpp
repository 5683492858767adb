#include <algorithm>
#include <vector>

#include "core/bits.hpp"
#include "core/context.hpp"
#include "core/memory.hpp"
#include "gridsmith/knight.hpp"

namespace gridsmith::knight {
namespace {

void validate(const Problem& problem) {
  const Size size = problem.periods.size();
  if (size.rows == 0 || size.columns == 0) throw ArgumentError("the board is empty");
  if (size.rows > kMaxSide || size.columns > kMaxSide) throw LimitError("a side may be at most 4096");
  if (!size.contains(problem.start)) throw ArgumentError("the start is off the board");
  if (problem.leap.a == 0 && problem.leap.b == 0) throw ArgumentError("a leap of 0,0 is not a move");
  if (problem.time > kMaxTime) throw LimitError("the time may be at most 10^18");
  for (const std::uint64_t period : problem.periods.values()) {
    if (period == 0) throw ArgumentError("a period must be at least 1");
    if (period > kMaxPeriod) throw LimitError("a period may be at most 10^18");
  }
}

template <typename Visit>
void for_each_move(const Problem& problem, Cell from, Visit visit) {
  const std::size_t a = std::min(problem.leap.a, kMaxSide), b = std::min(problem.leap.b, kMaxSide);
  for (const auto& [down, across] : {std::pair{a, b}, std::pair{b, a}})
    for (const std::size_t row : {from.row - down, from.row + down})
      for (const std::size_t column : {from.column - across, from.column + across})
        if (problem.periods.size().contains({row, column})) visit(Cell{row, column});
}

BitGrid step(const Problem& problem, const BitGrid& squares, std::uint64_t second) {
  BitGrid next(squares.size());
  for_each_cell(squares, [&](Cell from) {
    for_each_move(problem, from, [&](Cell to) {
      if (!next[to] && second % problem.periods[to] == 0) next.set(to);
    });
  });
  return next;
}

}  // namespace

Answer solve(const Problem& problem, const Options& options) {
  validate(problem);
  Context context(options);
  if (problem.time > kMaxPathTime) context = context.with_default_budget(10);
  BitGrid squares(problem.periods.size());
  squares.set(problem.start);
  for (std::uint64_t second = 1; second <= problem.time && squares.count() != 0; ++second) {
    if (context.out_of_time()) return {BitGrid(squares.size()), BitGrid(squares.size(), true), ""};
    squares = step(problem, squares, second);
  }
  return {squares, squares, "stepping"};
}

bool trace_path(const Problem& problem, Cell target, const std::function<void(Cell)>& visit, const Options& options) {
  validate(problem);
  if (!problem.periods.size().contains(target)) throw ArgumentError("the target is off the board");
  if (problem.time > kMaxPathTime) throw LimitError("a route may last at most 10^9 seconds");
  const Context context(options);
  std::vector<BitGrid> states{BitGrid(problem.periods.size())};
  states[0].set(problem.start);
  for (std::uint64_t second = 1; second <= problem.time; ++second) {
    context.checkpoint("stepping", static_cast<double>(second) / static_cast<double>(problem.time));
    states.push_back(step(problem, states.back(), second));
  }
  if (!states.back()[target]) return false;
  std::vector<Cell> route(states.size(), target);
  for (std::size_t second = problem.time; second > 0; --second)
    for_each_move(problem, route[second], [&](Cell from) {
      if (states[second - 1][from]) route[second - 1] = from;
    });
  for (const Cell cell : route) visit(cell);
  return true;
}

}  // namespace gridsmith::knight
