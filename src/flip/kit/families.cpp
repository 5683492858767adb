#include "flip/kit/families.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "core/memory.hpp"
#include "flip/bitmaps.hpp"
#include "flip/contest/input.hpp"
#include "flip/kit/pressing.hpp"
#include "gridsmith/flip.hpp"

namespace gridsmith::flip {
namespace {

Rules rules_with(const Recipe& recipe, std::uint64_t distance) { return {distance, recipe.settings.has("--torus")}; }

/// The distances that a family may choose from, best first. A large board gets a short one, so that it can be solved.
std::vector<std::uint64_t> candidate_distances(const Recipe& recipe) {
  require_memory(static_cast<double>(recipe.size.area()) / 8, "this board");
  if (const auto given = recipe.settings.number("--distance", {"the distance D"})) return {*given};
  if (recipe.settings.has("--presses")) return {1};
  const std::size_t side = std::max(recipe.size.rows, recipe.size.columns);
  const std::size_t contest_side = contest::flip::kSide.highest;
  std::vector<std::uint64_t> distances(std::min(side, contest_side));
  std::iota(distances.begin(), distances.end(), 1);
  if (side <= contest_side) recipe.random.shuffle(std::span(distances));
  return distances;
}

Rules choose_rules(const Recipe& recipe) { return rules_with(recipe, candidate_distances(recipe).front()); }

GeneratedBoard finish(BitGrid lights, const Rules& rules) {
  const Size size = lights.size();
  return {{size, rules.distance}, std::move(lights), rules.torus ? " --torus" : ""};
}

BitGrid draw_cells(const Recipe& recipe) {
  const std::uint64_t density = recipe.density(50);
  return 2 * density == Recipe::kWhole ? recipe.random.bits(recipe.size)
                                       : recipe.random.bits(recipe.size, density, Recipe::kWhole);
}

BitGrid draw_one_cell(const Recipe& recipe) {
  BitGrid cells(recipe.size);
  cells.set(recipe.random.cell(recipe.size));
  return cells;
}

GeneratedBoard random_lights(const Recipe& recipe) {
  const Rules rules = choose_rules(recipe);
  return finish(draw_cells(recipe), rules);
}

GeneratedBoard solvable(const Recipe& recipe) {
  recipe.settings.forbid_together("--presses", "--density");
  const Rules rules = choose_rules(recipe);
  const auto count = recipe.settings.number("--presses", {"a number of presses", 0, recipe.size.area()});
  const BitGrid presses =
      count ? draw_fewest_presses(recipe.size, rules, *count, recipe.random, recipe.options) : draw_cells(recipe);
  return finish(lit_by(presses, rules), rules);
}

GeneratedBoard barely_unsolvable(const Recipe& recipe) {
  for (const std::uint64_t distance : candidate_distances(recipe)) {
    const Rules rules = rules_with(recipe, distance);
    if (nullity(recipe.size, rules, recipe.options) == 0) continue;
    BitGrid lights = lit_by(draw_cells(recipe), rules);
    // Single cells span all boards, so one of them is unsolvable.
    Problem single{draw_one_cell(recipe), rules};
    while (solve(single, recipe.options)) single.lights = draw_one_cell(recipe);
    lights.flip(single.lights.cells().front());
    return finish(std::move(lights), rules);
  }
  throw ArgumentError("every board of this size and distance is solvable; change --size or --distance");
}

GeneratedBoard high_nullity(const Recipe& recipe) {
  // Far distances are left out: their nullity is high for a dull reason, and costly to find on a large board.
  constexpr std::size_t kMostUnknowns = 2048;
  const std::size_t side = std::min(recipe.size.rows, recipe.size.columns);
  const std::size_t farthest = std::min((side + 1) / 2, kMostUnknowns / side);
  Rules best = rules_with(recipe, 1);
  for (std::size_t distance = 1, highest = 0; distance <= farthest; ++distance) {
    const std::size_t found = nullity(recipe.size, rules_with(recipe, distance), recipe.options);
    if (found > highest) best.distance = distance;
    highest = std::max(highest, found);
  }
  return finish(lit_by(draw_cells(recipe), best), best);
}

GeneratedBoard single_light(const Recipe& recipe) {
  const Rules rules = choose_rules(recipe);
  return finish(draw_one_cell(recipe), rules);
}

template <bool kLit>
GeneratedBoard uniform(const Recipe& recipe) {
  const Rules rules = choose_rules(recipe);
  return finish(BitGrid(recipe.size, kLit), rules);
}

constexpr Family kFamilies[] = {
    {"random", "half the lights on, solvable or not", "--distance --torus --density", random_lights},
    {"solvable", "made by pressing half the cells, or needing exactly --presses",
     "--distance --torus --density --presses", solvable},
    {"unsolvable", "one light away from a solvable board", "--distance --torus --density", barely_unsolvable},
    {"high-nullity", "solvable, at the short distance with the most solutions", "--torus --density", high_nullity},
    {"single", "one light on", "--distance --torus", single_light},
    {"all-on", "every light on", "--distance --torus", uniform<true>},
    {"all-off", "nothing to do", "--distance --torus", uniform<false>},
};

}  // namespace

std::span<const Family> families() { return kFamilies; }

}  // namespace gridsmith::flip
