#include "flip/fewest/fewest.hpp"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "core/bits.hpp"
#include "core/memory.hpp"
#include "flip/solver/solver.hpp"
#include "gf2/coset/lightest_word.hpp"

namespace gridsmith::flip {
namespace {

constexpr double kDefaultBudgetSeconds = 10;
// A board up to this size is solved in milliseconds at any distance, so it gets an answer under any budget.
constexpr std::size_t kAlwaysAnsweredCells = 4096;

/// No press flips more cells than this, on a plain board or on a torus.
std::size_t most_flipped(Size size, std::uint64_t distance) {
  const std::size_t reach = std::min<std::uint64_t>(distance, size.rows + size.columns);
  std::size_t cells = 0;
  for (std::size_t row = 0; row < size.rows; ++row) {
    const std::size_t rows_away = (row + 1) / 2;
    if (rows_away <= reach) cells += std::min(size.columns, 2 * (reach - rows_away) + 1);
  }
  return cells;
}

/// The rows of a grid lie end to end, and their padding is zero in every grid.
template <typename Grid>
auto all_words(Grid& grid) {
  return std::span(grid.row(0).data(), grid.rows() * grid.row(0).size());
}

/// The search holds a few copies of the null space, so that may take only a part of the memory.
bool null_space_fits(Size size, const Rules& rules, const Context& context) {
  constexpr double kSurelyFits = 1 << 26;
  const auto grid_bytes = static_cast<double>(size.rows * words_for(size.columns) * sizeof(Word));
  const double chased_cells =
      2 * static_cast<double>(rules.distance) * static_cast<double>(std::min(size.rows, size.columns));
  const double bytes_at_most = grid_bytes * std::min(chased_cells, static_cast<double>(size.area()));
  if (bytes_at_most <= kSurelyFits) return true;
  const double room = usable_memory() / gf2::coset::kCopiesOfBasis;
  return bytes_at_most <= room || grid_bytes * static_cast<double>(nullity(size, rules, context)) <= room;
}

}  // namespace

std::optional<Fewest> solve_fewest(const Problem& problem, const Context& context) {
  const Size size = problem.lights.size();
  // Without a first solution there is nothing to return, so the default budget does not cut that one short.
  std::optional<BitGrid> first =
      solve(problem, size.area() <= kAlwaysAnsweredCells ? context.without_budget() : context);
  if (!first) return std::nullopt;
  Fewest fewest{std::move(*first), ceil_div(problem.lights.count(), most_flipped(size, problem.rules.distance))};
  if (fewest.proved()) return fewest;

  const Context limited = context.with_default_budget(kDefaultBudgetSeconds);
  std::optional<std::vector<BitGrid>> quiet_patterns;
  gf2::coset::within_means(limited, [&] {
    if (null_space_fits(size, problem.rules, limited)) quiet_patterns = null_space(size, problem.rules, limited);
  });
  if (!quiet_patterns) return fewest;

  gf2::coset::Basis basis;
  for (const BitGrid& pattern : *quiet_patterns) basis.push_back(all_words(pattern));
  const std::size_t bound = gf2::coset::minimise_weight(all_words(fewest.presses), basis, limited);
  fewest.lower_bound = std::max(fewest.lower_bound, bound);
  return fewest;
}

std::optional<Fewest> solve_fewest(const Problem& problem, const Options& options) {
  return solve_fewest(problem, Context(options));
}

}  // namespace gridsmith::flip
