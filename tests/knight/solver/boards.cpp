#include "boards.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace gridsmith::knight::testing {
namespace {

std::vector<Cell> neighbours(const Problem& problem, Cell from) {
  const std::size_t a = std::min(problem.leap.a, kMaxSide), b = std::min(problem.leap.b, kMaxSide);
  std::vector<Cell> cells;
  for (const auto& [down, across] : {std::pair{a, b}, std::pair{b, a}})
    for (const std::size_t row : {from.row - down, from.row + down})
      for (const std::size_t column : {from.column - across, from.column + across})
        if (problem.periods.size().contains({row, column})) cells.push_back({row, column});
  return cells;
}

template <typename Value, std::size_t kCount>
Value pick(Random& random, const std::array<Value, kCount>& values) {
  return values[random.below(kCount)];
}

std::uint64_t varied_time(Random& random, std::uint64_t latest) {
  const std::uint64_t time = random.between(0, latest);
  const std::uint64_t unit = pick(random, std::array<std::uint64_t, 5>{12, 60, 360, 840, 2520});
  switch (random.below(8)) {
    case 0: return random.below(8);
    case 1:
    case 2: return time / unit * unit;
    case 3: return time / unit * unit + 1;
    case 4: return std::max<std::uint64_t>(time / unit * unit, 1) - 1;
    default: return time;
  }
}

/// Gives `visit` each second from 0 with its squares, by their numbers, until T or until there are none.
template <typename Visit>
void play(const Problem& problem, Visit visit) {
  const std::size_t columns = problem.periods.columns();
  const std::span<const std::uint64_t> periods = problem.periods.values();
  std::vector<std::vector<std::size_t>> moves(periods.size());
  for (std::size_t square = 0; square < periods.size(); ++square)
    for (const Cell cell : neighbours(problem, {square / columns, square % columns}))
      moves[square].push_back(cell.row * columns + cell.column);

  std::vector<std::uint64_t> last_tried(periods.size());
  std::vector<std::size_t> squares = {problem.start.row * columns + problem.start.column}, next;
  visit(0, squares);
  for (std::uint64_t second = 1; second <= problem.time && !squares.empty(); ++second) {
    next.assign(squares.begin(), problem.wait ? squares.end() : squares.begin());
    for (const std::size_t stayed : next) last_tried[stayed] = second;
    for (const std::size_t from : squares)
      for (const std::size_t to : moves[from])
        if (std::exchange(last_tried[to], second) != second && second % periods[to] == 0) next.push_back(to);
    squares.swap(next);
    visit(second, squares);
  }
}

}  // namespace

BitGrid by_the_rules(const Problem& problem) {
  BitGrid answer(problem.periods.size());
  play(problem, [&](std::uint64_t second, const std::vector<std::size_t>& squares) {
    if (second != problem.time) return;
    for (const std::size_t square : squares) answer.set({square / answer.columns(), square % answer.columns()});
  });
  return answer;
}

Grid<std::uint64_t> arrivals_by_the_rules(const Problem& problem) {
  Grid<std::uint64_t> arrivals(problem.periods.size(), kUnreached);
  play(problem, [&](std::uint64_t second, const std::vector<std::size_t>& squares) {
    for (const std::size_t square : squares) arrivals.values()[square] = std::min(arrivals.values()[square], second);
  });
  return arrivals;
}

bool is_leap(Leap leap, Cell from, Cell to) {
  const std::size_t down = std::max(from.row, to.row) - std::min(from.row, to.row);
  const std::size_t across = std::max(from.column, to.column) - std::min(from.column, to.column);
  return (down == leap.a && across == leap.b) || (down == leap.b && across == leap.a);
}

Problem random_problem(Random& random, Size size, Family family, std::uint64_t time, Leap leap) {
  Problem problem{Grid<std::uint64_t>(size), random.cell(size), time, leap};
  for (std::uint64_t& period : problem.periods.values())
    period = random.chance(family.percent_ones, 100) ? 1 : random.between(1, family.longest);
  return problem;
}

void keep_alive(Problem& problem) {
  const std::vector<Cell> cells = neighbours(problem, problem.start);
  if (!cells.empty()) problem.periods[problem.start] = problem.periods[cells.front()] = 1;
}

Problem varied_problem(Random& random, std::uint64_t latest) {
  constexpr std::array<Leap, 12> kLeaps = {
      {{0, 1}, {0, 1}, {2, 0}, {1, 1}, {1, 1}, {3, 3}, {1, 3}, {2, 3}, {4, 2}, {1, 4}, {5, 3}, {2, 1}}};
  constexpr std::array<Family, 10> kFamilies = {
      {{0, 3}, {0, 6}, {0, 12}, {10, 12}, {10, 30}, {20, 30}, {15, 100}, {25, 100}, {30, 1000}, {40, 5000}}};
  const Size size{random.between(1, 12), random.between(1, 14)};
  const Leap leap = random.chance(1, 2) ? Leap{} : pick(random, kLeaps);
  Problem problem = random_problem(random, size, pick(random, kFamilies), varied_time(random, latest), leap);
  const std::uint64_t kind = random.below(8);
  for (std::uint64_t& period : problem.periods.values()) {
    if (kind == 0 && period > 1) period = pick(random, std::array<std::uint64_t, 8>{2, 3, 4, 5, 6, 7, 10, 15});
    if (kind == 1 && random.chance(1, 6)) period = kMaxPeriod - random.below(100);
    if (kind == 2 && random.chance(1, 6)) period = std::max<std::uint64_t>(problem.time + 1 - random.below(2), 1);
  }
  if (kind == 3) {
    // No two ones are a move apart.
    for (std::size_t row = 0; row < size.rows; ++row)
      for (Cell cell{row, 0}; cell.column < size.columns; ++cell.column)
        for (const Cell other : neighbours(problem, cell))
          if (problem.periods[cell] == 1 && problem.periods[other] == 1) problem.periods[other] = random.between(2, 4);
  } else if (random.chance(7, 8)) {
    keep_alive(problem);
  }
  return problem;
}

Problem walled_problem(Random& random, std::uint64_t latest, bool wait) {
  Problem problem = varied_problem(random, latest);
  problem.wait = wait;
  const std::uint64_t percent_walls = 15 * random.below(3);
  for (std::uint64_t& period : problem.periods.values())
    if (random.chance(percent_walls, 100)) period = kWall;
  return problem;
}

Problem corridor(std::vector<std::uint64_t> periods, std::uint64_t time) {
  const Size size{1, periods.size()};
  return {Grid<std::uint64_t>::from_values(size, std::move(periods)), {0, 0}, time, {0, 1}};
}

std::string describe(const Problem& problem) {
  const auto pair = [](std::uint64_t first, std::uint64_t second) {
    return std::to_string(first) + ',' + std::to_string(second);
  };
  std::string text = "--time " + std::to_string(problem.time) + " --leap " + pair(problem.leap.a, problem.leap.b) +
                     " --start " + pair(problem.start.row + 1, problem.start.column + 1) +
                     (problem.wait ? " --wait" : "") + ", size " +
                     pair(problem.periods.rows(), problem.periods.columns());
  constexpr std::size_t kMostShown = 1024;
  const std::span<const std::uint64_t> periods = problem.periods.values();
  for (std::size_t index = 0; periods.size() <= kMostShown && index < periods.size(); ++index)
    text += (index % problem.periods.columns() == 0 ? '\n' : ' ') + std::to_string(periods[index]);
  return text;
}

}  // namespace gridsmith::knight::testing
