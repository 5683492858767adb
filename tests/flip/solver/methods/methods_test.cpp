#include <algorithm>
#include <set>

#include "core/random.hpp"
#include "flip/solver/solver.hpp"
#include "oracles.hpp"
#include "support/isa.hpp"

namespace gridsmith::flip {
namespace {

#ifdef GRIDSMITH_SANITIZED
constexpr std::size_t kThinning = 4;
#else
constexpr std::size_t kThinning = 1;
#endif

struct Checks {
  /// Plans forecast to take longer are left out. The first is always run.
  double nanoseconds = 1e7;
  bool null_space = false;
  Context context = Context({.threads = 1});
};

/// Every plan must give the nullity, and an answer that replays for a random board and for a solvable one.
/// With no verdict from an oracle, the plans must agree with each other.
void expect_plans_agree(const Problem& problem, std::optional<Verdict> verdict, const Checks& checks, Random& random) {
  const Size size = problem.lights.size();
  const Problem solvable = {replay(random.bits(size), problem.rules), problem.rules};
  const std::vector<Plan> plans = plans_for(Geometry::of(size, problem.rules));
  ASSERT_FALSE(plans.empty());
  for (const Plan& plan : plans) {
    if (&plan != plans.data() && plan.forecast.nanoseconds > checks.nanoseconds) break;
    SCOPED_TRACE(describe(size, problem.rules) + " by " + describe(plan));
    const PlannedBoard board(plan, &problem.lights, checks.context);
    const Decision decision = board.decide();
    if (!verdict) verdict = {board.nullity(), decision.solvable};
    ASSERT_EQ(board.nullity(), verdict->nullity);
    ASSERT_EQ(decision.solvable, verdict->solvable);
    ASSERT_TRUE(holds(decision, problem));
    BitGrid spent = problem.lights;
    ASSERT_TRUE(plan.method != &kFibonacciMethod ||
                PlannedBoard(plan, &spent, checks.context).solve_over(spent) == board.solve());
    if (checks.null_space) {
      ASSERT_TRUE(
          is_quiet_basis(PlannedBoard(plan, nullptr, checks.context).null_space(), verdict->nullity, problem.rules));
    }
    if (decision.solvable) continue;
    const Decision presses = PlannedBoard(plan, &solvable.lights, checks.context).decide();
    ASSERT_TRUE(presses.solvable);
    ASSERT_TRUE(holds(presses, solvable));
  }
}

void expect_plans_match_both_oracles(Size size, const Rules& rules, const Checks& checks, Random& random) {
  const Problem problem = {random.bits(size), rules};
  const Verdict verdict = plain_verdict(problem);
  ASSERT_EQ(m4ri_verdict(problem), verdict) << describe(size, rules);
  expect_plans_agree(problem, verdict, checks, random);
}

/// The slowest reading of the rules: a bit mask of the cells that each press reaches.
std::vector<unsigned> flips_of_every_press_set(Size size, const Rules& rules) {
  const auto gap = [&](std::size_t from, std::size_t to, std::size_t side) {
    const std::size_t forward = (to + side - from) % side;
    return rules.torus ? std::min(forward, side - forward) : std::max(from, to) - std::min(from, to);
  };
  std::vector<unsigned> flips(std::size_t{1} << size.area());
  for (unsigned presses = 0; presses < flips.size(); ++presses)
    for (std::size_t press = 0; press < size.area(); ++press)
      for (std::size_t cell = 0; cell < size.area(); ++cell)
        if (gap(press / size.columns, cell / size.columns, size.rows) +
                gap(press % size.columns, cell % size.columns, size.columns) <=
            rules.distance)
          flips[presses] ^= (presses >> press & 1) << cell;
  return flips;
}

void expect_every_board_matches_brute_force(Size size, const Rules& rules) {
  const auto grid_of = [&](unsigned mask) {
    BitGrid grid(size);
    for (std::size_t cell = 0; cell < size.area(); ++cell)
      grid.set({cell / size.columns, cell % size.columns}, (mask >> cell & 1) != 0);
    return grid;
  };
  const std::vector<unsigned> flips = flips_of_every_press_set(size, rules);
  ASSERT_EQ(std::ranges::count(flips, 0U), 1 << nullity(size, rules));
  const std::set<unsigned> solvable(flips.begin(), flips.end());
  for (unsigned mask = 0; mask < flips.size(); ++mask) {
    const Problem problem = {grid_of(mask), rules};
    ASSERT_EQ(replay(problem.lights, rules), grid_of(flips[mask]));
    const Decision decision = decide(problem);
    ASSERT_EQ(decision.solvable, solvable.contains(mask)) << mask;
    ASSERT_TRUE(holds(decision, problem)) << mask;
    BitGrid lights = problem.lights;
    const Context context(Options{});
    ASSERT_EQ(reduce(Geometry::of(lights.size(), problem.rules), &lights, context).solve_over(lights), solve(problem));
    ASSERT_EQ(solve(problem), decision.solvable ? std::optional(decision.cells) : std::nullopt);
  }
}

TEST(FlipMethods, EveryBoardUpTo3x3MatchesBruteForce) {
  for (const bool torus : {false, true})
    for (std::size_t rows = 1; rows <= 3; ++rows)
      for (std::size_t columns = 1; columns <= 3; ++columns)
        for (std::uint64_t distance = 0; distance <= rows + columns; ++distance) {
          SCOPED_TRACE(describe({rows, columns}, {distance, torus}));
          expect_every_board_matches_brute_force({rows, columns}, {distance, torus});
        }
}

TEST(FlipMethods, EverySquareUpTo20AtEveryDistance) {
  Random random(1);
  for (const bool torus : {false, true})
    for (std::size_t side = 20; side > 0; side -= kThinning)
      for (std::uint64_t distance = 0; distance <= (torus ? side + 1 : 2 * side); ++distance)
        expect_plans_match_both_oracles({side, side}, {distance, torus}, {.null_space = side <= 10}, random);
}

TEST(FlipMethods, EverySmallRectangleAtEveryDistance) {
  Random random(2);
  for (const bool torus : {false, true})
    for (std::size_t rows = 1; rows <= 11; rows += kThinning)
      for (std::size_t columns = 1; columns < rows; ++columns)
        for (std::uint64_t distance = 0; distance < rows + columns; ++distance)
          expect_plans_match_both_oracles({rows, columns}, {distance, torus}, {.null_space = rows <= 8}, random);
}

class FlipMethodsByIsa : public testing::IsaTest {};
GRIDSMITH_ON_EVERY_ISA(FlipMethodsByIsa);

TEST_P(FlipMethodsByIsa, NarrowBoardsRoundWordAndVectorLengthsMatchM4ri) {
  Random random(3 + static_cast<std::uint64_t>(GetParam()));
  for (const std::size_t length : {63, 64, 65, 127, 128, 129, 255, 256, 257, 1023, 1024, 1025})
    for (std::size_t round = 0; round < (length < 1000 ? 8 : 4) / kThinning; ++round) {
      const Size size = {length, random.between(1, std::max<std::size_t>(2, 900 / length))};
      const Rules rules = {random.between(1, round % 4 < 2 ? length + 4 : 6), random.chance(1, 3)};
      const Problem problem = {random.bits(size), rules};
      expect_plans_agree(problem, m4ri_verdict(problem), {.null_space = length < 66 && round < 2, .context = context()},
                         random);
    }
}

TEST_P(FlipMethodsByIsa, LargeBoardsReplayAndAgree) {
  Random random(6 + static_cast<std::uint64_t>(GetParam()));
  for (const std::size_t side : {63, 64, 65, 255, 256, 257, 1023, 1024, 1025})
    for (const bool torus : {false, true}) {
      const std::uint64_t far = side < 100 ? side : side < 1000 && !torus ? 150 : 2;
      for (const std::uint64_t distance : {std::uint64_t{1}, random.between(2, far)}) {
        if (!random.chance(1, kThinning * (side < 1000 ? 1 : 2))) continue;
        const Size size = {side + random.below(3), side};
        expect_plans_agree({random.bits(size), {distance, torus}}, {}, {.nanoseconds = 2e7, .context = context(2)},
                           random);
      }
    }
}

TEST(FlipMethods, SquaresRound64MatchM4ri) {
  Random random(9);
  for (const auto& [side, rules] : std::vector<std::pair<std::size_t, Rules>>{
           {63, {21}}, {64, {9}}, {65, {40}}, {64, {70}}, {63, {5, true}}, {64, {3, true}}, {65, {45, true}}}) {
    const Problem problem = {random.bits({side, side}), rules};
    expect_plans_agree(problem, m4ri_verdict(problem), {.nanoseconds = 2e7}, random);
  }
}

// These have several tiles of remainder cells, or classes of blocks that are thinned.
TEST(FlipMethods, ChasingAndSylvesterAgreeWhereTheNullityIsLarge) {
  Random random(11);
  for (const auto& [size, distance] :
       std::vector<std::pair<Size, std::uint64_t>>{{{120, 120}, 40}, {{511, 63}, 8}, {{70, 600}, 24}})
    expect_plans_agree({random.bits(size), {distance}}, {}, {.nanoseconds = 1e8}, random);
}

/// A distance near a side or an odd fraction of it, where a good share of the cells is the nullity.
std::uint64_t resonant_distance(std::size_t side, Random& random) {
  const std::size_t fraction = 2 * random.below(4) + 1;
  return std::max<std::size_t>(side / fraction, 4) - random.below(4);
}

void expect_resonant_boards_match_m4ri(std::size_t boards, std::size_t largest_side, const Context& context,
                                       Random& random) {
  for (std::size_t board = 0; board < boards && !::testing::Test::HasFailure(); ++board) {
    const std::size_t rows = random.between(20, largest_side);
    const Size size = {rows, random.chance(1, 2) ? rows : random.between(20, largest_side)};
    const Problem problem = {random.bits(size), {resonant_distance(rows, random)}};
    expect_plans_agree(problem, m4ri_verdict(problem), {.context = context}, random);
  }
}

TEST_P(FlipMethodsByIsa, BoardsOfLargeNullityMatchM4ri) {
  Random random(12 + static_cast<std::uint64_t>(GetParam()));
  expect_resonant_boards_match_m4ri(20 / kThinning, 40, context(), random);
}

TEST_P(FlipMethodsByIsa, DISABLED_ManyBoardsOfLargeNullityMatchM4ri) {
  Random random(15 + static_cast<std::uint64_t>(GetParam()));
  expect_resonant_boards_match_m4ri(400, 48, context(), random);
}

// About half a minute. Run it with --gtest_also_run_disabled_tests.
TEST(FlipMethods, DISABLED_ManyRandomShapesMatchM4ri) {
  Random random(10);
  for (int round = 0; round < 2000 && !HasFailure(); ++round) {
    const std::size_t columns = random.between(1, 70);
    const Size size = {random.between(1, std::min<std::size_t>(200, 2500 / columns)), columns};
    const Rules rules = {random.below(random.between(2, size.rows + size.columns)), random.chance(1, 3)};
    const Problem problem = {random.bits(size), rules};
    expect_plans_agree(problem, m4ri_verdict(problem), {.null_space = size.area() < 300}, random);
  }
}

}  // namespace
}  // namespace gridsmith::flip
