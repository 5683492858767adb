#include "flip/kit/test_kit.hpp"

#include <algorithm>
#include <utility>

#include "flip/contest/input.hpp"
#include "flip/kit/generate.hpp"
#include "flip/output/game_writer.hpp"

namespace gridsmith::flip {
namespace {

using contest::flip::kDistance;
using contest::flip::kSide;

std::string contest_text(const Game& game) {
  return io::written_by([&](io::Output& output) { write_games({&game, 1}, {}, {}, {}, output); });
}

FixedTest fixed(std::string_view name, const Recipe& recipe) {
  return {name, [recipe] { return contest_text(generate_games(recipe, 1).front()); }};
}

FixedTest one_light(std::string_view name, std::size_t side, std::uint64_t distance, Cell light) {
  return {name, [=] {
            Game game = generate_games({.family = "all-off", .size = {side, side}, .distance = distance}, 1).front();
            game.lights.set(light, 1);
            return contest_text(game);
          }};
}

std::vector<FixedTest> fixed_tests() {
  return {
      fixed("one-cell-off", {.family = "all-off", .size = {1, 1}, .distance = 0}),
      fixed("one-cell-on", {.family = "all-on", .size = {1, 1}, .distance = 40}),
      fixed("two-by-two", {.family = "single", .size = {2, 2}, .distance = 1, .seed = 1}),
      fixed("small-solvable", {.family = "solvable", .size = {4, 4}, .distance = 1, .seed = 2}),
      fixed("small-unsolvable", {.family = "unsolvable", .size = {4, 4}, .distance = 1, .seed = 3}),
      fixed("small-far", {.family = "solvable", .size = {4, 4}, .distance = 5, .seed = 4}),
      fixed("lights-out", {.family = "all-on", .size = {5, 5}, .distance = 1}),
      fixed("medium", {.family = "solvable", .size = {8, 8}, .distance = 2, .seed = 5}),
      fixed("medium-unsolvable", {.family = "unsolvable", .size = {9, 9}, .distance = 1, .seed = 6}),
      fixed("medium-far", {.family = "solvable", .size = {11, 11}, .distance = 13, .seed = 7}),
      fixed("side-16", {.family = "high-nullity", .size = {16, 16}, .seed = 8}),
      fixed("side-17", {.family = "solvable", .size = {17, 17}, .distance = 3, .seed = 9}),
      fixed("side-19", {.family = "solvable", .size = {19, 19}, .distance = 1, .seed = 10}),
      fixed("side-19-unsolvable", {.family = "unsolvable", .size = {19, 19}, .distance = 1, .seed = 11}),
      fixed("all-off", {.family = "all-off", .distance = 7}),
      fixed("distance-0", {.family = "random", .distance = 0, .seed = 12}),
      fixed("every-press", {.family = "solvable", .distance = 1, .density = Density::percent(100)}),
      fixed("random", {.family = "random", .distance = 1, .seed = 13}),
      fixed("distance-2", {.family = "solvable", .distance = 2, .seed = 14}),
      fixed("high-nullity", {.family = "high-nullity", .seed = 15}),
      fixed("unsolvable", {.family = "unsolvable", .distance = 6, .seed = 16}),
      fixed("distance-19", {.family = "solvable", .distance = 19, .seed = 17}),
      fixed("distance-27", {.family = "solvable", .distance = 27, .seed = 18}),
      fixed("far-unsolvable", {.family = "unsolvable", .distance = 30, .seed = 19}),
      fixed("corners-apart", {.family = "single", .distance = 37, .seed = 20}),
      fixed("one-press", {.family = "all-on", .distance = 40}),
      // Elimination leaves two equations on these boards, and the three lights break them in all three ways. So in
      // whatever order a program eliminates, each of the two is the only broken one on some test.
      one_light("side-3-corner", 3, 2, {0, 0}),
      one_light("side-3-top", 3, 2, {0, 1}),
      one_light("side-3-left", 3, 2, {1, 0}),
      one_light("side-5-corner", 5, 1, {0, 0}),
      one_light("side-5-top", 5, 1, {0, 1}),
      one_light("side-5-left", 5, 1, {1, 0}),
      // A press just below the board would solve this one.
      one_light("side-3-far", 3, 4, {0, 2}),
      // The cells fill one machine word exactly.
      fixed("side-8", {.family = "solvable", .size = {8, 8}, .distance = 1, .seed = 21}),
  };
}

constexpr Quantity kQuantities[] = {{"N", Quantity::Part::rows, kSide}, {"D", Quantity::Part::parameter, kDistance}};

constexpr Mistake kMistakes[] = {
    {"square-reach", "Its presses flip a square, not a diamond.", "rows_away + columns_away <= distance",
     "rows_away <= distance && columns_away <= distance"},
    {"short-reach", "Its presses stop one cell short.", "columns_away <= distance", "columns_away < distance"},
    {"capped-distance", "It assumes that a distance above N acts as N does.", "columns_away <= distance",
     "columns_away <= (distance < side ? distance : side)", 30},
    {"transposed", "It prints the column before the row.", "press / side, press % side", "press % side, press / side"},
    {"counts-from-one", "It counts rows and columns from 1.", "press / side, press % side",
     "press / side + 1, press % side + 1"},
    {"never-impossible", "It does not notice lights that are left on.", "if (goal.flipped.any())", "if (cells == 0)"},
    {"needs-full-rank", "It calls a board impossible whenever the system is singular.", "if (goal.flipped.any())",
     "if (basis.size() < static_cast<std::size_t>(cells))"},
    {"byte-indices", "It keeps a cell's number in one byte.", "effect.presses[press] = true;",
     "effect.presses[static_cast<unsigned char>(press)] = true;", 20},
    {"six-words", "It has room for only 384 presses.", "press < cells; ++press) {",
     "press < cells && press < 384; ++press) {", 20},
    {"every-subset", "It tries every set of presses.", "", "", 20, "every_subset.cpp", Slowness{1e100, 1e100}},
};

TestCase read_test(TestReader& reader) {
  contest::flip::Input input = contest::flip::read_input(reader);
  const auto side = static_cast<std::size_t>(input.side);
  return {{{side, side}, static_cast<std::uint64_t>(input.distance)}, std::move(input.lights)};
}

std::string draw_test(Random& random, Size size) {
  const std::uint64_t limit = kDistance.highest;
  const std::uint64_t choices[] = {2, size.rows, size.rows, std::min<std::uint64_t>(2 * size.rows, limit), limit};
  const std::uint64_t farthest = choices[random.below(std::size(choices))];
  Recipe recipe{.size = size, .distance = random.chance(1, 8) ? farthest : random.between(0, farthest)};
  if (random.chance(1, 3)) recipe.density = Density::percent(random.between(1, 10) * 10);
  return contest_text(generate_any(recipe, random));
}

Statement statement() {
  return {
      .title = "Flip",
      .source = "HackerRank (Flip)",
      .uuid = "b83e4a90-17cd-4f65-8d02-7a9c3e6f51d8",
      .task = {"A board has $N$ rows and $N$ columns of lights, each on or off. Pressing a cell flips every light "
               "whose Manhattan distance from it is at most $D$, its own included. That distance is the difference "
               "of the rows plus the difference of the columns, both taken without sign.",
               "Turn all the lights off, or find that it cannot be done."},
      .input = {"The first line holds $N$ (" + kSide.describe() + ") and $D$ (" + kDistance.describe() + ").",
                "Each of the next $N$ lines holds the $N$ lights of one row: 1 for on and 0 for off."},
      .output = {"If no presses turn all the lights off, print `Impossible`.",
                 "Otherwise print `Possible`, and on the next line the number of presses, which may not exceed the "
                 "number of cells. Then print the row and the column of each press on a line of its own, both counted "
                 "from 0. Any list that works is accepted; it need not be the shortest."},
  };
}

}  // namespace

const TestKit& test_kit() {
  static const TestKit kit{
      .square = true,
      .contest_side = kSide,
      .header_text = [](const Header& header) { return contest_header(header.size.rows, header.parameter); },
      .read_test = read_test,
      .fixed_tests = fixed_tests,
      .draw_test = draw_test,
      .statement = statement,
      .mistakes = kMistakes,
      .quantities = kQuantities,
      .subtasks = "20 for N <= 4\n30 for D <= 1\n50 for the rest",
  };
  return kit;
}

}  // namespace gridsmith::flip
