#include "knight/solver/board.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/bits.hpp"

namespace gridsmith::knight {
namespace {

void validate(const Problem& problem) {
  const Size size = problem.periods.size();
  if (size.rows == 0 || size.columns == 0) throw ArgumentError("the board is empty");
  if (size.rows > kMaxSide || size.columns > kMaxSide)
    throw LimitError("a side may be at most " + std::to_string(kMaxSide));
  if (!size.contains(problem.start)) throw ArgumentError("the start is off the board");
  if (problem.leap.a == 0 && problem.leap.b == 0) throw ArgumentError("a leap of 0,0 is not a move");
  if (problem.time > kMaxTime) throw LimitError("the time may be at most 10^18");
  for (const std::uint64_t period : problem.periods.values()) {
    if (period == 0) throw ArgumentError("a period must be at least 1");
    if (period > kMaxPeriod && period != kWall) throw LimitError("a period may be at most 10^18");
  }
}

std::vector<Move> moves_that_fit(Leap leap, Size size) {
  std::vector<Move> moves;
  for (const auto& [rows, columns] : {std::pair{leap.a, leap.b}, std::pair{leap.b, leap.a}}) {
    if (!size.contains({rows, columns})) continue;
    const auto down = static_cast<std::ptrdiff_t>(rows), across = static_cast<std::ptrdiff_t>(columns);
    for (const Move move : {Move{down, across}, Move{down, -across}, Move{-down, across}, Move{-down, -across}})
      if (std::find(moves.begin(), moves.end(), move) == moves.end()) moves.push_back(move);
  }
  return moves;
}

}  // namespace

Board::Board(const Problem& problem) : problem_(&problem) {
  validate(problem);
  spacing_ = std::gcd(problem.leap.a, problem.leap.b);
  origin_ = {problem.start.row % spacing_, problem.start.column % spacing_};
  size_ = {ceil_div(problem.periods.rows() - origin_.row, spacing_),
           ceil_div(problem.periods.columns() - origin_.column, spacing_)};
  start_ = {problem.start.row / spacing_, problem.start.column / spacing_};
  leap_ = {std::min(problem.leap.a, problem.leap.b) / spacing_, std::max(problem.leap.a, problem.leap.b) / spacing_};
  moves_ = moves_that_fit(leap_, size_);
  last_landing_ = moves_.empty() ? 0 : problem.time;
}

Board Board::relaxed(std::uint64_t modulus) const {
  Board copy = *this;
  copy.modulus_ = modulus;
  return copy;
}

BitGrid Board::to_problem(BitGrid squares) const {
  if (spacing_ == 1) return squares;
  BitGrid spaced(problem_->periods.size());
  for_each_cell(squares, [&](Cell cell) { spaced.set(to_problem(cell)); });
  return spaced;
}

Grid<std::uint64_t> Board::to_problem(Grid<std::uint64_t> arrivals) const {
  if (spacing_ == 1) return arrivals;
  Grid<std::uint64_t> spaced(problem_->periods.size(), kUnreached);
  for (std::size_t row = 0; row < size_.rows; ++row)
    for (Cell cell{row, 0}; cell.column < size_.columns; ++cell.column) spaced[to_problem(cell)] = arrivals[cell];
  return spaced;
}

std::optional<Cell> Board::from_problem(Cell cell) const {
  if (Cell{cell.row % spacing_, cell.column % spacing_} != origin_) return std::nullopt;
  return Cell{cell.row / spacing_, cell.column / spacing_};
}

}  // namespace gridsmith::knight
