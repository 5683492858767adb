#include <gmock/gmock.h>

#include <limits>
#include <stdexcept>
#include <thread>

#include "core/random.hpp"
#include "flip/solver/solver.hpp"
#include "oracles.hpp"
#include "support/isa.hpp"
#include "unreduced_system.hpp"

namespace gridsmith::flip {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

/// A board too large for `replay`, checked by the definition at a sample of its cells.
void expect_replays_at_samples(const Decision& decision, const Problem& problem, Random& random) {
  const std::vector<Cell> cells = decision.cells.cells();
  const Size size = problem.lights.size();
  const bool torus = problem.rules.torus;
  for (int sample = 0; sample < 40; ++sample) {
    const Cell cell = random.cell(size);
    bool flipped = false;
    for (const Cell press : cells)
      flipped ^= gap(cell.row, press.row, size.rows, torus) + gap(cell.column, press.column, size.columns, torus) <=
                 problem.rules.distance;
    ASSERT_EQ(flipped, decision.solvable && problem.lights[cell]);
  }
  if (decision.solvable) return;
  EXPECT_EQ(std::ranges::count_if(cells, [&](Cell cell) { return problem.lights[cell]; }) % 2, 1);
}

TEST(FlipLimits, RejectsEmptyAndOversizedBoards) {
  EXPECT_THROW((void)solve({BitGrid({0, 3})}), ArgumentError);
  EXPECT_THROW((void)decide({BitGrid({3, 0})}), ArgumentError);
  EXPECT_THROW((void)nullity({kMaxSide + 1, 1}, {}), LimitError);
  EXPECT_THROW((void)null_space({1, kMaxSide + 1}, {}), LimitError);
}

TEST(FlipLimits, RefusesWhatCannotFitWithTheEstimate) {
  const auto with_estimate = ThrowsMessage<LimitError>(HasSubstr("needs about"));
  EXPECT_THAT([] { (void)nullity({kMaxSide, kMaxSide}, {20'000, true}); }, with_estimate);
  EXPECT_THAT([] { (void)null_space({kMaxSide, kMaxSide}, {100'000}); }, with_estimate);
}

TEST(FlipLimits, TheLargestDistanceReachesEverything) {
  for (const bool torus : {false, true}) {
    const Rules rules = {std::numeric_limits<std::uint64_t>::max(), torus};
    EXPECT_EQ(nullity({kMaxSide, kMaxSide}, rules), kMaxSide * kMaxSide - 1);
    Problem problem = {BitGrid({70, 130}, true), rules};
    EXPECT_EQ(solve(problem).value().count(), 1);
    problem.lights.flip({69, 129});
    const Decision decision = decide(problem);
    EXPECT_TRUE(holds(decision, problem));
    EXPECT_EQ(decision.cells.count(), 2);
  }
}

TEST(FlipLimits, SolvesTheLongestNarrowBoards) {
  Random random(1);
  for (const Size size : {Size{1, kMaxSide}, Size{kMaxSide, 3}})
    for (const Rules rules : {Rules{1}, {7}, {3000}, {20'000}, {65'535}, {65'536}, {1, true}, {20'000, true}}) {
      SCOPED_TRACE(describe(size, rules));
      const Problem noise = {random.bits(size), rules};
      expect_replays_at_samples(decide(noise), noise, random);
      // The diagonal of a symmetric matrix over GF(2) is always in its range.
      const Problem all_lit = {BitGrid(size, true), rules};
      const Decision decision = decide(all_lit);
      EXPECT_TRUE(decision.solvable);
      expect_replays_at_samples(decision, all_lit, random);
    }
}

/// A board that the planner must give to `method`, so that the test goes on covering it.
Problem problem_for(std::string_view method, BitGrid lights, const Rules& rules) {
  EXPECT_EQ(plans_for(Geometry::of(lights.size(), rules)).front().method->name, method)
      << describe(lights.size(), rules);
  return {std::move(lights), rules};
}

class FlipLimitsByIsa : public testing::IsaTest {};
GRIDSMITH_ON_EVERY_ISA(FlipLimitsByIsa);

// The last three boards are just large enough for threads.
TEST_P(FlipLimitsByIsa, ThreadsAndInstructionSetsChangeNothing) {
  Random random(2);
  for (const Problem& problem :
       {problem_for("fibonacci", random.bits({899, 899}), {1}), problem_for("chase", random.bits({450, 450}), {4}),
        problem_for("sylvester", random.bits({450, 450}), {30}),
        problem_for("torus", random.bits({400, 400}), {55, true})}) {
    SCOPED_TRACE(describe(problem.lights.size(), problem.rules));
    const Decision expected = decide(problem, Context({.threads = 1}, Isa::portable));
    EXPECT_TRUE(holds(expected, problem));
    EXPECT_TRUE(decide(problem, context(3)).cells == expected.cells);
  }
}

std::vector<Problem> long_jobs() {
  return {problem_for("fibonacci", BitGrid({17'000, 17'000}), {1}), problem_for("chase", BitGrid({4000, 500}), {4}),
          problem_for("sylvester", BitGrid({600, 600}), {200}), problem_for("torus", BitGrid({600, 600}), {200, true}),
          problem_for("band", BitGrid({kMaxSide, 6}), {6000})};
}

TEST(FlipLimits, LongJobsStopWhenTheBudgetRunsOut) {
  for (const Problem& problem : long_jobs())
    EXPECT_THROW((void)solve(problem, {.budget_seconds = 0}), BudgetError)
        << describe(problem.lights.size(), problem.rules);
}

TEST(FlipLimits, LongJobsReportOnTheCallingThreadAndCanBeCancelled) {
  const std::thread::id caller = std::this_thread::get_id();
  const auto cancel = [&](std::string_view stage, double /*fraction*/) {
    EXPECT_FALSE(stage.empty());
    EXPECT_EQ(std::this_thread::get_id(), caller);
    throw std::domain_error("cancelled");
  };
  for (const Problem& problem : long_jobs())
    EXPECT_THROW((void)solve(problem, {.threads = 2, .on_progress = cancel}), std::domain_error)
        << describe(problem.lights.size(), problem.rules);
}

}  // namespace
}  // namespace gridsmith::flip
