#include <map>
#include <set>

#include "flip/kit/generate.hpp"
#include "support/workspace.hpp"

namespace gridsmith::testing {
namespace {

using namespace flip;

struct Best {
  std::uint64_t presses = 0;
  int ways = 0;
};

/// Every solvable board with its shortest solutions, by trying every set of presses.
std::map<Values, Best> solve_every_board(const System& system, const std::vector<unsigned>& goals) {
  const unsigned states = system.states();
  std::map<Values, Best> boards;
  for (Values presses(system.buttons());;) {
    std::uint64_t total = 0;
    Values board(system.lights());
    for (std::size_t button = 0; button < presses.size(); ++button) {
      total += presses[button];
      for (const auto [light, steps] : system.changes(button))
        board[light] = static_cast<std::uint8_t>((board[light] + (states - presses[button]) * steps) % states);
    }
    for (const unsigned goal : goals) {
      Values shifted = board;
      for (std::uint8_t& light : shifted) light = static_cast<std::uint8_t>((light + goal) % states);
      Best& best = boards.try_emplace(shifted, Best{total, 0}).first->second;
      if (total < best.presses) best = {total, 0};
      if (total == best.presses) ++best.ways;
    }
    std::size_t place = 0;
    while (place < presses.size() && ++presses[place] == states) presses[place++] = 0;
    if (place == presses.size()) return boards;
  }
}

bool has_symmetry(const Values& board, Size size, Symmetry symmetry) {
  for (std::size_t cell = 0; cell < board.size() && symmetry != Symmetry::none; ++cell) {
    const std::size_t mirrored = cell - cell % size.columns + size.columns - 1 - cell % size.columns;
    const std::size_t across = symmetry == Symmetry::top_bottom ? mirrored : cell;
    if (board[cell] != board[symmetry == Symmetry::mirror ? mirrored : board.size() - 1 - across]) return false;
  }
  return true;
}

/// A level that exists must be found, and one that does not must be refused.
void expect_every_level(Recipe recipe, const std::vector<unsigned>& goals) {
  const System system(GridRule{recipe.size, recipe.pattern.value(), recipe.torus, {}, recipe.states});
  const std::map<Values, Best> boards = solve_every_board(system, goals);
  for (const Symmetry symmetry : {Symmetry::none, Symmetry::mirror, Symmetry::turn})
    for (const bool unique : {false, true})
      for (std::uint64_t presses = 0; presses <= recipe.size.area() * (recipe.states - 1) + 1; ++presses) {
        SCOPED_TRACE(::testing::PrintToString(std::tuple(static_cast<int>(symmetry), unique, presses)));
        std::set<Values> levels;
        for (const auto& [board, best] : boards)
          if (best.presses == presses && (!unique || best.ways == 1) && has_symmetry(board, recipe.size, symmetry))
            levels.insert(board);
        recipe.symmetry = symmetry;
        recipe.unique = unique;
        recipe.presses = presses;
        if (!levels.empty()) {
          EXPECT_TRUE(levels.contains(generate_games(recipe, 1, {.budget_seconds = 600}).front().lights.values()));
        } else if (symmetry == Symmetry::none) {
          EXPECT_THROW(static_cast<void>(generate_games(recipe, 1, {.budget_seconds = 600})), ArgumentError);
        } else {
          EXPECT_THROW(static_cast<void>(generate_games(recipe, 1, {.budget_seconds = 0.002})), Error);
        }
      }
}

TEST(FlipLevels, AgreeWithBruteForceOnTinyBoards) {
  const Shape lopsided = Stencil::from_values({3, 3}, {0, 1, 0, 1, 1, 0, 0, 0, 0});
  const Shape leaning = Stencil::from_values({1, 3}, {1, 1, 0});
  expect_every_level({.size = {2, 5}, .pattern = Pattern::plus}, {0});
  expect_every_level({.size = {3, 4}, .torus = true, .pattern = Pattern::plus, .target = All{1}}, {1});
  expect_every_level({.size = {3, 3}, .pattern = Pattern::neighbours, .target = Same{}}, {0, 1});
  expect_every_level({.size = {3, 3}, .pattern = lopsided}, {0});
  expect_every_level({.size = {2, 4}, .torus = true, .pattern = leaning}, {0});
  expect_every_level({.size = {2, 2}, .pattern = Pattern::plus, .states = 3}, {0});
  expect_every_level({.size = {2, 3}, .pattern = Pattern::square, .states = 4, .target = Same{}}, {0, 1, 2, 3});
  expect_every_level({.size = {2, 2}, .pattern = Pattern::plus, .states = 6, .target = All{5}}, {5});
}

TEST(FlipLevels, ReachThePublishedHardestBoards) {
  // OEIS A353071.
  for (const auto& [side, most] : std::map<std::size_t, std::uint64_t>{{4, 7}, {5, 15}, {9, 37}, {11, 65}, {14, 123}}) {
    const Game level =
        generate_games({.size = {side, side}, .presses = most, .seed = 1}, 1, {.budget_seconds = 600})[0];
    EXPECT_EQ(solve_fewest({level.lights.bits()}).value().presses.count(), most);
  }
}

TEST(FlipLevels, AnEmojiWithAVariationSelectorIsOneSymbol) {
  EXPECT_THAT(Workspace().run("gridsmith gen flip --size 1x2 --family all-on --symbols '\u2764\uFE0Fx' | tail -n 1"),
              Prints("x x\n"));
}

TEST(FlipLevels, SaysWhenThereIsProvedToBeNone) {
  const Workspace workspace;
  EXPECT_THAT(workspace.run("gridsmith gen flip --size 5 --presses 16"), ExitsSaying(2, "15 always suffice"));
  EXPECT_THAT(workspace.run("gridsmith gen flip --size 4 --presses 8"), ExitsSaying(2, "a search of every case"));
  EXPECT_THAT(workspace.run("gridsmith gen flip --size 9 --presses 38 --budget 0.3"), ExitsSaying(3, "may be none"));
  EXPECT_THAT(workspace.run("gridsmith gen flip --size 2 --distance 1 --levels 17"), ExitsSaying(2, "only 16"));
  EXPECT_THAT(workspace.run("gridsmith gen flip --unique"), ExitsSaying(2, "--unique needs --presses"));
}

TEST(FlipLevels, APackHasDifferentBoardsThatSolveReadsWithTheOptionsTold) {
  const Workspace workspace;
  workspace.write("goal.txt", "_ 1 0 _\n1 0 0 1\n0 1 1 0\n_ 0 0 _\n");
  for (const std::string options :
       {"--size 5", "--size 5 --symmetry turn --format json", "--size 4x6 --states 3 --target same --pattern x",
        "--size 5 --symbols '#O' --target on --torus", "--size 5 --format tatham", "--target-file goal.txt --hole _",
        "--like samples/games/cube.json", "--like goal.txt --states 12", "--size 30 --pattern knight"}) {
    const std::string gen = "gridsmith gen flip --seed 3 --presses 4 --unique " + options;
    const Ran pack = workspace.run(gen + " --levels 6");
    ASSERT_EQ(pack.status, 0) << options << ": " << pack;
    EXPECT_TRUE(pack.out.starts_with(workspace.run(gen).out)) << options;
    std::string command = "gridsmith solve flip --fewest";
    std::istringstream notes(pack.err);
    for (std::string note; std::getline(notes, note);) command += note.substr(note.find(" --"));
    EXPECT_THAT(workspace.run(command + " --count", pack.out), Prints("1\n1\n1\n1\n1\n1\n")) << options;
    EXPECT_THAT(workspace.run(command + " --json | sort -u | grep -c '\"count\":4,'", pack.out), Prints("6\n"))
        << options;
  }
}

/// The board after each number of quarter turns, and each of those mirrored.
std::set<Values> images_of(Values board, std::size_t side) {
  std::set<Values> images;
  for (int turn = 0; turn < 4; ++turn) {
    Values turned(board.size());
    for (std::size_t cell = 0; cell < board.size(); ++cell)
      turned[cell % side * side + side - 1 - cell / side] = board[cell];
    images.insert(board = turned);
    for (std::size_t row = 0; row < side; ++row)
      std::reverse(turned.data() + row * side, turned.data() + (row + 1) * side);
    images.insert(turned);
  }
  return images;
}

TEST(FlipLevels, APackRisesAndHasNoTwinsOrGrownLevels) {
  for (const unsigned states : {2U, 3U}) {
    const std::vector<Game> pack =
        generate_games({.size = {5, 5}, .states = states, .presses = 3, .most_presses = 12, .seed = 1}, 200);
    ASSERT_EQ(pack.size(), 200U);
    const Solver solver(pack.front().setup.system);
    std::set<Values> seen;
    std::vector<Shortest> solutions;
    for (std::size_t level = 0; level < pack.size(); ++level) {
      const Values lights = pack[level].lights.values();
      const Shortest shortest = solver.solve_fewest(lights).value();
      EXPECT_EQ(shortest.total, 3 + level / 20);
      EXPECT_FALSE(seen.contains(lights)) << level;
      seen.merge(images_of(lights, 5));
      for (const Shortest& easier : solutions)
        EXPECT_FALSE(easier.total + 1 == shortest.total &&
                     std::ranges::equal(easier.presses, shortest.presses, std::less_equal()))
            << level;
      solutions.push_back(shortest);
    }
  }
}

TEST(FlipLevels, APackMovesOnWhenItsEasiestLevelsRunOut) {
  const Workspace workspace;
  const std::string pars = " --seed 1 --size 5 --format problem | grep -o 'par\":[0-9]*' | cut -c6- | uniq -c | xargs";
  // A 5x5 board has six cells that no turn or mirror takes to one another.
  EXPECT_THAT(workspace.run("gridsmith gen flip --presses 1..2 --levels 6 2>/dev/null" + pars), Prints("3 1 3 2\n"));
  EXPECT_THAT(workspace.run("gridsmith gen flip --presses 1..3 --levels 24 2>/dev/null" + pars),
              Prints("6 1 10 2 8 3\n"));
  EXPECT_THAT(workspace.run("gridsmith gen flip --presses 2..14 --levels 3 2>/dev/null" + pars),
              Prints("1 2 1 8 1 14\n"));
  EXPECT_THAT(workspace.run("gridsmith gen flip --size 5 --presses 1..1 --levels 7"), ExitsSaying(2, "only 6"));
  // The middle, the inner ring, the corners and the sides.
  EXPECT_THAT(workspace.run("gridsmith gen flip --hex --size 3 --states 5 --presses 1..1 --levels 7"),
              ExitsSaying(2, "only 4"));
  EXPECT_THAT(workspace.run("gridsmith gen flip --size 5 --presses 3..16 --levels 7"), ExitsSaying(2, "15 always"));
  EXPECT_THAT(workspace.run("gridsmith gen flip --presses 5..3 --levels 7"), ExitsSaying(2, "a rising range"));
  EXPECT_THAT(workspace.run("gridsmith gen flip --presses 3..5"), ExitsSaying(2, "--levels"));
}

TEST(FlipLevels, APackFileHoldsItsRuleAndEachLevelsSolution) {
  const Workspace workspace;
  for (const std::string rule : {"--size 4x5 --torus --states 3 --target same", "--like samples/games/cube.json"}) {
    ASSERT_EQ(
        workspace.run("gridsmith gen flip --seed 2 --presses 2..5 --levels 8 --unique -o pack.json " + rule).status, 0);
    const Ran stated = workspace.run("sed -n 's/.*\"par\":\\(.*\\),\"solution\"\\(.*\\)}.*/\\1\\2/p' pack.json");
    EXPECT_EQ(std::ranges::count(stated.out, '\n'), 8);
    EXPECT_THAT(workspace.run("gridsmith solve flip pack.json --many --fewest --json | "
                              "sed 's/.*\"count\":\\(.*\\),\"presses\"\\(.*\\)}/\\1\\2/'"),
                Prints(stated.out));
  }
}

TEST(FlipLevels, MayBeMirroredFromTopToBottom) {
  for (const Game& level : generate_games({.size = {5, 4}, .presses = 5, .symmetry = Symmetry::top_bottom}, 10))
    EXPECT_TRUE(has_symmetry(level.lights.values(), {5, 4}, Symmetry::top_bottom));
}

TEST(FlipLevels, EveryFamilyKeepsItsWordUnderAnyRule) {
  for (const unsigned states : {2U, 3U, 4U, 6U})
    for (const Target& target : {Target(All{1}), Target(Same{})})
      for (const std::string family : {"solvable", "unsolvable"}) {
        const Recipe recipe{.family = family,
                            .size = {5, 5},
                            .pattern = Pattern::square,
                            .states = states,
                            .target = target,
                            .symmetry = Symmetry::mirror};
        for (const Game& made : generate_games(recipe, 5)) {
          const Values lights = made.lights.values();
          EXPECT_EQ(Solver(made.setup.system, target).solve(lights).has_value(), family == "solvable");
          EXPECT_TRUE(has_symmetry(lights, recipe.size, Symmetry::mirror));
        }
      }
  const Recipe always_solvable{.family = "unsolvable", .size = {3, 3}, .pattern = Pattern::plus, .states = 3};
  EXPECT_THROW(static_cast<void>(generate_games(always_solvable, 1)), ArgumentError);
}

}  // namespace
}  // namespace gridsmith::testing
