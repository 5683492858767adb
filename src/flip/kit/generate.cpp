#include "flip/kit/generate.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include "core/memory.hpp"
#include "flip/kit/levels/level_finder.hpp"
#include "io/errors.hpp"

namespace gridsmith::flip {
namespace {

using std::uint64_t;

/// The distances that a family may choose from, best first. A large board gets a short one, so that it can be solved.
std::vector<uint64_t> candidate_distances(const Recipe& recipe, Random& random) {
  if (recipe.distance) return {*recipe.distance};
  if (recipe.presses || recipe.pattern || recipe.like) return {1};
  const std::size_t side = std::max(recipe.size.rows, recipe.size.columns);
  const std::size_t contest_side = contest::flip::kSide.highest;
  std::vector<uint64_t> distances(std::min(side, contest_side));
  std::iota(distances.begin(), distances.end(), 1);
  if (side <= contest_side) random.shuffle(std::span(distances));
  return distances;
}

uint64_t any_distance(const Recipe& recipe, Random& random, const Context& /*context*/) {
  return candidate_distances(recipe, random).front();
}

/// The solvable boards number K^buttons over the solutions of each, so this compares that with K^lights.
bool has_unsolvable_board(const BoardMaker& maker) {
  const bool has_free_step = std::holds_alternative<Same>(maker.setup().target);
  const uint64_t moves = maker.button_layout().area() + (has_free_step ? 1 : 0);
  const uint64_t lights = maker.light_layout().area();
  if (moves < lights) return true;
  for (const auto [prime, exponent] : maker.solution_count().factors) {
    uint64_t in_states = 0;
    for (uint64_t rest = maker.states(); rest % prime == 0; rest /= prime) ++in_states;
    if (exponent > in_states * (moves - lights)) return true;
  }
  return false;
}

uint64_t distance_with_unsolvable_board(const Recipe& recipe, Random& random, const Context& context) {
  for (const uint64_t distance : candidate_distances(recipe, random))
    if (has_unsolvable_board(BoardMaker(recipe, context, distance))) return distance;
  throw io::UsageError("every board of this size and rule is solvable; change " + io::option("size") + " or " +
                       io::option(recipe.pattern ? "pattern" : "distance"));
}

uint64_t distance_with_most_solutions(const Recipe& recipe, Random& /*random*/, const Context& context) {
  // Far distances are left out: their nullity is high for a dull reason, and costly to find on a large board.
  constexpr std::size_t kMostUnknowns = 2048;
  const std::size_t side = std::min(recipe.size.rows, recipe.size.columns);
  const std::size_t farthest = std::min((side + 1) / 2, kMostUnknowns / side);
  // The target plays no part in the choice.
  Recipe to_zero = recipe;
  to_zero.target = All{};
  uint64_t best = 1;
  for (std::size_t distance = 1, highest = 0; distance <= farthest; ++distance) {
    const std::size_t found = BoardMaker(to_zero, context, distance).nullity();
    if (found > highest) best = distance;
    highest = std::max(highest, found);
  }
  return best;
}

ValueGrid random_lights(const BoardMaker& maker, Random& random) { return maker.draw_lights(random); }

ValueGrid solvable(const BoardMaker& maker, Random& random) {
  return maker.lights_solved_by(maker.draw_presses(random), random);
}

/// Single lights, with their images, span all boards. So if any board is unsolvable, one of them spoils this one.
ValueGrid barely_unsolvable(const BoardMaker& maker, Random& random) {
  const ValueGrid solvable_lights = solvable(maker, random);
  BitGrid tried(maker.light_layout());
  for (std::size_t left = tried.size().area() - maker.hole_count(); left > 0;) {
    const Cell cell = maker.draw_light(random);
    if (tried[cell]) continue;
    tried.set(cell);
    --left;
    ValueGrid lights = solvable_lights;
    const unsigned state = (lights[cell] + 1) % maker.states();
    lights.set(cell, state);
    lights.set(maker.reflection()(cell), state);
    if (!maker.is_solvable(lights)) return lights;
  }
  throw ArgumentError("every board of this size, rule and symmetry is solvable");
}

ValueGrid single_light(const BoardMaker& maker, Random& random) {
  ValueGrid lights = maker.setup().all_at(0);
  lights.set(maker.draw_light(random), 1);
  return lights;
}

template <unsigned kState>
ValueGrid uniform(const BoardMaker& maker, Random& /*random*/) {
  return maker.setup().all_at(kState);
}

struct FlipFamily {
  FamilyInfo info;
  uint64_t (*choose_distance)(const Recipe& recipe, Random& random, const Context& context);
  ValueGrid (*draw_lights)(const BoardMaker& maker, Random& random);
};

constexpr FlipFamily kFamilies[] = {
    {{"random", "half the lights on, solvable or not", "distance pattern like torus density symmetry levels"},
     any_distance,
     random_lights},
    {{"solvable", "made by pressing half the cells, or needing a given number of presses",
      "distance pattern like torus density presses unique symmetry levels"},
     any_distance,
     solvable},
    {{"unsolvable", "one light away from a solvable board", "distance pattern like torus density symmetry levels"},
     distance_with_unsolvable_board,
     barely_unsolvable},
    {{"high-nullity", "solvable, at the short distance with the most solutions", "torus density symmetry levels"},
     distance_with_most_solutions,
     solvable},
    {{"single", "one light on", "distance pattern like torus levels"}, any_distance, single_light},
    {{"all-on", "every light on", "distance pattern like torus"}, any_distance, uniform<1>},
    {{"all-off", "nothing to do", "distance pattern like torus"}, any_distance, uniform<0>},
};

std::vector<Game> draw_games(const FlipFamily& family, const Recipe& recipe, std::size_t count, Random& random,
                             const Options& options) {
  const Context context(options);
  const uint64_t distance = family.choose_distance(recipe, random, context);
  const BoardMaker maker(recipe, context, distance);
  const uint64_t cells = maker.setup().system.lights();
  constexpr double kBytesPerGame = 512;
  if (count > 1)
    require_memory(static_cast<double>(count) * (3 * static_cast<double>(cells) + kBytesPerGame), "these levels");
  if (recipe.most_presses) return draw_pack(recipe, distance, count, random, context);

  std::optional<LevelFinder> levels;
  if (recipe.presses) levels.emplace(maker);
  const auto draw = [&] { return levels ? levels->draw_level(random) : family.draw_lights(maker, random); };
  std::vector<Game> games;
  if (count == 1) {
    games.push_back({maker.setup(), draw()});
    return games;
  }
  // The last of n boards takes about n draws to come up, and more where some are rarer than others.
  constexpr uint64_t kRepeatedCellsAllowed = 1 << 18;
  std::set<Values> seen;
  for (uint64_t repeats = 0; games.size() < count;) {
    context.checkpoint("making levels", static_cast<double>(games.size()) / static_cast<double>(count));
    ValueGrid lights = draw();
    if (seen.insert(lights.values()).second) {
      games.push_back({maker.setup(), std::move(lights)});
      repeats = 0;
    } else if (++repeats > 20 * games.size() + kRepeatedCellsAllowed / cells) {
      throw io::UsageError("found only " + std::to_string(games.size()) +
                           " different boards, and there may be no more; lower " + io::option("levels"));
    }
  }
  return games;
}

}  // namespace

std::vector<FamilyInfo> families() {
  std::vector<FamilyInfo> infos;
  for (const FlipFamily& family : kFamilies) infos.push_back(family.info);
  return infos;
}

std::vector<Game> generate_games(const Recipe& recipe, std::size_t count, const Options& options) {
  if (recipe.unique && !recipe.presses) throw io::UsageError(io::option("unique") + " needs " + io::option("presses"));
  if (count == 1 && recipe.most_presses > recipe.presses)
    throw io::UsageError("a range of presses is for a pack, so give " + io::option("levels", "N") + " of 2 or more");
  const FamilyOption read_by_some[] = {
      {"distance", recipe.distance.has_value()},
      {"pattern", recipe.pattern.has_value()},
      {"like", recipe.like.has_value()},
      {"torus", recipe.torus},
      {"density", recipe.density.has_value()},
      {"presses", recipe.presses.has_value()},
      {"symmetry", recipe.symmetry != Symmetry::none},
      {"levels", count > 1},
  };
  Random random(recipe.seed);
  const FlipFamily& family = kFamilies[choose_family("flip", families(), recipe.family, read_by_some)];
  return draw_games(family, recipe, count, random, options);
}

Game generate_any(const Recipe& recipe, Random& random) {
  const std::size_t family = draw_family(random, std::size(kFamilies));
  Random seeded(random.word());
  return draw_games(kFamilies[family], recipe, 1, seeded, {}).front();
}

}  // namespace gridsmith::flip
