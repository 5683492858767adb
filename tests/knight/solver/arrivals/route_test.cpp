#include "knight/solver/arrivals/route.hpp"

#include <gtest/gtest.h>

#include "boards.hpp"

namespace gridsmith::knight::testing {
namespace {

/// `last_second` is kUnreached if there must be no route.
void expect_route(const Problem& problem, Cell target, RouteEnd end, std::uint64_t last_second) {
  std::vector<Cell> route;
  const auto trace = end == RouteEnd::earliest ? trace_earliest_path : trace_path;
  const bool is_found = trace(problem, target, [&](Cell cell) { route.push_back(cell); }, {});
  ASSERT_EQ(is_found, last_second != kUnreached) << describe(problem);
  ASSERT_EQ(route.size(), last_second + 1);
  if (!is_found) return;
  ASSERT_EQ(route.front(), problem.start);
  ASSERT_EQ(route.back(), target);
  for (std::size_t second = 1; second < route.size(); ++second) {
    const Cell cell = route[second];
    if (problem.wait && cell == route[second - 1]) continue;
    ASSERT_TRUE(problem.periods.size().contains(cell) && is_leap(problem.leap, route[second - 1], cell) &&
                second % problem.periods[cell] == 0)
        << "second " << second << ' ' << describe(problem);
  }
}

TEST(KnightPath, ObeysTheRulesAndExistsExactlyForReachableSquares) {
  Random random(4);
  for (int index = 0; index < 2000 && !HasFailure(); ++index) {
    const Problem problem = walled_problem(random, 2000, index % 4 == 0);
    const BitGrid truth = by_the_rules(problem);
    const Grid<std::uint64_t> arrivals = arrivals_by_the_rules(problem);
    const std::vector<Cell> cells = truth.cells();
    const Cell any = random.cell(truth.size());
    for (const Cell target : {any, cells.empty() ? problem.start : cells[random.below(cells.size())]}) {
      expect_route(problem, target, RouteEnd::at_time, truth[target] ? problem.time : kUnreached);
      expect_route(problem, target, RouteEnd::earliest, arrivals[target]);
    }
  }
}

TEST(KnightPath, IsNotTracedToAnUnreachableSquareEvenWithoutTheSolversWord) {
  Random random(6);
  const Context context;
  for (int index = 0; index < 300 && !HasFailure(); ++index) {
    const Problem problem = walled_problem(random, 300, false);
    const BitGrid truth = by_the_rules(problem);
    Arrivals arrivals(problem, context);
    arrivals.find_all();
    RouteTracer tracer(arrivals);
    for (const Cell square : BitGrid(arrivals.board().size(), true).cells())
      EXPECT_NE(tracer.route_to(square, problem.time).empty(), truth[arrivals.board().to_problem(square)])
          << describe(problem);
  }
}

TEST(KnightPath, CrossesALargeBoardAndLastsMillionsOfSeconds) {
  Random random(5);
  for (const auto& [size, time] : {std::pair{Size{500, 600}, 900}, std::pair{Size{30, 30}, 6'500'001}}) {
    Problem problem = random_problem(random, size, {35, 200}, static_cast<std::uint64_t>(time));
    keep_alive(problem);
    expect_route(problem, solve(problem).certain.cells().back(), RouteEnd::at_time, problem.time);
  }
}

TEST(KnightPath, TakesOneStopForAllItsTimeInAPocket) {
  EXPECT_EQ(find_route(corridor({1, 1, 1}, kMaxPathTime), {0, 2}, RouteEnd::at_time, Context()).size(), 4);
}

TEST(KnightPath, RefusesWhatItCannotDoBeforeVisitingAnySquare) {
  const auto fail = [](Cell) { ADD_FAILURE(); };
  EXPECT_THROW((void)trace_path(corridor({1, 1}, 4), {0, 2}, fail), ArgumentError);
  EXPECT_THROW((void)trace_path(corridor({1, 1}, kMaxPathTime + 1), {0, 1}, fail), LimitError);
  EXPECT_THROW((void)trace_path(corridor({1, 1}, kMaxPathTime), {0, 0}, fail, {.budget_seconds = 0}), BudgetError);
  Problem waiting = corridor({1, 7, kMaxPathTime + 1}, kMaxTime);
  waiting.wait = true;
  expect_route(waiting, {0, 1}, RouteEnd::earliest, 7);
  EXPECT_THROW((void)trace_earliest_path(waiting, {0, 2}, fail), LimitError);
}

}  // namespace
}  // namespace gridsmith::knight::testing
