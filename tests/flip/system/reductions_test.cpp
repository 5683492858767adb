// The rules that are reduced to other methods, against plain elimination and the general method.
#include <bitset>

#include "flip/solver/planner/plan.hpp"
#include "flip/system/engine.hpp"
#include "flip/system/grid_lines.hpp"
#include "oracles.hpp"
#include "support/isa.hpp"

namespace gridsmith::flip::oracle {
namespace {

constexpr std::size_t kMostPlainCells = 1280;
constexpr std::size_t kRoundsDivisor = kSanitized ? 16 : 1;

/// Of the differences between solutions, at two states.
std::size_t plain_nullity(const Game& game, bool same) {
  using Effect = std::bitset<kMostPlainCells>;
  std::vector<Effect> effects;
  for (std::size_t button = 0; button < game.changes.size(); ++button) {
    if (!game.is_button[button]) continue;
    effects.emplace_back();
    for (const Change& change : game.changes[button]) effects.back().set(change.light);
  }
  if (same) {
    effects.emplace_back();
    for (std::size_t light = 0; light < game.is_light.size(); ++light) effects.back()[light] = game.is_light[light];
  }
  std::size_t rank = 0;
  for (std::size_t light = 0; light < game.is_light.size(); ++light) {
    const auto pivot =
        std::find_if(effects.begin() + rank, effects.end(), [&](const Effect& row) { return row[light]; });
    if (pivot == effects.end()) continue;
    std::swap(*pivot, effects[rank++]);
    for (std::size_t row = rank; row < effects.size(); ++row)
      if (effects[row][light]) effects[row] ^= effects[rank - 1];
  }
  return effects.size() - rank;
}

bool are_independent(const std::vector<Values>& sets) {
  ButtonRule rule{sets.empty() ? 1 : sets[0].size(), {}};
  for (const Values& set : sets) {
    rule.buttons.emplace_back();
    for (std::size_t cell = 0; cell < set.size(); ++cell)
      if (set[cell] != 0) rule.buttons.back().push_back(cell);
  }
  return plain_nullity(Game(rule), false) == 0;
}

/// The same rule as a list of buttons, which no reduction takes.
System as_buttons(const Game& game) {
  std::vector<std::size_t> place(game.is_light.size());
  ButtonRule rule{0, {}, game.states};
  for (std::size_t light = 0; light < place.size(); ++light)
    if (game.is_light[light]) place[light] = rule.lights++;
  for (std::size_t button = 0; button < game.changes.size(); ++button) {
    if (!game.is_button[button]) continue;
    std::vector<std::size_t>& lights = rule.buttons.emplace_back();
    for (const Change& change : game.changes[button]) lights.insert(lights.end(), change.steps, place[change.light]);
  }
  return System(rule);
}

class Reductions : public testing::IsaTest {
 protected:
  BitGrid few_holes(Size size, std::size_t most) {
    BitGrid holes(size);
    for (std::size_t left = random_.below(std::min(most + 1, size.area())); left > 0; --left)
      holes.set(random_.cell(size));
    return holes;
  }

  void check_every_plan(const GridRule& rule, const Geometry& geometry) {
    const Game game(rule);
    const std::size_t nullity = plain_nullity(game, false);
    const Context own = context();
    for (const Plan& plan : plans_for(geometry)) {
      SCOPED_TRACE(std::string(plan.method->name) + (plan.transposed ? ", transposed" : ""));
      const bool solvable = random_.chance(1, 2);
      const Values lights = solvable ? game.solvable_board(random_) : game.random_board(random_);
      ValueGrid grid = ValueGrid::from_values(rule.size, 2, lights);
      grid.clear(rule.holes);
      const PlannedBoard board(plan, &grid.bits(), own);
      ASSERT_EQ(board.nullity(), nullity);
      const Decision decision = board.decide();
      const Values cells = ValueGrid(decision.cells).values();
      ASSERT_TRUE(decision.solvable ? game.reaches(lights, cells, All{}) : game.refutes(lights, cells, All{}));
      for (const Cell hole : geometry.holes) ASSERT_FALSE(decision.cells[hole]);
      if (!random_.chance(1, 4) || nullity > 40) continue;
      std::vector<Values> basis;
      for (const BitGrid& quiet : board.null_space()) {
        ASSERT_TRUE(game.reaches(game.dark(), basis.emplace_back(ValueGrid(quiet).values()), All{}));
        for (const Cell hole : geometry.holes) ASSERT_FALSE(quiet[hole]);
      }
      ASSERT_EQ(basis.size(), nullity);
      ASSERT_TRUE(are_independent(basis));
    }
  }

  /// Presses and proofs replay, and the count and the quiet patterns agree with the rule as buttons.
  void check_engine(const GridRule& rule, const Target& target) {
    const Game game(rule);
    const general::Engine engine(game.system, target);
    Values shifted = game.solvable_board(random_);
    for (std::size_t light = 0; light < shifted.size(); ++light)
      if (game.is_light[light]) shifted[light] = (shifted[light] + 1) % game.states;
    Values coarse = game.random_board(random_);
    for (std::uint8_t& light : coarse) light = light * (game.states % 3 == 0 ? 3 : 2) % game.states;
    for (const Values& lights : {game.solvable_board(random_), game.random_board(random_), shifted, coarse}) {
      const Outcome outcome = engine.decide(lights, context());
      ASSERT_TRUE(game.justifies(lights, outcome, target));
      ASSERT_EQ(engine.solve(lights, context()).has_value(), outcome.solvable);
    }
    const general::Engine plain(as_buttons(game), target);
    ASSERT_EQ(engine.solution_count(context()).factors, plain.solution_count(context()).factors);
    ASSERT_EQ(engine.nullity(context()), plain.nullity(context()));
    const std::vector<Values> patterns = engine.quiet_patterns(context());
    for (std::size_t index = 0; index < patterns.size(); index += 1 + patterns.size() / 3)
      ASSERT_TRUE(game.reaches(game.dark(), patterns[index], target));
  }

