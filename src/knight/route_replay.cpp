#include "knight/route_replay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <string>

#include "core/bits.hpp"

namespace gridsmith::knight {
namespace {

std::size_t gap(std::size_t first, std::size_t second) { return std::max(first, second) - std::min(first, second); }

bool is_leap(Cell from, Cell to, Leap leap) {
  const std::size_t down = gap(from.row, to.row);
  const std::size_t across = gap(from.column, to.column);
  return (down == leap.a && across == leap.b) || (down == leap.b && across == leap.a);
}

std::string place(Cell cell) { return std::to_string(cell.row + 1) + " " + std::to_string(cell.column + 1); }

class RouteReplay {
 public:
  explicit RouteReplay(const Posed& posed) : problem_(posed.problem), target_(*posed.target) {}

  /// The second of the next stop.
  [[nodiscard]] std::uint64_t second() const { return second_; }

  /// The row and the column count from 1.
  Cell take_stop(long long row, long long column, bool is_last) {
    const auto refuse = [&](const std::string& why) {
      contest::reject_cell(row, column,
                           fmt::format("at second {} the route is on {} {}, {}", second_, row, column, why));
    };
    const Cell square{saturated_size(static_cast<std::uint64_t>(row) - 1),
                      saturated_size(static_cast<std::uint64_t>(column) - 1)};
    if (!problem_.periods.size().contains(square)) refuse("off the board; rows and columns count from 1");
    if (second_ > problem_.time) refuse(fmt::format("but T is {}", problem_.time));
    if (second_ == 0 && square != problem_.start) refuse("not on the start " + place(problem_.start));
    if (second_ != 0 && !(problem_.wait && square == previous_)) {
      const std::uint64_t period = problem_.periods[square];
      if (!is_leap(previous_, square, problem_.leap)) refuse("which is not one move from " + place(previous_));
      if (period == kWall) refuse("which is a wall");
      if (second_ % period != 0) refuse(fmt::format("which is closed: its period is {}", period));
    }
    if (is_last && square != target_) refuse("not on the target " + place(target_));
    ++second_;
    return previous_ = square;
  }

 private:
  const Problem& problem_;
  Cell target_;
  Cell previous_;
  std::uint64_t second_ = 0;
};

}  // namespace

std::uint64_t replay_route(const Posed& posed, contest::TokenReader& output, std::vector<Cell>* route) {
  if (output.peek() == 'I') {
    if (const std::string& word = output.read_word(); word != "Impossible")
      output.reject_token("a route or Impossible", word);
    output.read_end();
    return kUnreached;
  }
  RouteReplay replay(posed);
  for (bool is_last = false; !is_last;) {
    const long long row = output.read_integer("the row of square", static_cast<long long>(replay.second()) + 1);
    const long long column = output.read_integer("the column of square", static_cast<long long>(replay.second()) + 1);
    is_last = posed.earliest ? output.peek() == EOF : replay.second() == posed.problem.time;
    const Cell square = replay.take_stop(row, column, is_last);
    if (route != nullptr) route->push_back(square);
  }
  output.read_end();
  return replay.second() - 1;
}

std::uint64_t replay_route(const Posed& posed, const Grid<std::uint64_t>& stops) {
  if (stops.columns() != 2 || (!posed.earliest && stops.rows() != posed.problem.time + 1))
    contest::reject(contest::Status::malformed, "a route is a row and a column for each second from 0 to its last");
  RouteReplay replay(posed);
  for (std::size_t second = 0; second < stops.rows(); ++second) {
    const std::uint64_t row = stops[{second, 0}] + 1;
    const std::uint64_t column = stops[{second, 1}] + 1;
    replay.take_stop(static_cast<long long>(row), static_cast<long long>(column), second + 1 == stops.rows());
  }
  return stops.rows() - 1;
}

}  // namespace gridsmith::knight
