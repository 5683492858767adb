#include "knight/route_replay.hpp"

#include <algorithm>
#include <string>

namespace gridsmith::knight {
namespace {

std::size_t gap(std::size_t first, std::size_t second) { return std::max(first, second) - std::min(first, second); }

bool is_leap(Cell from, Cell to, Leap leap) {
  const std::size_t down = gap(from.row, to.row);
  const std::size_t across = gap(from.column, to.column);
  return (down == leap.a && across == leap.b) || (down == leap.b && across == leap.a);
}

std::string place(Cell cell) { return std::to_string(cell.row + 1) + " " + std::to_string(cell.column + 1); }

/// The square at this row and column, which count from 1.
Cell legal_stop(const Problem& problem, Cell target, Cell previous, std::uint64_t second, long long row,
                long long column) {
  const auto refuse = [&](const std::string& why) {
    contest::reject_cell(
        row, column,
        "at second " + std::to_string(second) + " the route is on " + contest::place(row, column) + ", " + why);
  };
  const Cell square{static_cast<std::size_t>(row) - 1, static_cast<std::size_t>(column) - 1};
  if (!problem.periods.size().contains(square)) refuse("off the board; rows and columns count from 1");
  if (second == 0 && square != problem.start) refuse("not on the start " + place(problem.start));
  if (second != 0 && !is_leap(previous, square, problem.leap)) refuse("which is not one move from " + place(previous));
  if (second % problem.periods[square] != 0)
    refuse("which is closed: its period is " + std::to_string(problem.periods[square]));
  if (second == problem.time && square != target) refuse("not on the target " + place(target));
  return square;
}

}  // namespace

bool replay_route(const Problem& problem, Cell target, contest::TokenReader& output, std::vector<Cell>* route) {
  if (output.peek() == 'I') {
    if (const std::string& word = output.read_word(); word != "Impossible")
      output.reject_token("a route or Impossible", word);
    output.read_end();
    return false;
  }
  Cell previous;
  for (std::uint64_t second = 0; second <= problem.time; ++second) {
    const long long row = output.read_integer("the row of square", static_cast<long long>(second) + 1);
    const long long column = output.read_integer("the column of square", static_cast<long long>(second) + 1);
    const Cell square = legal_stop(problem, target, previous, second, row, column);
    if (route != nullptr) route->push_back(square);
    previous = square;
  }
  output.read_end();
  return true;
}

void replay_route(const Problem& problem, Cell target, const Grid<std::uint64_t>& stops) {
  if (stops.rows() != problem.time + 1 || stops.columns() != 2)
    contest::reject(contest::Status::malformed, "a route is a row and a column for each second from 0 to T");
  Cell previous;
  for (std::size_t second = 0; second < stops.rows(); ++second) {
    const auto at = [&](std::size_t column) { return static_cast<long long>(stops[{second, column}]) + 1; };
    previous = legal_stop(problem, target, previous, second, at(0), at(1));
  }
}

}  // namespace gridsmith::knight