  Target either_target() { return random_.chance(1, 2) ? Target(Same{}) : Target(All{}); }

  Random random_{1 + static_cast<std::uint64_t>(GetParam())};
};
GRIDSMITH_ON_EVERY_ISA(Reductions);

TEST_P(Reductions, EveryPlanTakesHoles) {
  for (std::size_t round = 0; round < 1000 / kRoundsDivisor; ++round) {
    const std::size_t side = round % 100 == 0 ? 27 : 9;
    const Size size{random_.between(1, side), random_.between(1, side)};
    const Rules rules{random_.below(random_.between(2, 2 * side)), random_.chance(1, 4)};
    const GridRule rule{size, Diamond{rules.distance}, rules.torus, few_holes(size, round % 50 == 0 ? 70 : 10)};
    Geometry geometry = Geometry::of(size, rules);
    geometry.holes = rule.holes.cells();
    ASSERT_NO_FATAL_FAILURE(check_every_plan(rule, geometry)) << round;
  }
}

TEST_P(Reductions, PatternsMatchPlainElimination) {
  std::vector<Size> sizes;
  for (std::size_t rows = 1; rows <= 17; rows += kRoundsDivisor)
    for (std::size_t columns = 1; columns <= rows; ++columns) sizes.push_back({rows, columns});
  for (const std::size_t length : {63, 64, 65, 127, 128, 255, 256, 257, 319})
    sizes.push_back({length, random_.between(2, 4)});
  for (const Pattern pattern : {Pattern::x, Pattern::square, Pattern::neighbours, Pattern::lines})
    for (const Size size : sizes)
      for (const std::size_t most_holes : {0, 6}) {
        const GridRule rule{size, pattern, false, few_holes(size, most_holes)};
        ASSERT_NO_FATAL_FAILURE(check_every_plan(rule, {size, 1, false, pattern, rule.holes.cells()}))
            << static_cast<int>(pattern) << ", " << size.rows << "x" << size.columns;
      }
}

TEST_P(Reductions, BitsServeEitherTarget) {
  const Shape shapes[] = {Pattern::x,          stencil("111/111/111"), Pattern::neighbours,
                          Pattern::neighbours, Pattern::lines,         Diamond{1},
                          Diamond{6}};
  for (std::size_t round = 0; round < 60 / kRoundsDivisor; ++round) {
    const Size size{random_.between(17, 20), random_.between(16, 19)};
    const GridRule rule{size, shapes[round % std::size(shapes)], false, few_holes(size, 2)};
    ASSERT_TRUE(general::bit_method(System(rule), false));
    ASSERT_NO_FATAL_FAILURE(check_engine(rule, either_target())) << round;
  }
}

TEST_P(Reductions, WideDiamondsArePressedInCrosses) {
  const unsigned states[] = {3, 4, 5, 6, 9};
  for (std::size_t round = 0; round < 100 / kRoundsDivisor;) {
    const Size size{random_.between(7, round % 20 == 0 ? 45 : 12), random_.between(7, 11)};
    const GridRule rule{size, Diamond{random_.between(6, 24)}, false, few_holes(size, round % 2 * 12),
                        states[round % 5]};
    if (!general::equations_by_crosses(general::GridLines(rule, false))) continue;
    ASSERT_NO_FATAL_FAILURE(check_engine(rule, either_target())) << round;
    ++round;
  }
}

TEST_P(Reductions, StepsDivideByTheirCommonFactor) {
  const std::pair<unsigned, unsigned> rules[] = {{4, 2}, {6, 2}, {6, 3}, {8, 2}, {8, 4}, {9, 3}, {12, 6}, {36, 6}};
  for (std::size_t round = 0; round < 400 / kRoundsDivisor; ++round) {
    const auto [states, factor] = rules[round % std::size(rules)];
    Stencil shape = random_.chance(1, 3) ? stencil("010/111/010") : random_stencil({3, 3}, states / factor, random_);
    for (std::uint8_t& steps : shape.values()) steps *= factor;
    const Size size{random_.between(1, 5), random_.between(1, 5)};
    const GridRule rule{size, shape, random_.chance(1, 3), few_holes(size, 2), states};
    ASSERT_NO_FATAL_FAILURE(check_engine(rule, either_target())) << round;
    if (size.area() > 9 || rule.holes.count() != 0) continue;
    const Game game(rule);
    const Values lights = game.solvable_board(random_);
    const general::Engine engine(game.system, All{});
    const general::Engine plain(as_buttons(game), All{});
    ASSERT_EQ(engine.solve_fewest(lights, context())->total, plain.solve_fewest(lights, context())->total);
    ASSERT_EQ(engine.all_fewest(lights, context()), plain.all_fewest(lights, context()));
  }
}

}  // namespace
}  // namespace gridsmith::flip::oracle
