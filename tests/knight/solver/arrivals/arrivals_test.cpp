#include "knight/solver/arrivals/arrivals.hpp"

#include <gtest/gtest.h>

#include <utility>

#include "boards.hpp"
#include "knight/solver/arrivals/late_search.hpp"
#include "knight/solver/pockets.hpp"

namespace gridsmith::knight::testing {
namespace {

std::vector<std::uint64_t> seconds_of(const Grid<std::uint64_t>& arrivals) {
  return {arrivals.values().begin(), arrivals.values().end()};
}

TEST(KnightArrivals, AndTheSquaresAtTMatchPlayingEverySecond) {
  Random random(1);
  for (int index = 0; index < 3000 && !HasFailure(); ++index) {
    const Problem problem = walled_problem(random, index % 10 < 2 ? 10'000 : 400, index % 2 == 0);
    EXPECT_EQ(seconds_of(earliest_arrivals(problem)), seconds_of(arrivals_by_the_rules(problem))) << describe(problem);
    EXPECT_EQ(solve(problem).certain.cells(), by_the_rules(problem).cells()) << describe(problem);
  }
}

TEST(KnightArrivals, MatchPlayingOnLargerBoardsAndLongLeaps) {
  Random random(2);
  for (int index = 0; index < 40 && !HasFailure(); ++index) {
    const Size size{random.between(30, 70), random.between(60, 130)};
    const Leap leap = index % 4 < 2 ? Leap{} : Leap{random.below(size.rows), random.between(1, size.columns)};
    Problem problem = random_problem(random, size, {25, 40}, 700, leap);
    problem.wait = index % 2 == 0;
    keep_alive(problem);
    EXPECT_TRUE(earliest_arrivals(problem) == arrivals_by_the_rules(problem)) << describe(problem);
  }
}

TEST(KnightArrivals, AreFoundByTheLateSearchAloneEvenIfItIsCutShort) {
  Random random(3);
  const Context context;
  int searched = 0;
  for (int index = 0; index < 1500 && !HasFailure(); ++index) {
    const Problem problem = walled_problem(random, 3000, false);
    if (problem.time < 10) continue;
    const Board board(problem);
    Grid<std::uint64_t> arrivals(board.size(), kUnreached);
    Snapshot exact = starting_position(board);
    const auto stepper = make_stepper(board, context);
    stepper->report_arrivals([&](Cell square, std::uint64_t second) { arrivals[square] = second; });
    stepper->advance(exact, random.between(1, 9));
    arrivals[board.start()] = 0;
    const std::size_t stepped = reached_in(arrivals).count();
    Meter meter(context, "searching", 0);
    for (Effort effort = 1000; !search_late_arrivals(board, find_pockets(board), exact, effort, meter, arrivals);) {
      effort *= 4;
      ASSERT_LT(effort, 1e10) << describe(problem);
    }
    searched += reached_in(arrivals).count() > stepped ? 1 : 0;
    EXPECT_EQ(seconds_of(board.to_problem(arrivals)), seconds_of(arrivals_by_the_rules(problem))) << describe(problem);
  }
  EXPECT_GT(searched, 400);
}

// Relaxes every move until nothing changes, in numbers that cannot overflow.
Grid<std::uint64_t> relaxed_arrivals(const Problem& problem) {
  const std::vector<Cell> squares = BitGrid(problem.periods.size(), true).cells();
  Grid<std::uint64_t> arrivals(problem.periods.size(), kUnreached);
  arrivals[problem.start] = 0;
  for (bool has_changed = true; std::exchange(has_changed, false);)
    for (const Cell from : squares)
      for (const Cell to : squares) {
        if (arrivals[from] == kUnreached || !is_leap(problem.leap, from, to)) continue;
        const std::uint64_t opening = (arrivals[from] / problem.periods[to] + 1) * problem.periods[to];
        if (opening > problem.time || opening >= arrivals[to]) continue;
        arrivals[to] = opening;
        has_changed = true;
      }
  return arrivals;
}

TEST(KnightArrivals, AreExactWithWaitingAtEveryScaleOfTime) {
  Random random(4);
  for (unsigned index = 0; index < 600 && !HasFailure(); ++index) {
    const std::uint64_t longest = std::min(kMaxPeriod, std::uint64_t{2} << index % 60);
    Problem problem = random_problem(random, {7, 8}, {10, longest}, index % 7 == 0 ? longest : kMaxTime);
    problem.wait = true;
    problem.periods[random.cell({7, 8})] = kWall;
    problem.periods[random.cell({7, 8})] = kMaxPeriod;
    EXPECT_EQ(seconds_of(earliest_arrivals(problem)), seconds_of(relaxed_arrivals(problem))) << describe(problem);
  }
}

TEST(KnightArrivals, StopSteppingOnceNoNewSquareCanBeReached) {
  // The third square opens once. The 3 opens a second later, but a 5 does not.
  const Problem problem = corridor({1, 1, 999'999'998, 3, 6}, kMaxPathTime);
  Problem gated = problem;
  gated.periods[{0, 3}] = 5;
  const Options no_time_to_step{.budget_seconds = 60,
                                .on_progress = [](std::string_view, double fraction) { EXPECT_LT(fraction, 0.001); }};
  using Seconds = std::vector<std::uint64_t>;
  EXPECT_EQ(seconds_of(earliest_arrivals(problem, no_time_to_step)),
            (Seconds{0, 1, 999'999'998, 999'999'999, kUnreached}));
  EXPECT_EQ(seconds_of(earliest_arrivals(gated, no_time_to_step)),
            (Seconds{0, 1, 999'999'998, kUnreached, kUnreached}));
  EXPECT_THROW((void)earliest_arrivals(corridor({1, 1}, kMaxPathTime + 1)), LimitError);
}

TEST(KnightArrivals, GiveOnlyTrueBoundsWhenTheBudgetRunsOut) {
  const Problem problem{Grid<std::uint64_t>({600, 600}, 3), {0, 0}, kMaxTime, {}, true};
  const Answer answer = solve(problem, {.budget_seconds = 0});
  EXPECT_FALSE(answer.proved());
  EXPECT_EQ(answer.possible, solve(problem).certain);
  EXPECT_THROW((void)earliest_arrivals(problem, {.budget_seconds = 0}), BudgetError);
}

}  // namespace
}  // namespace gridsmith::knight::testing
