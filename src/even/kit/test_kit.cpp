#include "even/kit/test_kit.hpp"

#include <utility>

#include "even/contest/input.hpp"
#include "even/kit/generate.hpp"

namespace gridsmith::even {
namespace {

using contest::even::kCoins;
using contest::even::kSide;

std::string contest_text(const CoinStream& coins) {
  return io::written_by([&](io::Output& output) { write_problem(coins, {}, {}, output); });
}

FixedTest fixed(std::string_view name, const Recipe& recipe) {
  return {name, [recipe] { return contest_text(generate(recipe)); }};
}

std::vector<FixedTest> fixed_tests() {
  return {
      fixed("one-cell-empty", {.family = "empty", .size = {1, 1}}),
      fixed("one-cell-odd", {.family = "all-odd", .size = {1, 1}, .seed = 1}),
      fixed("pair-across", {.family = "corners", .size = {1, 2}}),
      fixed("pair-down", {.family = "corners", .size = {2, 1}}),
      fixed("small-corners", {.family = "corners", .size = {3, 4}}),
      fixed("small-single", {.family = "single", .size = {4, 3}, .seed = 2}),
      fixed("small-all-odd", {.family = "all-odd", .size = {3, 3}, .seed = 3}),
      fixed("small-all-even", {.family = "all-even", .size = {4, 4}, .seed = 4}),
      fixed("small-zeros-and-ones", {.family = "random", .size = {5, 6}, .max_coins = 1, .seed = 5}),
      fixed("medium", {.family = "random", .size = {31, 40}, .seed = 6}),
      fixed("medium-sparse", {.family = "sparse", .size = {64, 33}, .max_coins = 1, .seed = 7}),
      fixed("one-row", {.family = "row", .seed = 8}),
      fixed("one-column", {.family = "column", .seed = 9}),
      fixed("two-rows", {.family = "random", .size = {2, 500}, .max_coins = 2, .seed = 10}),
      fixed("two-columns", {.family = "random", .size = {500, 2}, .max_coins = 2, .seed = 11}),
      fixed("no-coins", {.family = "empty"}),
      fixed("corners", {.family = "corners", .size = {499, 500}}),
      fixed("all-odd", {.family = "all-odd", .size = {499, 499}, .seed = 12}),
      fixed("checkerboard", {.family = "checkerboard", .size = {500, 499}, .max_coins = 1}),
      fixed("sparse", {.family = "sparse", .max_coins = 2, .seed = 13}),
      fixed("random", {.family = "random", .seed = 14}),
      fixed("left-edge", {.family = "left-edge", .seed = 15}),
      fixed("longest-snake", {.family = "corners"}),
      fixed("longest-row", {.family = "corners", .size = {1, 500}}),
      fixed("side-50", {.family = "random", .size = {50, 50}, .seed = 16}),
      fixed("side-50-left-edge", {.family = "left-edge", .size = {50, 50}, .seed = 17}),
      fixed("row-all-odd", {.family = "all-odd", .size = {1, 499}, .seed = 18}),
  };
}

constexpr Quantity kQuantities[] = {
    {"H", Quantity::Part::rows, kSide}, {"W", Quantity::Part::columns, kSide}, {"A", Quantity::Part::cells, kCoins}};

constexpr Mistake kMistakes[] = {
    {"no-turn", "It jumps from the end of one row to the start of the next.", "row % 2 == 0 ?", "row >= 0 ?", 20},
    {"coin-vanishes", "It forgets that a moved coin arrives.", "++coins[along_snake(step + 1)];", ""},
    {"ones-only", "It takes only a count of 1 for odd.", "coins[along_snake(step)] % 2 == 0",
     "coins[along_snake(step)] != 1"},
    {"backwards", "It prints its moves last to first, and so picks cells that are still empty.",
     "  for (const int step : moves) {",
     "  for (; !moves.empty(); moves.pop_back()) {\n    const int step = moves.back();"},
    {"swapped-sides", "It reads the width before the height.", "&height, &width", "&width, &height"},
    {"counts-from-zero", "It counts rows and columns from 0.", "const int origin = 1;", "const int origin = 0;"},
    {"odd-total", "It gives up when the total is odd.", "  std::printf(\"%d\\n\"",
     "  if (coins[along_snake(cells - 1)] % 2 != 0) moves.clear();\n  std::printf(\"%d\\n\""},
    {"silent-when-done", "It prints nothing when no move is needed.", "  std::printf(\"%d\\n\"",
     "  if (!moves.empty()) std::printf(\"%d\\n\""},
    {"short-count", "It counts its moves in 16 bits.", "static_cast<int>(moves.size())",
     "static_cast<unsigned short>(moves.size())", 50},
    {"room-for-200000", "It has room for only 200000 moves.", "moves.push_back(step);",
     "if (moves.size() < 200000) moves.push_back(step);", 50},
    {"rescans", "After every move it looks for an odd cell from the start again.", "moves.push_back(step);",
     "moves.push_back(step);\n    step = -1;", 50, "solution.cpp", Slowness{40, 40}},
};

TestCase read_test(TestReader& reader) {
  contest::even::Input input = contest::even::read_input(reader);
  return {{{static_cast<std::size_t>(input.rows), static_cast<std::size_t>(input.columns)}}, std::move(input.coins)};
}

std::string draw_test(Random& random, Size size) {
  Recipe recipe{.size = size};
  if (random.chance(1, 2)) recipe.max_coins = random.between(1, 3);
  if (random.chance(1, 3)) recipe.density = Density::percent(random.between(1, 9) * 10);
  return contest_text(generate_any(recipe, random));
}

Statement statement() {
  return {
      .title = "Make Them Even",
      .source = "AtCoder Beginner Contest 109, task D (Make Them Even)",
      .uuid = "2d9a65c3-e8f1-4b07-b6a4-0c51f7d3948e",
      .task = {"A board has $H$ rows and $W$ columns, and each cell holds some coins. In one move you pick a cell that "
               "you have not picked before and that holds a coin at that moment, and move one of its coins to a cell "
               "that shares a side with it.",
               "Make as many cells as possible hold an even number of coins."},
      .input = {"The first line holds $H$ and $W$ (" + kSide.describe() + " each).",
                "Each of the next $H$ lines holds the $W$ coin counts $A$ of one row (" + kCoins.describe() + ")."},
      .output = {"Print the number of moves, which may be 0. Then print the moves in order, each on a line of its own: "
                 "the row and the column of the picked cell, then those of the cell that gets the coin, all counted "
                 "from 1. Any list that leaves the most cells even is accepted; it need not be the shortest."},
  };
}

}  // namespace

const TestKit& test_kit() {
  static const TestKit kit{
      .contest_side = kSide,
      .header_text = [](const Header& header) { return contest_header(header.size); },
      .read_test = read_test,
      .fixed_tests = fixed_tests,
      .draw_test = draw_test,
      .statement = statement,
      .mistakes = kMistakes,
      .quantities = kQuantities,
      .subtasks = "20 for H = 1\n30 for H, W <= 50\n50 for the rest",
  };
  return kit;
}

}  // namespace gridsmith::even
