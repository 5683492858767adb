#include "knight/solver/stepping/stepper.hpp"

#include <gtest/gtest.h>

#include <limits>

#include "boards.hpp"
#include "support/isa.hpp"

namespace gridsmith::knight::testing {
namespace {

// Steps to T in calls of up to `longest_call` seconds, so that calls start and end at seconds of both parities.
BitGrid step_in_calls(const Board& board, Stepper& stepper, Random& random, std::uint64_t longest_call) {
  Snapshot state = starting_position(board);
  while (state.second < board.time())
    stepper.advance(state, std::min(board.time(), state.second + random.between(0, longest_call)));
  return board.to_problem(state.squares);
}

class KnightSteppers : public gridsmith::testing::IsaTest {
 protected:
  // Each stepper that takes the board, with and without reports of arrivals.
  static void expect_steppers_follow_the_rules(const Problem& problem, unsigned threads = 1) {
    const BitGrid expected = by_the_rules(problem);
    const Board board(problem);
    Random random(problem.time);
    const Grid<std::uint64_t> expected_arrivals = arrivals_by_the_rules(problem);
    const auto check = [&](const std::unique_ptr<Stepper>& stepper) {
      for (const std::uint64_t longest_call : {problem.time / 4 + 1, 8 * problem.time})
        ASSERT_TRUE(step_in_calls(board, *stepper, random, longest_call) == expected) << describe(problem);
      Grid<std::uint64_t> arrivals(board.size(), kUnreached);
      stepper->report_arrivals([&](Cell square, std::uint64_t second) { arrivals[square] = second; });
      ASSERT_TRUE(step_in_calls(board, *stepper, random, problem.time / 2 + 1) == expected) << describe(problem);
      arrivals[board.start()] = 0;
      ASSERT_TRUE(board.to_problem(arrivals) == expected_arrivals) << describe(problem);
    };
    check(make_wide_stepper(board, context(threads)));
    if (suits_small_stepper(board)) check(make_small_stepper(board, context(threads)));
  }
};
GRIDSMITH_ON_EVERY_ISA(KnightSteppers);

TEST_P(KnightSteppers, FollowTheRulesOnVariedBoards) {
  Random random(1);
  for (int index = 0; index < 1000 && !HasFailure(); ++index)
    expect_steppers_follow_the_rules(varied_problem(random, index % 20 == 0 ? 3000 : 200));
}

TEST_P(KnightSteppers, FollowTheRulesOnEveryShapeThatFitsTheSmallOne) {
  Random random(2);
  for (std::size_t rows = 1; rows <= 33; ++rows)
    for (std::size_t columns = 1; columns <= 33 && !HasFailure(); ++columns)
      expect_steppers_follow_the_rules(random_problem(random, {rows, columns}, {70, 6}, random.between(20, 31)));
}

TEST_P(KnightSteppers, FollowTheRulesAtWordAndVectorBoundaries) {
  Random random(3);
  for (const std::size_t width : {15, 16, 17, 31, 32, 33, 63, 64, 65, 255, 256, 257}) {
    for (const Leap leap : {Leap{1, 2}, Leap{0, 1}, Leap{1, 1}, Leap{1, 3}, Leap{2, 4}, Leap{4, 7}}) {
      for (const Size size : {Size{9, width}, Size{width, 9}, Size{1, width}}) {
        Problem problem = random_problem(random, size, {75, 9}, width + random.between(20, 21), leap);
        keep_alive(problem);
        expect_steppers_follow_the_rules(problem);
      }
    }
  }
}

TEST_P(KnightSteppers, FollowTheRulesForLeapsAsLongAsTheBoard) {
  constexpr std::size_t kLongest = std::numeric_limits<std::size_t>::max();
  Random random(4);
  for (int index = 0; index < 300 && !HasFailure(); ++index) {
    const Size size{random.between(1, 90), random.between(1, 150)};
    const Leap leap{random.below(size.rows / (index % 3 + 1) + 2), random.between(1, size.columns + 1)};
    expect_steppers_follow_the_rules(random_problem(random, size, {85, 4}, random.between(0, 25), leap));
  }
  for (const Leap leap : {Leap{0, kLongest}, Leap{1, kLongest}, Leap{kLongest, kLongest}, Leap{kLongest - 1, 2}})
    for (const std::uint64_t time : {0, 1, 2})
      expect_steppers_follow_the_rules(random_problem(random, {5, 5}, {100, 1}, time, leap));
}

// Long enough for the wheel, with pockets that are first reached in the middle of a lane, where a guess goes wrong.
TEST_P(KnightSteppers, FollowTheRulesThroughManyBlocks) {
  Random random(5);
  for (const Family family : {Family{0, 12}, Family{10, 60}, Family{15, 300}, Family{25, 3000}, Family{25, 50'000}}) {
    for (const std::uint64_t time : {2520, 5041, 7559, 50'400, 61'111}) {
      Problem problem = random_problem(random, time > 10'000 ? Size{32, 9} : Size{30, 30}, family, time);
      keep_alive(problem);
      expect_steppers_follow_the_rules(problem);
    }
  }
}

// A second pocket lies behind one square of period `gate`.
Problem gated_pocket(std::uint64_t gate, std::uint64_t time) {
  Problem problem{Grid<std::uint64_t>({5, 9}, kMaxPeriod), {0, 0}, time};
  for (const Cell cell : {Cell{0, 0}, Cell{1, 2}, Cell{3, 6}, Cell{4, 8}}) problem.periods[cell] = 1;
  problem.periods[{2, 4}] = gate;
  return problem;
}

TEST_P(KnightSteppers, CarryAPocketFirstReachedInAnyLane) {
  for (std::uint64_t gate = 4; gate < 5200 && !HasFailure(); gate += 104)
    expect_steppers_follow_the_rules(gated_pocket(gate, 5040));
}

TEST_P(KnightSteppers, CarryAPocketFirstReachedOnAnyThread) {
  for (const std::uint64_t gate : {10, 500'000, 997'800, 997'920, 1'500'000, 2'999'990, 3'000'000}) {
    const Problem problem = gated_pocket(gate, 3'000'001);
    const Board board(problem);
    const BitGrid expected = by_the_rules(problem);
    Snapshot state = starting_position(board);
    make_small_stepper(board, context(3))->advance(state, problem.time);
    EXPECT_EQ(state.squares.cells(), expected.cells()) << gate;
  }
}

TEST_P(KnightSteppers, FollowTheRulesAcrossBandsAndThreads) {
  Random random(6);
  // A long leap crosses every band in few seconds, and closing most columns keeps the oracle quick.
  Problem problem = random_problem(random, {700, 500}, {40, 40}, 200, {3, 8});
  for (const Cell cell : BitGrid({700, 460}, true).cells()) problem.periods[cell] = kMaxPeriod;
  problem.start = {350, 480};
  keep_alive(problem);
  expect_steppers_follow_the_rules(problem, 3);
}

// One band is checked against the rules above; here several, on a full board, must match it.
TEST_P(KnightSteppers, GiveTheSameSetOnAnyNumberOfThreads) {
  Random random(7);
  for (const Size size : {Size{1030, 1000}, Size{4096, 600}}) {
    const Problem problem = random_problem(random, size, {25, 300}, 400);
    const Board board(problem);
    const auto step = [&](unsigned threads, Isa isa, std::uint64_t call) {
      Snapshot state{BitGrid(size, true), 300};
      const auto stepper = make_wide_stepper(board, Context({.threads = threads}, isa));
      while (state.second < problem.time) stepper->advance(state, state.second + call);
      return state.squares;
    };
    const BitGrid untiled = step(1, Isa::portable, 1);
    EXPECT_GT(untiled.count(), size.area() / 20);
    for (const unsigned threads : {1U, 5U}) EXPECT_TRUE(step(threads, GetParam(), 100) == untiled) << threads;
  }
}

TEST_P(KnightSteppers, OpenTheRightSquaresAtFarTimes) {
  Random random(8);
  for (int index = 0; index < 200; ++index) {
    const std::uint64_t time = kMaxTime - random.below(1'000'000);
    Problem problem = random_problem(random, {random.between(4, 32), random.between(4, 32)}, {10, 40}, time);
    for (std::uint64_t& period : problem.periods.values())
      if (random.chance(1, 3)) period = time / random.between(1, 4) + random.below(2) * random.below(2);
    for (std::uint64_t& period : problem.periods.values()) period = std::min(period, kMaxPeriod);

    BitGrid expected(problem.periods.size());
    for (const Cell cell : BitGrid(expected.size(), true).cells()) {
      const std::size_t colour = cell.row + cell.column + problem.start.row + problem.start.column;
      expected.set(cell, (colour + time) % 2 == 0 && time % problem.periods[cell] == 0);
    }
    const Board board(problem);
    for (const auto& stepper : {make_small_stepper(board, context()), make_wide_stepper(board, context())}) {
      Snapshot state{BitGrid(board.size(), true), time - 1};
      stepper->advance(state, time);
      ASSERT_EQ(state.squares.cells(), expected.cells()) << describe(problem);
    }
  }
}

}  // namespace
}  // namespace gridsmith::knight::testing
