// Every call of the solver, against trying every set of presses.
#include <algorithm>
#include <cmath>
#include <set>

#include "oracles.hpp"

namespace gridsmith::flip::oracle {
namespace {

using Effects = std::map<Values, std::vector<Values>>;

std::vector<Values> solutions_of(const Game& game, const Effects& effects, const Values& lights, const Target& target) {
  std::vector<Values> solutions;
  for (const auto& [effect, presses] : effects)
    if (game.reaches(lights, presses[0], target)) solutions.insert(solutions.end(), presses.begin(), presses.end());
  std::ranges::sort(solutions);
  return solutions;
}

std::vector<Values> shortest_of(std::vector<Values> solutions) {
  std::uint64_t fewest = ~std::uint64_t{0};
  for (const Values& presses : solutions) fewest = std::min(fewest, total(presses));
  std::erase_if(solutions, [&](const Values& presses) { return total(presses) != fewest; });
  return solutions;
}

void check_board(const Game& game, const Solver& solver, const Values& lights, const Target& target,
                 const std::vector<Values>& solutions) {
  const std::vector<Values> shortest = shortest_of(solutions);
  ASSERT_TRUE(game.justifies(lights, solver.decide(lights), target));
  ASSERT_EQ(solver.solve(lights).has_value(), !solutions.empty());
  ASSERT_EQ(solver.all(lights), solutions);
  ASSERT_EQ(solver.count(lights).decimal(), std::to_string(solutions.size()));
  ASSERT_EQ(solver.count_fewest(lights).decimal(), std::to_string(shortest.size()));
  const std::optional<Shortest> found = solver.solve_fewest(lights);
  const Batch any = solver.solve_many(lights, false, {.threads = 1});
  const Batch fewest = solver.solve_many(lights, true, {.threads = 1});
  ASSERT_EQ(found.has_value(), !solutions.empty());
  ASSERT_EQ(any.solvable, Values{found.has_value()});
  ASSERT_EQ(fewest.solvable, any.solvable);
  if (!found) return;
  ASSERT_TRUE(found->proved());
  ASSERT_EQ(found->total, total(shortest[0]));
  ASSERT_EQ(std::ranges::count(shortest, found->presses), 1);
  ASSERT_EQ(std::ranges::count(solutions, any.presses), 1);
  ASSERT_EQ(std::ranges::count(shortest, fewest.presses), 1);
}

void check_quiet_patterns(const Game& game, const Solver& solver, const std::vector<Values>& quiet) {
  const std::vector<Values> patterns = solver.quiet_patterns();
  ASSERT_EQ(patterns.size(), solver.nullity());
  std::set<Values> span{Values(game.changes.size())};
  for (const Values& pattern : patterns)
    for (Values sum : std::set(span))
      for (unsigned multiple = 1; multiple < game.states; ++multiple) {
        for (std::size_t button = 0; button < sum.size(); ++button)
          sum[button] = (sum[button] + pattern[button]) % game.states;
        span.insert(sum);
      }
  ASSERT_EQ(std::vector(span.begin(), span.end()), quiet);
  // A group needs r generators when some prime p takes p^r of its members to zero.
  std::size_t needed = 0;
  for (const unsigned prime : {2, 3, 5, 7, 11, 17}) {
    const auto vanishes = [&](const Values& presses) {
      return std::ranges::all_of(presses, [&](unsigned count) { return count * prime % game.states == 0; });
    };
    needed =
        std::max<std::size_t>(needed, std::lround(std::log(std::ranges::count_if(quiet, vanishes)) / std::log(prime)));
  }
  ASSERT_EQ(patterns.size(), needed);
}

void check_game(const Game& game, const std::vector<Values>& boards, Random& random) {
  for (std::size_t button = 0; button < game.changes.size(); ++button)
    ASSERT_EQ(game.system.changes(button), game.changes[button]);
  const Effects effects = game.every_effect();
  const Target other =
      random.chance(1, 2) ? Target(game.random_board(random)) : All{unsigned(random.below(game.states))};
  for (const Target& target : {Target(Same{}), other}) {
    const Solver solver(game.system, target);
    const std::vector<Values> quiet = std::holds_alternative<Same>(target)
                                          ? solutions_of(game, effects, game.dark(), target)
                                          : effects.at(game.dark());
    ASSERT_NO_FATAL_FAILURE(check_quiet_patterns(game, solver, quiet));
    for (const Values& lights : boards)
      ASSERT_NO_FATAL_FAILURE(check_board(game, solver, lights, target, solutions_of(game, effects, lights, target)));
    const Values& lights = boards[random.below(boards.size())];
    ASSERT_EQ(solver.all_fewest(lights), shortest_of(solutions_of(game, effects, lights, target)));
  }
}

void check_every_system(std::size_t lights, std::size_t buttons, unsigned states) {
  Random random(states);
  std::vector<Values> boards;
  Values board(lights);
  do boards.push_back(board);
  while (next_values(board, states, std::vector(lights, true)));
  Values matrix(lights * buttons);
  do {
    if (kSanitized && !random.chance(1, 30)) continue;
    ButtonRule rule{lights, std::vector<std::vector<std::size_t>>(buttons), states};
    for (std::size_t entry = 0; entry < matrix.size(); ++entry)
      rule.buttons[entry / lights].insert(rule.buttons[entry / lights].end(), matrix[entry], entry % lights);
    ASSERT_NO_FATAL_FAILURE(check_game(Game(rule), boards, random)) << ::testing::PrintToString(rule.buttons);
  } while (next_values(matrix, states, std::vector(matrix.size(), true)));
}

/// `most_cases` bounds the systems times their boards.
void check_every_size(double most_cases) {
  for (unsigned states = 2; states <= 6; ++states)
    for (std::size_t lights = 1; lights <= 4; ++lights)
      for (std::size_t buttons = 0; buttons <= 4; ++buttons)
        if (std::pow(states, lights * (buttons + 1)) <= most_cases && std::pow(states, buttons) <= 300) {
          SCOPED_TRACE(::testing::Message() << states << " states, " << lights << " lights");
          ASSERT_NO_FATAL_FAILURE(check_every_system(lights, buttons, states));
        }
}

// Up to 2x2 with six states, and 3x4 with two.
TEST(Tiny, EveryBoardOfEverySystemOfButtons) { check_every_size(50'000); }
TEST(Tiny, DISABLED_EveryBoardOfEveryLargerSystemOfButtons) { check_every_size(2'000'000); }

std::vector<Values> some_boards(const Game& game, Random& random) {
  return {game.dark(), game.random_board(random), game.solvable_board(random)};
}

TEST(Tiny, EverySetOfHolesUnderEveryPattern) {
  Random random(1);
  std::vector<Shape> shapes{Diamond{0}, Diamond{2}, Diamond{~std::uint64_t{0}}, stencil("010/110/000"), stencil("203")};
  shapes.insert(shapes.end(), std::begin(kEveryPattern), std::end(kEveryPattern));
  for (unsigned states = 2; states <= 6; ++states)
    for (const Size size : {Size{1, 1}, Size{1, 3}, Size{3, 1}, Size{2, 2}, Size{2, 3}, Size{3, 2}})
      for (const Shape& shape : shapes)
        for (unsigned holes = 0; holes < 2U << size.area(); ++holes) {
          GridRule rule{size, shape, holes >> size.area() != 0, BitGrid(size), states};
          for (std::size_t cell = 0; cell < size.area(); ++cell)
            rule.holes.set({cell / size.columns, cell % size.columns}, holes >> cell & 1);
          if (std::pow(states, size.area() - rule.holes.count()) > 64 || (kSanitized && !random.chance(1, 50)))
            continue;
          const Game game(rule);
          ASSERT_NO_FATAL_FAILURE(check_game(game, some_boards(game, random), random))
              << states << " states, " << size.rows << "x" << size.columns << ", shape " << &shape - shapes.data();
        }
}

TEST(Tiny, RandomGridsWithLopsidedPatterns) {
  Random random(2);
  for (const unsigned states : {2, 3, 4, 5, 6, 8, 9, 12, 255})
    for (int round = 0; round < (kSanitized ? 4 : 60); ++round) {
      const Size size{1 + random.below(4), 1 + random.below(4)};
      GridRule rule{size, kEveryPattern[random.below(6)], random.chance(1, 2), BitGrid(size), states};
      if (random.chance(2, 3))
        rule.shape = random_stencil({1 + 2 * random.below(3), 1 + 2 * random.below(3)}, states, random);
      while (std::pow(states, size.area() - rule.holes.count()) > 2200) rule.holes.set(random.cell(size));
      const Game game(rule);
      ASSERT_NO_FATAL_FAILURE(check_game(game, some_boards(game, random), random)) << states << ", round " << round;
    }
}

}  // namespace
}  // namespace gridsmith::flip::oracle
