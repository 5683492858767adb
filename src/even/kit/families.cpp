#include "even/kit/families.hpp"

#include <utility>

#include "even/contest/input.hpp"
#include "even/format.hpp"

namespace gridsmith::even {
namespace {

GeneratedBoard finish(Size size, GeneratedBoard::NextCell next_cell) {
  if (size.area() > kMaxCells) throw LimitError("a board may have at most " + std::to_string(kMaxCells) + " cells");
  return {{size}, std::move(next_cell)};
}

std::uint64_t most_coins(const Recipe& recipe) {
  return recipe.settings.number("--max-coins", {kCoinCount.what, 1, kCoinCount.highest})
      .value_or(contest::even::kCoins.highest);
}

/// Any count up to the most, with the parity that `is_odd` gives the cell.
template <typename IsOdd>
GeneratedBoard with_parities(const Recipe& recipe, Size size, IsOdd is_odd) {
  return finish(size, [&random = recipe.random, most = most_coins(recipe), is_odd](Cell cell) {
    const std::uint64_t odd = is_odd(cell) ? 1 : 0;
    return 2 * random.between(0, (most - odd) / 2) + odd;
  });
}

GeneratedBoard with_density(const Recipe& recipe, Size size, std::uint64_t default_percent) {
  return with_parities(recipe, size, [&random = recipe.random, density = recipe.density(default_percent)](Cell) {
    return random.chance(density, Recipe::kWhole);
  });
}

GeneratedBoard random_coins(const Recipe& recipe, Size size) {
  if (recipe.settings.has("--density")) return with_density(recipe, size, 50);
  return finish(size, [&random = recipe.random, most = most_coins(recipe)](Cell) { return random.between(0, most); });
}

GeneratedBoard coins_at(Size size, Cell first, Cell second) {
  return finish(size, [=](Cell cell) -> std::uint64_t { return cell == first || cell == second ? 1 : 0; });
}

GeneratedBoard single_coin(const Recipe& recipe) {
  const Cell cell = recipe.random.cell(recipe.size);
  return coins_at(recipe.size, cell, cell);
}

GeneratedBoard corner_coins(const Recipe& recipe) {
  return coins_at(recipe.size, {0, 0}, {recipe.size.rows - 1, recipe.size.columns - 1});
}

GeneratedBoard checkerboard(const Recipe& recipe) {
  return with_parities(recipe, recipe.size, [](Cell cell) { return (cell.row + cell.column) % 2 == 0; });
}

GeneratedBoard left_edge(const Recipe& recipe) {
  return with_parities(recipe, recipe.size, [](Cell cell) { return cell.column == 0; });
}

template <bool kOdd>
GeneratedBoard one_parity(const Recipe& recipe) {
  return with_parities(recipe, recipe.size, [](Cell) { return kOdd; });
}

constexpr Family kFamilies[] = {
    {"random", "counts from 0 to 9", "--max-coins --density",
     [](const Recipe& recipe) { return random_coins(recipe, recipe.size); }},
    {"sparse", "2% of the cells are odd", "--max-coins --density",
     [](const Recipe& recipe) { return with_density(recipe, recipe.size, 2); }},
    {"row", "one row, as long as --size is wide", "--max-coins --density",
     [](const Recipe& recipe) {
       return random_coins(recipe, {1, recipe.size.columns});
     }},
    {"column", "one column, as long as --size is high", "--max-coins --density",
     [](const Recipe& recipe) {
       return random_coins(recipe, {recipe.size.rows, 1});
     }},
    {"empty", "no coins", "", [](const Recipe& recipe) { return finish(recipe.size, [](Cell) { return 0U; }); }},
    {"single", "one coin on an empty board", "", single_coin},
    {"corners", "one coin in each of two opposite corners", "", corner_coins},
    {"all-odd", "every count is odd", "--max-coins", one_parity<true>},
    {"all-even", "nothing to do", "--max-coins", one_parity<false>},
    {"checkerboard", "no two odd cells are neighbours", "--max-coins", checkerboard},
    {"left-edge", "only the first column is odd, so sweeping solvers move almost every cell", "--max-coins", left_edge},
};

}  // namespace

std::span<const Family> families() { return kFamilies; }

}  // namespace gridsmith::even
