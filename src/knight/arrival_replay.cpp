#include "knight/arrival_replay.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>
#include <vector>

#include "core/meter.hpp"

namespace gridsmith::knight {
namespace {

constexpr std::uint64_t kMovesOfASquare = 8;

/// A square may come twice.
template <typename Visit>
void for_each_leap(const Problem& problem, Cell from, Visit visit) {
  const std::size_t a = std::min(problem.leap.a, kMaxSide), b = std::min(problem.leap.b, kMaxSide);
  for (const auto& [down, across] : {std::pair(a, b), std::pair(b, a)})
    for (const std::size_t row : {from.row - down, from.row + down})
      for (const std::size_t column : {from.column - across, from.column + across})
        if (problem.periods.size().contains({row, column})) visit(Cell{row, column});
}

template <typename Holds>
bool holds_everywhere(Size size, Meter& meter, Holds holds) {
  for (std::size_t row = 0; row < size.rows; ++row) {
    meter.advance(kMovesOfASquare * size.columns);
    for (Cell square{row, 0}; square.column < size.columns; ++square.column)
      if (!holds(square)) return false;
  }
  return true;
}

// Each arrival must be the first opening after that of the soonest neighbour. Only the true arrivals satisfy that
// everywhere, as the least of any wrong ones would follow from right ones.
bool follow_from_neighbours(const Problem& problem, const Grid<std::uint64_t>& arrivals, Meter& meter) {
  return holds_everywhere(arrivals.size(), meter, [&](Cell square) {
    if (square == problem.start) return arrivals[square] == 0;
    std::uint64_t soonest = kUnreached;
    for_each_leap(problem, square, [&](Cell other) { soonest = std::min(soonest, arrivals[other]); });
    const std::uint64_t period = problem.periods[square];
    const bool opens_in_time = soonest < problem.time && soonest / period < problem.time / period;
    return arrivals[square] == (opens_in_time ? (soonest / period + 1) * period : kUnreached);
  });
}

// Two seconds in a row share no factor, and a knight is on each square only at even seconds or only at odd ones.
bool is_shut_in(const Problem& problem, const Grid<std::uint64_t>& played, Meter& meter) {
  return holds_everywhere(played.size(), meter, [&](Cell square) {
    const std::uint64_t period = problem.periods[square];
    bool has_way_in = false;
    if (played[square] != kUnreached || period > problem.time) return true;
    for_each_leap(problem, square, [&](Cell from) {
      const bool fits_parity = period % 2 == 1 || played[from] % 2 == 1;
      has_way_in |= played[from] != kUnreached && fits_parity && std::gcd(period, problem.periods[from]) == 1;
    });
    return !has_way_in;
  });
}

bool agree_with_play(const Problem& problem, const Grid<std::uint64_t>& arrivals, Meter& meter) {
  constexpr std::uint64_t kMostMoves = 100'000'000;
  constexpr std::uint64_t kFirstLookAround = 64;
  Grid<std::uint64_t> played(arrivals.size(), kUnreached);
  Grid<std::uint32_t> last_tried(arrivals.size());
  played[problem.start] = 0;
  std::vector<Cell> squares{problem.start};
  std::uint32_t second = 0;
  for (std::uint64_t moves = 0; second < problem.time && !squares.empty() && moves < kMostMoves;) {
    ++second;
    moves += kMovesOfASquare * squares.size();
    meter.advance(kMovesOfASquare * squares.size());
    for (const Cell from : std::exchange(squares, {}))
      for_each_leap(problem, from, [&](Cell to) {
        if (std::exchange(last_tried[to], second) == second || second % problem.periods[to] != 0) return;
        squares.push_back(to);
        played[to] = std::min<std::uint64_t>(played[to], second);
      });
    if (second >= kFirstLookAround && std::has_single_bit(second) && is_shut_in(problem, played, meter))
      squares.clear();
  }
  const std::uint64_t known_until = squares.empty() ? problem.time : second;
  return holds_everywhere(arrivals.size(), meter, [&](Cell square) {
    return played[square] == (arrivals[square] <= known_until ? arrivals[square] : kUnreached);
  });
}

}  // namespace

void confirm_arrivals(const Problem& problem, const Grid<std::uint64_t>& arrivals, const Context& context) {
  Meter meter(context, "replaying", 0);
  if (!(problem.wait ? follow_from_neighbours : agree_with_play)(problem, arrivals, meter))
    throw Error("a replay contradicts the solver's earliest arrivals");
}

}  // namespace gridsmith::knight
