// A program that uses every released declaration, in the ways that a later change could break: by position, by name,
// with braces for arguments, and through pointers to functions. A struct may gain members at its end.
#include <gtest/gtest.h>

#include <type_traits>

#include "gridsmith/error.hpp"
#include "gridsmith/even.hpp"
#include "gridsmith/flip.hpp"
#include "gridsmith/flip_system.hpp"
#include "gridsmith/grid.hpp"
#include "gridsmith/knight.hpp"
#include "gridsmith/options.hpp"

namespace {

using namespace gridsmith;

static_assert(std::is_base_of_v<std::runtime_error, Error> && std::is_base_of_v<Error, ArgumentError> &&
              std::is_base_of_v<Error, LimitError> && std::is_base_of_v<Error, BudgetError>);
static_assert(knight::kMaxSide >= 4096 && knight::kMaxTime >= 1'000'000'000'000'000'000 &&
              knight::kMaxPeriod >= 1'000'000'000'000'000'000 && knight::kMaxPathTime >= 1'000'000'000);
static_assert(flip::kMaxSide >= 65536 && even::kMaxFewestCells >= 100'000'000);

TEST(ReleasedApi, Grids) {
  const auto [rows, columns] = Size{.rows = 2, .columns = 3};
  const auto [row, column] = Cell{.row = 1, .column = 2};
  const Size size{rows, columns};
  const Cell cell{row, column};
  EXPECT_TRUE(size.area() == 6 && size.contains(cell) && size != Size{} && Cell{} < cell);

  Grid<int> numbers(size, 7);
  numbers[cell] = 8;
  numbers.values()[0] = 6;
  const Grid<int> same = Grid<int>::from_values(size, {6, 7, 7, 7, 7, 8});
  EXPECT_TRUE(same == numbers && same != Grid<int>() && same != Grid<int>(size));
  EXPECT_TRUE(same.size() == size && same.rows() == 2 && same.columns() == 3 && same[cell] == same.values()[5]);
  EXPECT_THROW((void)Grid<int>::from_values(size, {}), ArgumentError);

  BitGrid bits(size, true);
  bits.invert();
  bits.set(cell);
  bits.set({0, 0}, false);
  bits.flip({0, 1});
  bits.row(0)[0] |= 1;
  const BitGrid same_bits = BitGrid::from_words(size, {3, 4});
  EXPECT_TRUE(same_bits == bits && same_bits != BitGrid() && same_bits != BitGrid(size));
  EXPECT_TRUE(same_bits.size() == size && same_bits.rows() == 2 && same_bits.columns() == 3);
  EXPECT_TRUE(same_bits[cell] && same_bits.row(1)[0] == 4 && same_bits.count() == 3);
  EXPECT_EQ(same_bits.cells(), (std::vector<Cell>{{0, 0}, {0, 1}, {1, 2}}));
}

TEST(ReleasedApi, Options) {
  const Options named{.threads = 1, .budget_seconds = 5.0, .on_progress = [](std::string_view, double) {}};
  const Options positional{named.threads, named.budget_seconds, named.on_progress};
  EXPECT_TRUE(flip::solve({BitGrid({2, 2})}, positional));
  EXPECT_THROW((void)flip::solve({BitGrid({2, 2})}, {.budget_seconds = -1}), ArgumentError);
  EXPECT_THROW((void)flip::nullity({flip::kMaxSide + 1, 1}, {}), LimitError);
  EXPECT_STREQ(BudgetError("late").what(), "late");
}

TEST(ReleasedApi, Knight) {
  const auto [a, b] = knight::Leap{.a = 1, .b = 2};
  const knight::Problem named{.periods = Grid<std::uint64_t>({3, 3}, 1), .start = {0, 0}, .time = 1, .leap = {a, b}};
  const knight::Answer answer = knight::solve({named.periods, named.start, named.time, named.leap});
  const knight::Answer again = (&knight::solve)(named, {});
  EXPECT_TRUE(answer.proved() && answer.certain == again.possible && answer.method == again.method);
  EXPECT_EQ(answer.certain.cells(), (std::vector<Cell>{{1, 2}, {2, 1}}));

  std::vector<Cell> route;
  const auto visit = [&](Cell square) { route.push_back(square); };
  EXPECT_TRUE(knight::trace_path(named, {1, 2}, visit));
  EXPECT_FALSE((&knight::trace_path)(named, {1, 1}, visit, {}));
  EXPECT_EQ(route, (std::vector<Cell>{{0, 0}, {1, 2}}));
}

TEST(ReleasedApi, Flip) {
  const BitGrid lights({5, 5}, true);
  const flip::Rules rules{.distance = 1, .torus = false};
  const flip::Problem named{.lights = lights, .rules = rules};
  const std::optional<BitGrid> presses = flip::solve({lights, rules});
  EXPECT_EQ(presses.value().count(), 15);

  const flip::Decision decision = flip::decide({lights});
  EXPECT_TRUE(decision.solvable && decision.cells.count() == 15);

  EXPECT_EQ(flip::nullity({5, 5}, {}), 2);
  EXPECT_EQ(flip::null_space({4, 4}, {1}).size(), 4);

  const flip::Fewest fewest = flip::solve_fewest({lights, {1, false}}).value();
  EXPECT_TRUE(fewest.proved() && fewest.presses.count() == 15 && fewest.lower_bound == 15);

  const auto solve = &flip::solve;
  const auto decide = &flip::decide;
  const auto nullity = &flip::nullity;
  const auto null_space = &flip::null_space;
  const auto solve_fewest = &flip::solve_fewest;
  EXPECT_TRUE(solve(named, {}) && decide(named, {}).solvable && solve_fewest(named, {}));
  EXPECT_EQ(nullity({4, 4}, {}, {}), null_space({4, 4}, {}, {}).size());
}

TEST(ReleasedApi, FlipSystem) {
  using namespace flip;
  static_assert(kMaxStates >= 255 && kMaxLights >= 1 << 30 && kMaxListed >= 1'000'000 && kMaxDigits >= 10'000'000);
  const GridRule named{.size = {5, 5}, .shape = Diamond{.distance = 1}, .torus = false, .holes = {}, .states = 2};
  const System grid(GridRule{named.size, named.shape, named.torus, named.holes, named.states});
  EXPECT_TRUE(grid.grid_rule() && !grid.button_rule() && grid.as_rules().value().distance == 1);
  EXPECT_TRUE(grid.lights() == 25 && grid.buttons() == 25 && grid.states() == 2);

  const std::pair<Shape, std::size_t> reaches[] = {
      {Pattern::plus, 5},       {Pattern::x, 5},     {Pattern::square, 9},   {Pattern::knight, 9},
      {Pattern::neighbours, 4}, {Pattern::lines, 9}, {Stencil({1, 3}, 1), 3}};
  for (const auto& [shape, lights] : reaches) EXPECT_EQ(System(GridRule{{5, 5}, shape}).changes(12).size(), lights);

  const ButtonRule rule{.lights = 2, .buttons = {{1, 1}}, .states = 3};
  const System buttons(ButtonRule{rule.lights, rule.buttons, rule.states});
  EXPECT_EQ(buttons.changes(0), (std::vector<Change>{{.light = 1, .steps = 2}}));
}

TEST(ReleasedApi, FlipSolver) {
  using namespace flip;
  const System system(ButtonRule{.lights = 2, .buttons = {{0}, {0}}});
  const Solver solver(system);
  const Values lit = {1, 0};
  EXPECT_EQ(solver.system().lights(), 2);
  EXPECT_TRUE(solver.solve(lit) && Solver(system, Same{}).solve(lit, {}) && Solver(system, Target(lit)).solve(lit));

  const Outcome outcome = Solver(system, All{.value = 1}).decide(lit);
  EXPECT_TRUE(!outcome.solvable && outcome.weights == (Values{0, 1}) && solver.decide(lit, {}).presses.size() == 2);

  const Shortest shortest = solver.solve_fewest(lit, {}).value();
  EXPECT_TRUE(shortest.proved() && shortest.presses.size() == 2 && shortest.total == 1 && shortest.lower_bound == 1);
  EXPECT_TRUE(shortest.stop == Shortest::Stop::proved && Shortest::Stop::budget != Shortest::Stop::memory);

  const Batch batch = solver.solve_many(Values{0, 0, 0, 1}, true, {});
  EXPECT_TRUE(batch.solvable == (Values{1, 0}) && batch.presses == Values(4) && batch.proved == (Values{1, 1}));

  EXPECT_EQ(solver.count(lit, {}).factors, (std::vector<Count::Power>{{.base = 2, .exponent = 1}}));
  EXPECT_EQ(solver.count_fewest(lit, {}).decimal(), "2");
  EXPECT_EQ(solver.all(lit, {}), (std::vector<Values>{{0, 1}, {1, 0}}));
  EXPECT_EQ(solver.all_fewest(lit, {}), solver.all(lit));
  EXPECT_EQ(solver.quiet_patterns({}), (std::vector<Values>{{1, 1}}));
  EXPECT_EQ(solver.nullity({}), 1);
}

TEST(ReleasedApi, Even) {
  const even::Problem problem = even::from_counts(Grid<std::uint64_t>::from_values({1, 2}, {1, 3}));
  const BitGrid& odd = problem.odd;
  const std::vector<even::Move> moves = even::solve({.odd = odd});
  ASSERT_EQ(moves.size(), 1);
  const auto [from, to] = moves.front();
  EXPECT_EQ(moves.front(), (even::Move{.from = from, .to = to}));

  const even::Fewest fewest = even::solve_fewest({odd});
  EXPECT_TRUE(fewest.proved() && fewest.moves.size() == 1 && fewest.lower_bound == 1);
  EXPECT_EQ((&even::solve_fewest)(problem, {}).moves, fewest.moves);
}

}  // namespace
