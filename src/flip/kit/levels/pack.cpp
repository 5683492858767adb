#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <utility>

#include "flip/kit/levels/level_finder.hpp"
#include "flip/result.hpp"
#include "io/errors.hpp"

namespace gridsmith::flip {
namespace {

/// Which of `count` things in a line lies this many half steps from its middle, if any does.
std::optional<std::size_t> index_at(double offset, std::size_t count) {
  const double index = (offset + static_cast<double>(count) - 1) / 2;
  if (index < 0 || index >= static_cast<double>(count) || index != std::floor(index)) return std::nullopt;
  return static_cast<std::size_t>(index);
}

/// The lights after a mirror and some turns, of a quarter each or for hexagons a sixth. Nothing if the board's outline
/// does not come back onto itself. Places are in half cells from the middle, and the doubles hold them exactly.
std::optional<Values> image_of(const Setup& setup, const ValueGrid& lights, bool mirrored, int turns) {
  const std::size_t rows = lights.size().rows;
  Values image;
  for (std::size_t row = 0; row < rows; ++row)
    for (std::size_t column = 0, length = setup.row_length(row); column < length; ++column) {
      double across = (static_cast<double>(2 * column + 1) - static_cast<double>(length)) * (mirrored ? -1 : 1);
      double down = static_cast<double>(2 * row + 1) - static_cast<double>(rows);
      for (int turn = 0; turn < turns; ++turn)
        std::tie(across, down) = setup.hexagons() != nullptr ? std::pair(across / 2 - down * 3 / 4, across + down / 2)
                                                             : std::pair(down, -across);
      const std::optional<std::size_t> new_row = index_at(down, rows);
      const std::optional<std::size_t> new_column =
          new_row ? index_at(across, setup.row_length(*new_row)) : std::nullopt;
      if (!new_column) return std::nullopt;
      image.push_back(static_cast<std::uint8_t>(lights[{*new_row, *new_column}]));
    }
  return image;
}

/// The least of the board's images, which its twins share.
Values least_image(const Setup& setup, const ValueGrid& lights) {
  Values least = image_of(setup, lights, false, 0).value();
  if (!setup.grid) return least;
  for (int turns = 0; turns < (setup.hexagons() != nullptr ? 6 : 4); ++turns)
    for (const bool mirrored : {false, true})
      if (std::optional<Values> image = image_of(setup, lights, mirrored, turns); image && *image < least)
        least = std::move(*image);
  return least;
}

/// Each number of presses gets an equal share of the levels. With too few for that, they are spread from end to end.
std::uint64_t planned_presses(const Recipe& recipe, std::uint64_t level, std::uint64_t count) {
  const std::uint64_t rise = *recipe.most_presses - *recipe.presses;
  if (count == 1) return *recipe.presses;
  return *recipe.presses + (count > rise ? level * (rise + 1) / count : level * rise / (count - 1));
}

class Pack {
 public:
  std::vector<Game> levels;

  /// Adds levels that need the maker's presses until there are `count`, or no new one turns up.
  void fill(const BoardMaker& maker, std::size_t count, Random& random) {
    // The last of n levels takes about n draws to come up, and more where some are rarer than others.
    constexpr std::size_t kLeastTries = 500;
    LevelFinder finder(maker);
    const std::size_t first = levels.size();
    for (std::size_t misses = 0; levels.size() < count && misses < kLeastTries + 20 * (levels.size() - first);) {
      maker.context().checkpoint("making levels", share_of(maker.recipe()));
      misses = add(maker, finder.draw_level(random)) ? 0 : misses + 1;
    }
  }

 private:
  static double share_of(const Recipe& step) {
    return static_cast<double>(*step.presses) / static_cast<double>(*step.most_presses + 1);
  }

  bool add(const BoardMaker& maker, ValueGrid lights) {
    Values image = least_image(maker.setup(), lights);
    if (images_.contains(image)) return false;
    Values solution = find_result(maker.engine(), lights, {.fewest = true}, maker.context()).presses.value().values();
    if (is_grown(solution)) return false;
    images_.insert(std::move(image));
    levels.push_back({maker.setup(), std::move(lights)});
    // Every solution holds the empty one.
    if (*maker.recipe().presses != 0) last_solution_ = &*solutions_.insert(std::move(solution)).first;
    return true;
  }

  [[nodiscard]] bool is_grown(Values solution) const {
    if (last_solution_ != nullptr && solution != *last_solution_ &&
        std::ranges::equal(solution, *last_solution_, std::greater_equal()))
      return true;
    for (std::uint8_t& presses : solution) {
      if (presses == 0) continue;
      --presses;
      if (solutions_.contains(solution)) return true;
      ++presses;
    }
    return false;
  }

  std::set<Values> images_;
  std::set<Values> solutions_;
  const Values* last_solution_ = nullptr;
};

}  // namespace

std::vector<Game> draw_pack(const Recipe& recipe, std::uint64_t distance, std::size_t count, Random& random,
                            const Context& context) {
  Recipe step = recipe;
  // So that a top that no board reaches is refused at once.
  step.presses = recipe.most_presses;
  static_cast<void>(LevelFinder(BoardMaker(step, context, distance)));

  Pack pack;
  std::uint64_t least = *recipe.presses;
  while (pack.levels.size() < count) {
    const std::uint64_t presses = std::max(least, planned_presses(recipe, pack.levels.size(), count));
    if (presses > *recipe.most_presses)
      throw io::UsageError("found only " + std::to_string(pack.levels.size()) +
                           " different levels, and there may be no more; lower " + io::option("levels") + " or widen " +
                           io::option("presses"));
    std::size_t end = pack.levels.size();
    while (end < count && planned_presses(recipe, end, count) <= presses) ++end;
    step.presses = presses;
    pack.fill(BoardMaker(step, context, distance), end, random);
    least = presses + 1;
  }
  return std::move(pack.levels);
}

}  // namespace gridsmith::flip
