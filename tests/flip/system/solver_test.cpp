// Batches, the choice of method, arguments and limits.
#include <gmock/gmock.h>

#include <algorithm>

#include "oracles.hpp"

// This defines macros with common names, so it comes last.
#include <flint/fmpz.h>

namespace gridsmith::flip::oracle {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

void check_batch(const Game& game, const Target& target, std::size_t count, Random& random) {
  std::vector<Values> boards;
  Values joined;
  for (std::size_t index = 0; index < count; ++index) {
    boards.push_back(random.chance(1, 3) ? game.random_board(random) : game.solvable_board(random));
    for (std::size_t light = 0; light < game.is_light.size(); ++light)
      joined.push_back(game.is_light[light] ? boards.back()[light] : 255);
  }
  const Solver solver(game.system, target);
  const std::size_t buttons = game.changes.size();
  for (const bool fewest : {false, true}) {
    const Batch batch = solver.solve_many(joined, fewest, {.threads = 3});
    ASSERT_EQ(batch.proved, Values(count, 1));
    ASSERT_EQ(batch.presses.size(), count * buttons);
    ASSERT_EQ(batch.presses, solver.solve_many(joined, fewest, {.threads = 1}).presses);
    for (std::size_t index = 0; index < count; index += 1 + index / 20) {
      const Values presses(batch.presses.begin() + index * buttons, batch.presses.begin() + (index + 1) * buttons);
      const std::optional<Shortest> shortest = solver.solve_fewest(boards[index]);
      ASSERT_EQ(batch.solvable[index], shortest.has_value());
      ASSERT_TRUE(shortest ? game.reaches(boards[index], presses, target) : total(presses) == 0);
      if (shortest && fewest) {
        ASSERT_EQ(total(presses), shortest->total);
      }
    }
  }
}

TEST(Batches, AgreeWithSingleCallsAtEveryBoundaryOfAWord) {
  Random random(1);
  for (const std::size_t lights : {1, 7, 8, 9, 25, 56, 57, 63, 64, 65, 129})
    for (const std::size_t buttons : {std::size_t{1}, lights - 1, lights, lights + 1, lights + 7})
      for (const unsigned states : {2, 3}) {
        const Game game(random_buttons(lights, buttons, 5, states, random));
        const Target target = random.chance(1, 2) ? Target(Same{}) : game.solvable_board(random);
        ASSERT_NO_FATAL_FAILURE(check_batch(game, target, 20, random)) << lights << "x" << buttons << ", " << states;
      }
}

TEST(Batches, AgreeWithSingleCallsOnGrids) {
  Random random(2);
  for (const unsigned states : {2, 3, 4, 255})
    for (const std::size_t side : {5, 18, 36}) {
      const Size size{side, side};
      const Game game(GridRule{size, Pattern::plus, false, random.bits(size, random.below(2), 20), states});
      const std::size_t count = kSanitized ? 10 : side == 36 ? 110 : 330;
      ASSERT_NO_FATAL_FAILURE(check_batch(game, All{}, count, random)) << states << ", " << side;
    }
  check_batch(Game(GridRule{{5, 5}}), All{1}, kSanitized ? 100 : 100'000, random);
}

TEST(Batches, TakeTheLeastOfTheShortest) {
  Random random(3);
  const Game game(GridRule{{4, 4}});
  const Solver solver(game.system);
  for (int round = 0; round < 200; ++round) {
    const Values lights = game.solvable_board(random);
    ASSERT_EQ(solver.solve_many(lights, true).presses, solver.all_fewest(lights).at(0));
  }
}

TEST(Solver, SpotsTheDiamondHoweverItIsGiven) {
  const auto distance_of = [](const GridRule& rule) {
    const std::optional<Rules> rules = System(rule).as_rules();
    return rules ? std::optional(rules->distance) : std::nullopt;
  };
  EXPECT_EQ(distance_of({{9, 9}, Pattern::plus, true, BitGrid({9, 9})}), 1U);
  EXPECT_EQ(distance_of({{9, 9}, stencil("00100/01110/00100")}), 1U);
  EXPECT_EQ(distance_of({{9, 9}, stencil("00100/01110/11111/01110/00100")}), 2U);
  EXPECT_EQ(distance_of({{9, 9}, stencil("01110/11111/01110")}), std::nullopt);
  EXPECT_EQ(distance_of({{9, 9}, Pattern::plus, false, {}, 3}), std::nullopt);
  EXPECT_EQ(distance_of({{9, 9}, Pattern::plus, false, BitGrid({9, 9}, true)}), std::nullopt);

  Values presses(19 * 19);
  const BitGrid released = solve({BitGrid({19, 19}, true), {1}}).value();
  for (const Cell cell : released.cells()) presses[cell.row * 19 + cell.column] = 1;
  EXPECT_EQ(Solver(System(GridRule{{19, 19}, Pattern::plus})).solve(Values(19 * 19, 1)), presses);
}

TEST(Solver, RejectsBadArguments) {
  EXPECT_THROW(System(GridRule{{0, 3}}), ArgumentError);
  EXPECT_THROW(System(GridRule{{3, 3}, stencil("11")}), ArgumentError);
  EXPECT_THROW(System(GridRule{{3, 3}, Pattern::x, false, BitGrid({3, 4})}), ArgumentError);
  for (const unsigned states : {0, 1, 256}) EXPECT_THROW(System(ButtonRule{1, {}, states}), ArgumentError);
  EXPECT_THROW(System(ButtonRule{0, {}}), ArgumentError);
  EXPECT_THROW(System(ButtonRule{2, {{2}}}), ArgumentError);

  const System system(ButtonRule{2, {{0}}, 3});
  EXPECT_THROW((void)system.changes(1), ArgumentError);
  EXPECT_THROW(Solver(system, All{3}), ArgumentError);
  EXPECT_THROW(Solver(system, digits("0")), ArgumentError);
  EXPECT_THROW(Solver(system, digits("03")), ArgumentError);
  EXPECT_THROW((void)Solver(system).solve(digits("000")), ArgumentError);
  EXPECT_THROW((void)Solver(system).solve(digits("30")), ArgumentError);
  EXPECT_THROW((void)Solver(system).solve_many(digits("000")), ArgumentError);
  EXPECT_THAT([&] { (void)Solver(system).solve_many(digits("00/03")); },
              ThrowsMessage<ArgumentError>(HasSubstr("light 1 of board 1 is 3")));
  EXPECT_TRUE(Solver(system).solve_many({}).solvable.empty());
}

TEST(Solver, RefusesWhatIsPastItsLimits) {
  EXPECT_THROW(System(GridRule{{kMaxSide + 1, 1}}), LimitError);
  EXPECT_THROW(System(GridRule{.size = {32'769, 32'768}, .states = 3}), LimitError);
  EXPECT_THROW((void)Solver(System(GridRule{{32'769, 32'768}, Pattern::knight})).nullity(), LimitError);
  EXPECT_THROW(System(ButtonRule{kMaxLights + 1, {}}), LimitError);
  const Solver vast(System(GridRule{{32'768, 32'768}, Diamond{200}, false, {}, 30}));
  EXPECT_THAT([&] { (void)vast.nullity(); }, ThrowsMessage<LimitError>(HasSubstr("needs about")));
  const Solver loose(System(ButtonRule{1, std::vector<std::vector<std::size_t>>(20)}));
  EXPECT_THAT([&] { (void)loose.all(Values(1)); }, ThrowsMessage<LimitError>(HasSubstr("more than 1000000")));
  EXPECT_THROW((void)(Count{{{10, kMaxDigits}}}.decimal()), LimitError);
}

TEST(Solver, KeepsItsBudgetAndCanBeCancelled) {
  const Solver solver(System(GridRule{{600, 600}, Pattern::plus, false, {}, 3}));
  EXPECT_THROW((void)solver.nullity({.budget_seconds = 0}), BudgetError);
  const auto cancel = [](std::string_view /*stage*/, double /*share*/) { throw std::domain_error("cancelled"); };
  EXPECT_THROW((void)solver.nullity({.on_progress = cancel}), std::domain_error);
}

TEST(Count, DigitsAgreeWithFlint) {
  EXPECT_EQ(Count{}.decimal(), "1");
  EXPECT_EQ((Count{{{0, 1}}}.decimal()), "0");
  for (const std::uint64_t exponent : {1, 7, 64, 300, 777, 1024, 10'001}) {
    const Count count{{{2, 3 * exponent}, {251, exponent}, {~std::uint64_t{0}, exponent / 50}}};
    fmpz product = 1;
    fmpz power = 0;
    for (const Count::Power& factor : count.factors) {
      fmpz_set_ui(&power, factor.base);
      fmpz_pow_ui(&power, &power, factor.exponent);
      fmpz_mul(&product, &product, &power);
    }
    std::string text(fmpz_sizeinbase(&product, 10) + 2, '\0');
    EXPECT_EQ(count.decimal(), std::string(fmpz_get_str(text.data(), 10, &product)));
    fmpz_clear(&product);
    fmpz_clear(&power);
  }
}

}  // namespace
}  // namespace gridsmith::flip::oracle
