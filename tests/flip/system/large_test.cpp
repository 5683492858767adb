// Boards too large to search: against M4RI and FLINT, and by replaying presses and proofs.
#include <algorithm>
#include <numeric>

#include "flip/system/engine.hpp"
#include "oracles.hpp"
#include "support/isa.hpp"

// These two define macros with common names, so they come last.
#include <flint/nmod_mat.h>
#include <m4ri/m4ri.h>

namespace gridsmith::flip::oracle {
namespace {

using general::Engine;

std::size_t real_buttons(const Game& game) { return std::count(game.is_button.begin(), game.is_button.end(), true); }

std::size_t m4ri_nullity(const Game& game) {
  mzd_t* matrix = mzd_init(game.changes.size(), game.is_light.size());
  for (std::size_t button = 0; button < game.changes.size(); ++button)
    for (const Change& change : game.changes[button]) mzd_write_bit(matrix, button, change.light, 1);
  const std::size_t rank = mzd_echelonize(matrix, 0);
  mzd_free(matrix);
  return real_buttons(game) - rank;
}

/// The number of sets of presses over the number of their effects, which the pivots of Howell's form give.
std::vector<Count::Power> flint_count(const Game& game) {
  const long side = std::max(game.changes.size(), game.is_light.size());
  nmod_mat_t matrix;
  nmod_mat_init(matrix, side, side, game.states);
  for (std::size_t button = 0; button < game.changes.size(); ++button)
    for (const Change& change : game.changes[button]) nmod_mat_entry(matrix, button, change.light) = change.steps;
  std::map<std::uint64_t, long> exponents;
  const auto multiply = [&](unsigned number, long times) {
    for (unsigned prime = 2; number > 1; ++prime)
      for (; number % prime == 0; number /= prime) exponents[prime] += times;
  };
  multiply(game.states, real_buttons(game));
  const long rank = nmod_mat_howell_form(matrix);
  for (long row = 0, column = 0; row < rank; ++row) {
    while (nmod_mat_entry(matrix, row, column) == 0) ++column;
    multiply(game.states / nmod_mat_entry(matrix, row, column), -1);
  }
  nmod_mat_clear(matrix);
  std::vector<Count::Power> factors;
  for (const auto& [prime, exponent] : exponents)
    if (exponent != 0) factors.push_back({prime, static_cast<std::uint64_t>(exponent)});
  return factors;
}

class Large : public testing::IsaTest {
 protected:
  /// Also that the answers are those of the portable kernels on one thread.
  void check_answers(const Game& game) {
    for (const Target& target : {Target(All{}), Target(Same{})}) {
      const Engine engine(game.system, target);
      const Engine plain(game.system, target);
      for (const Values& lights : {game.solvable_board(random_), game.random_board(random_), nearly_solvable(game)}) {
        const Outcome outcome = engine.decide(lights, context(3));
        ASSERT_TRUE(game.justifies(lights, outcome, target));
        const Outcome other = plain.decide(lights, Context({.threads = 1}, Isa::portable));
        ASSERT_EQ(outcome.presses, other.presses);
        ASSERT_EQ(outcome.weights, other.weights);
      }
      if (std::holds_alternative<Same>(target)) continue;
      const std::vector<Values> patterns = engine.quiet_patterns(context(3));
      for (std::size_t index = 0; index < patterns.size(); index += 1 + patterns.size() / 20) {
        ASSERT_GT(total(patterns[index]), 0U);
        ASSERT_TRUE(game.reaches(game.dark(), patterns[index], All{}));
      }
    }
  }

  /// Its fault shows late, and by a multiple of a prime, so its proof runs back through every stage.
  Values nearly_solvable(const Game& game) {
    Values lights = game.solvable_board(random_);
    for (std::size_t light = lights.size() - lights.size() / 10; light < lights.size(); ++light)
      if (game.is_light[light])
        lights[light] = (lights[light] + (game.states % 4 == 0 ? game.states / 2 : 1)) % game.states;
    return lights;
  }

  void check_with_peer(const Game& game) {
    ASSERT_NO_FATAL_FAILURE(check_answers(game));
    const Engine engine(game.system, All{});
    if (game.states == 2) {
      ASSERT_EQ(engine.nullity(context()), m4ri_nullity(game));
    } else {
      ASSERT_EQ(engine.count(game.dark(), context()).factors, flint_count(game));
    }
  }

