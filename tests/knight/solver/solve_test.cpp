#include <gtest/gtest.h>

#include <algorithm>
#include <limits>
#include <set>
#include <stdexcept>
#include <string>

#include "boards.hpp"
#include "knight/solver/planner.hpp"
#include "knight/solver/square_sets.hpp"
#include "knight/solver/stepping/stepper.hpp"
#include "support/isa.hpp"

namespace gridsmith::knight::testing {
namespace {

using Cells = std::vector<Cell>;

// Periods up to 100 and no pocket but two, far apart: too many chains to search, and too long to step.
Problem undecided_problem() {
  Random random(1);
  Problem problem = random_problem(random, {64, 64}, {0, 50}, kMaxTime);
  for (std::uint64_t& period : problem.periods.values()) period = 2 * period + 1;
  problem.start = {0, 0};
  for (const Cell cell : {Cell{0, 0}, Cell{1, 2}, Cell{63, 63}, Cell{62, 61}}) problem.periods[cell] = 1;
  for (const Cell cell : {Cell{2, 4}, Cell{3, 3}, Cell{61, 59}, Cell{60, 60}}) problem.periods[cell] = 2;
  return problem;
}

class KnightSolve : public gridsmith::testing::IsaTest {};
GRIDSMITH_ON_EVERY_ISA(KnightSolve);

TEST_P(KnightSolve, FollowsTheRules) {
  Random random(1);
  for (int index = 0; index < 600; ++index) {
    const Problem problem = varied_problem(random, index % 10 == 0 ? 60'000 : 5000);
    const Answer answer = solve(problem, context());
    ASSERT_TRUE(answer.proved() && !answer.method.empty()) << describe(problem);
    ASSERT_EQ(answer.certain.cells(), by_the_rules(problem).cells()) << answer.method << ' ' << describe(problem);
  }
}

TEST_P(KnightSolve, ProvesFarTimesTheSameWayEverywhere) {
  Random random(2);
  for (const Family family : {Family{0, 12}, Family{20, 30}, Family{15, 1000}, Family{30, 1'000'000'000}}) {
    for (int index = 0; index < 5; ++index) {
      Problem problem = random_problem(random, {30, 30}, family, kMaxTime - random.below(2));
      keep_alive(problem);
      const Answer answer = solve(problem, context(2));
      const Answer plain = solve(problem, Context({.threads = 1}, Isa::portable));
      ASSERT_TRUE(answer.proved()) << describe(problem);
      EXPECT_TRUE(answer.certain == plain.certain);
      EXPECT_EQ(answer.method, plain.method);
    }
  }
}

// The planner tries shortcuts only at times too far for the slow oracle, so here a stepper stands in for it.
void compare_with_stepping(int boards, std::uint64_t seed) {
  Random random(seed);
  std::set<std::string> methods;
  for (int index = 0; index < boards; ++index) {
    const Problem problem = varied_problem(random, 400'000);
    const Board board(problem);
    Snapshot state = starting_position(board);
    make_stepper(board, Context())->advance(state, problem.time);
    const Answer answer = solve(problem);
    ASSERT_TRUE(answer.proved()) << describe(problem);
    ASSERT_EQ(answer.certain.cells(), board.to_problem(state.squares).cells()) << answer.method << describe(problem);
    methods.insert(answer.method);
  }
  for (const char* name : {"stepping", "death", "bounds", "backward-search"})
    EXPECT_TRUE(methods.contains(name)) << name;
}

TEST(KnightPlanner, AgreesWithStepping) { compare_with_stepping(kSanitized ? 200 : 500, 1); }

// About half a minute.
TEST(KnightPlanner, DISABLED_AgreesWithSteppingAtLength) { compare_with_stepping(12'000, 2); }

TEST(KnightPlanner, ReachesPocketsThatOnlyLongChainsLeadTo) {
  Random random(0);
  Problem problem = random_problem(random, {100, 100}, {2, 100}, kMaxTime - random.below(1000));
  keep_alive(problem);
  const Answer answer = solve(problem, {.budget_seconds = 100});
  EXPECT_TRUE(answer.proved());
  EXPECT_EQ(answer.method, "beam-search");
}

// Too many chains lead to the far pocket, but none leaves the start's.
TEST(KnightPlanner, SearchesForwardsOutOfATrap) {
  Problem problem = undecided_problem();
  for (const Cell cell : BitGrid({6, 6}, true).cells())
    if (cell != Cell{0, 0} && cell != Cell{1, 2}) problem.periods[cell] = kMaxPeriod - 2;
  const Answer answer = solve(problem);
  EXPECT_EQ(answer.method, "forward-search");
  EXPECT_EQ(answer.certain.cells(), (Cells{{0, 0}}));
}

// Too many chains to search, but none can cross a wall whose periods all share a factor.
TEST(KnightPlanner, ProvesAWallByAModulus) {
  Problem problem = undecided_problem();
  for (const Cell cell : BitGrid({4, 64}, true).cells()) problem.periods[{cell.row + 30, cell.column}] *= 3;
  const Answer answer = solve(problem);
  EXPECT_EQ(answer.method, "modulus");
  EXPECT_TRUE((answer.certain[{0, 0}]));
  EXPECT_FALSE((answer.possible[{63, 63}]));
}

TEST(KnightAnswer, NamesItsProof) {
  EXPECT_EQ(solve(corridor({1, 1}, 0)).method, "stepping");
  EXPECT_EQ(solve(corridor({1, 1}, 100)).method, "stepping");
  EXPECT_EQ(solve(corridor({4, 1, 4}, kMaxTime)).method, "death");
  EXPECT_EQ(solve(corridor({1, 1, 1009 * 1013, 1}, kMaxTime)).method, "bounds");
  EXPECT_EQ(solve(corridor({1, 1, 3000, 3003, 1, 1}, kMaxTime)).method, "backward-search");
}

// More pockets on both sides of a wall than the searches can visit before the set repeats.
TEST(KnightAnswer, ComesFromACycleWhenThatIsSoonest) {
  Problem problem{Grid<std::uint64_t>({60, 60}, 1), {0, 0}, 600};
  for (const Cell cell : BitGrid({4, 60}, true).cells()) problem.periods[{cell.row + 30, cell.column}] = 3;
  const BitGrid expected = by_the_rules(problem);
  problem.time = kMaxTime / 6 * 6;
  const Answer answer = solve(problem);
  EXPECT_EQ(answer.method, "cycle");
  EXPECT_EQ(answer.certain.cells(), expected.cells());
}

TEST(KnightAnswer, IsTheStartAtTimeZeroAndEmptyWithoutAMove) {
  EXPECT_EQ(solve(corridor({7}, 0)).certain.cells(), (Cells{{0, 0}}));
  EXPECT_EQ(solve(corridor({1}, 1)).certain.cells(), Cells{});
  Problem problem = corridor({1, 1, 1}, kMaxTime);
  problem.leap = {std::numeric_limits<std::size_t>::max(), 1};
  EXPECT_EQ(solve(problem).certain.cells(), Cells{});
}

// Gates of periods K and K - 1 first open one after the other at second K (K - 2).
TEST(KnightAnswer, TurnsOnTheVerySecondThatAFarPocketIsReached) {
  constexpr std::uint64_t kGate = 999'999'998;
  constexpr std::uint64_t kArrival = (kGate - 1) * kGate - kGate + 2;
  static_assert((kArrival - 2) % kGate == 0 && (kArrival - 1) % (kGate - 1) == 0);
  const auto squares_at = [&](std::uint64_t time) {
    const Answer answer = solve(corridor({1, 1, kGate, kGate - 1, 1, 1}, time));
    EXPECT_TRUE(answer.proved());
    return answer.certain.cells();
  };
  EXPECT_EQ(squares_at(kArrival - 3), (Cells{{0, 1}}));
  EXPECT_EQ(squares_at(kArrival - 2), (Cells{{0, 0}, {0, 2}}));
  EXPECT_EQ(squares_at(kArrival - 1), (Cells{{0, 1}, {0, 3}}));
  EXPECT_EQ(squares_at(kArrival), (Cells{{0, 0}, {0, 4}}));
  EXPECT_EQ(squares_at(kMaxTime - 1), (Cells{{0, 1}, {0, 5}}));
}

TEST(KnightAnswer, IgnoresAChainThatOpensOnlyAfterTheProductOverflows) {
  constexpr std::uint64_t kGate = (std::uint64_t{1} << 32) + 2;
  const Answer answer = solve(corridor({1, 1, kGate, kGate - 1, 1, 1}, kMaxTime));
  EXPECT_TRUE(answer.proved());
  EXPECT_EQ(answer.certain.cells(), (Cells{{0, 0}}));
}

TEST(KnightBudget, LeavesBoundsAndNoMethod) {
  const Answer answer = solve(undecided_problem(), {.budget_seconds = 0.05});
  EXPECT_FALSE(answer.proved());
  EXPECT_EQ(answer.method, "");
  EXPECT_TRUE((answer.certain[{0, 0}]));
  EXPECT_FALSE((answer.certain[{63, 63}]));
  EXPECT_TRUE((answer.possible[{63, 63}]));
  EXPECT_LT(answer.possible.count(), 20U);
}

TEST(KnightBudget, OfZeroStillGivesTrueBounds) {
  Random random(3);
  int unproved = 0;
  for (int index = 0; index < 400; ++index) {
    const Problem problem = varied_problem(random, 10'000);
    const BitGrid truth = by_the_rules(problem);
    const Answer answer = solve(problem, {.budget_seconds = 0});
    BitGrid too_many = answer.certain, missed = truth;
    subtract(too_many, truth);
    subtract(missed, answer.possible);
    ASSERT_TRUE(is_empty(too_many) && is_empty(missed)) << describe(problem);
    ASSERT_EQ(answer.method.empty(), !answer.proved());
    unproved += answer.proved() ? 0 : 1;
  }
  EXPECT_GT(unproved, 10);
}

TEST(KnightProgress, CanCancel) {
  int calls = 0;
  const auto cancel_later = [&](std::string_view, double) {
    if (++calls == 8) throw std::domain_error("enough");
  };
  EXPECT_THROW((void)solve(undecided_problem(), {.on_progress = cancel_later}), std::domain_error);
}

TEST(KnightProblem, IsRefusedWhenItMakesNoSenseOrIsPastALimit) {
  const auto changed = [](auto change) {
    Problem problem = corridor({1, 1}, 5);
    change(problem);
    return problem;
  };
  EXPECT_THROW((void)solve(Problem{}), ArgumentError);
  EXPECT_THROW((void)solve(corridor({1, 0}, 5)), ArgumentError);
  EXPECT_THROW((void)solve(changed([](Problem& problem) { problem.start = {0, 2}; })), ArgumentError);
  EXPECT_THROW((void)solve(changed([](Problem& problem) { problem.leap = {0, 0}; })), ArgumentError);
  EXPECT_THROW((void)solve(corridor({1, kMaxPeriod + 1}, 5)), LimitError);
  EXPECT_THROW((void)solve(corridor({1, 1}, kMaxTime + 1)), LimitError);
  EXPECT_THROW((void)solve(corridor(std::vector<std::uint64_t>(kMaxSide + 1, 1), 5)), LimitError);
}

}  // namespace
}  // namespace gridsmith::knight::testing