  Random random_{1};
};
GRIDSMITH_ON_EVERY_ISA(Large);

TEST_P(Large, TwoStatesAgreeWithM4riOnGrids) {
  for (const Pattern pattern : kEveryPattern)
    for (const Size size : {Size{31, 33}, Size{64, 17}, Size{29, 29}}) {
      GridRule rule{size, pattern, random_.chance(1, 2), random_.bits(size, random_.below(2), 10)};
      ASSERT_NO_FATAL_FAILURE(check_with_peer(Game(rule))) << static_cast<int>(pattern) << ", " << size.rows;
    }
}

// Dense buttons leave nearly a lane for each, so these cross every word, vector and strip.
TEST_P(Large, TwoStatesAgreeWithM4riAtEveryBoundary) {
  for (const std::size_t buttons : {63, 64, 65, 127, 128, 129, 255, 256, 257, 511, 512, 513, 1023, 1024, 1025, 1026}) {
    ButtonRule rule = random_buttons(buttons / 8, buttons, 9, 2, random_);
    rule.lights += 1;
    for (std::vector<std::size_t>& button : rule.buttons) button.push_back(rule.lights - 1);
    ASSERT_NO_FATAL_FAILURE(check_with_peer(Game(rule))) << buttons;
    if (buttons < 300) {
      ASSERT_NO_FATAL_FAILURE(check_with_peer(Game(random_buttons(buttons, buttons, buttons, 2, random_)))) << buttons;
    }
  }
}

TEST_P(Large, MoreStatesAgreeWithFlintAtEveryBoundary) {
  const unsigned states[] = {3, 4, 5, 6, 7, 8, 9, 12, 16, 27, 128, 251, 255};
  std::size_t round = 0;
  for (const std::size_t buttons : {15, 16, 17, 31, 32, 33, 63, 64, 65, 66, 127, 128, 129, 130})
    for (const std::size_t lights : {buttons - 3, buttons, buttons + 3}) {
      const Game game(random_buttons(lights, buttons, 2 * lights, states[round++ % std::size(states)], random_));
      ASSERT_NO_FATAL_FAILURE(check_with_peer(game)) << game.states << " states, " << lights << "x" << buttons;
    }
}

TEST_P(Large, MoreStatesAgreeWithFlintOnGrids) {
  for (const unsigned states : {3, 4, 6, 8, 9, 12, 255}) {
    std::vector<Shape> shapes{Diamond{2}, random_stencil({3, 3}, states, random_), Pattern::lines, Pattern::plus};
    for (const Shape& shape : shapes) {
      const Size size{random_.between(9, 11), random_.between(9, 11)};
      const GridRule rule{size, shape, random_.chance(1, 2), random_.bits(size, random_.below(2), 10), states};
      ASSERT_NO_FATAL_FAILURE(check_with_peer(Game(rule))) << states << ", shape " << &shape - shapes.data();
    }
  }
}

// These are wide enough to be written in running sums. The lopsided one can miss the board on either side.
TEST_P(Large, WideShapesAgreeWithPeers) {
  Stencil slope({9, 21});
  for (std::size_t row = 0; row < 9; ++row)
    for (std::size_t column = 0; column < 10; ++column) slope[{row, row + column + row / 3}] = 1 + row % 3 * 2;
  for (const unsigned states : {2, 3, 4, 6})
    for (const Shape& shape : std::vector<Shape>{Diamond{6}, Diamond{8}, Diamond{40}, slope, Stencil({9, 9}, 1)})
      for (const bool torus : {false, true}) {
        if (kSanitized && !random_.chance(1, 8)) continue;
        const Size size{random_.between(11, 13), random_.between(10, 12)};
        const GridRule rule{size, shape, torus, random_.bits(size, states == 2 ? 1 : random_.below(2), 10), states};
        ASSERT_NO_FATAL_FAILURE(check_with_peer(Game(rule))) << states << ", shape " << shape.index() << ", " << torus;
      }
}

TEST_P(Large, ManyHolesAgreeWithM4riOverSeveralStages) {
  const Size size{130, kSanitized ? 40U : 70U};
  check_with_peer(Game(GridRule{size, Pattern::plus, false, random_.bits(size, 1, 5)}));
}

// No step of this pattern is a unit modulo 2, so every light is a check, and modulo 4 they are all deferred.
TEST_P(Large, DeferredChecksAgreeWithFlint) {
  if (kSanitized) GTEST_SKIP() << "too slow under sanitizers";
  const Size size{60, 7};
  // As buttons, since the steps of a grid would be halved.
  ButtonRule rule{size.area(), {}, 4};
  for (const std::vector<Change>& changes :
       Game(GridRule{size, stencil("020/222/020"), false, random_.bits(size, 1, 10), 4}).changes) {
    std::vector<std::size_t>& lights = rule.buttons.emplace_back();
    for (const Change& change : changes) lights.insert(lights.end(), change.steps, change.light);
  }
  check_with_peer(Game(rule));
}

TEST_P(Large, AnswersHoldOverSeveralStages) {
  for (const unsigned states : {3, 4, 9, 24}) {
    const Size size{kSanitized ? 90U : 150U, 40};
    const Game holed(GridRule{size, Pattern::plus, states == 9, random_.bits(size, 1, 5), states});
    ASSERT_NO_FATAL_FAILURE(check_answers(holed)) << states;
    ASSERT_NO_FATAL_FAILURE(check_answers(Game(GridRule{{20, 60}, stencil("110/011/260"), false, {}, states})))
        << states;
  }
}

TEST_P(Large, AnswersHoldWithFarMoreLightsOrButtons) {
  for (const unsigned states : {2, 12}) {
    ASSERT_NO_FATAL_FAILURE(check_answers(Game(random_buttons(2000, 8, 900, states, random_))));
    ASSERT_NO_FATAL_FAILURE(check_answers(Game(random_buttons(10, 1500, 3, states, random_))));
    ASSERT_NO_FATAL_FAILURE(check_answers(Game(random_buttons(1200, 2600, 1, states, random_))));
    ASSERT_NO_FATAL_FAILURE(check_answers(Game(random_buttons(2000, 2000, 4, states, random_))));
  }
}

}  // namespace
}  // namespace gridsmith::flip::oracle
