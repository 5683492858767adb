#include "flip/fewest/fewest.hpp"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "core/bits.hpp"
#include "core/memory.hpp"
#include "flip/fewest/partitions.hpp"
#include "flip/solver/planner/plan.hpp"
#include "flip/solver/solver.hpp"
#include "gf2/coset/lightest_word.hpp"
#include "gf2/coset/limits.hpp"

namespace gridsmith::flip {
namespace {

constexpr double kDefaultBudgetSeconds = 10;
// A board up to this size is solved in milliseconds at any distance, so it gets an answer under any budget.
constexpr std::size_t kAlwaysAnsweredCells = 4096;

/// The rows of a grid lie end to end, and their padding is zero in every grid.
template <typename Grid>
auto all_words(Grid& grid) {
  return std::span(grid.row(0).data(), grid.rows() * grid.row(0).size());
}

/// The search holds a few copies of the null space, so that may take only a part of the memory.
bool null_space_fits(Size size, std::size_t nullity) {
  constexpr double kSurelyFits = 1 << 20;
  const double bytes = grid_bytes(size) * real(nullity);
  return bytes <= kSurelyFits || bytes * gf2::coset::kCopiesOfBasis <= usable_memory();
}

/// `board` is given up once its null space is listed, to leave its memory to the search.
void minimise(FewestSearch& search, std::optional<PlannedBoard>& board, const Context& context) {
  search.out_of_memory = !null_space_fits(search.presses.size(), board->nullity());
  if (search.out_of_memory) return;
  std::vector<BitGrid> quiet_sets;
  const auto limit = gf2::coset::limit_that_stops(context, [&] { quiet_sets = board->null_space(context); });
  search.out_of_memory = limit == gf2::coset::Limit::memory;
  if (limit != gf2::coset::Limit::none) return;
  board.reset();

  gf2::coset::Basis basis;
  for (const BitGrid& quiet : quiet_sets) basis.push_back(all_words(quiet));
  const gf2::coset::Partitions partitions = lattice_partitions(search.presses.row(0).size() * kWordBits);
  const gf2::coset::WeightBound bound =
      gf2::coset::minimise_weight(all_words(search.presses), basis, context, partitions);
  search.lower_bound = std::max(search.lower_bound, bound.lower_bound);
  search.out_of_memory = bound.out_of_memory && !search.proved();
}

std::optional<FewestSearch> search_fewest(const BitGrid& lights, const Geometry& geometry, const Context& context) {
  const Size size = lights.size();
  // Without a first solution there is nothing to return, so the default budget does not cut that one short.
  const Context for_first = size.area() <= kAlwaysAnsweredCells ? context.without_budget() : context;
  std::optional<PlannedBoard> board(std::in_place, plans_for(geometry).front(), &lights, for_first);
  std::optional<BitGrid> first = board->solve();
  if (!first) return std::nullopt;

  const auto most_flipped = static_cast<std::size_t>(geometry.most_flipped());
  FewestSearch search{{std::move(*first), ceil_div(lights.count(), most_flipped)}};
  if (board->nullity() == 0) search.lower_bound = search.presses.count();
  if (!search.proved()) minimise(search, board, context.with_default_budget(kDefaultBudgetSeconds));
  return search;
}

}  // namespace

std::optional<FewestSearch> solve_fewest(const BitGrid& lights, const Geometry& geometry, const Context& context) {
  const Size size = geometry.size;
  check_size(size);
  // A row is padded to whole words in every vector of the null space, so a narrow board is laid on its side.
  const bool narrow = size.rows > kWordBits && size.columns <= kWordBits / 2;
  if (!narrow) return search_fewest(lights, geometry, context);
  std::optional<FewestSearch> search = search_fewest(transposed(lights), geometry.transposed(), context);
  if (search) search->presses = transposed(search->presses);
  return search;
}

std::optional<FewestSearch> solve_fewest(const Problem& problem, const Context& context) {
  return solve_fewest(problem.lights, Geometry::of(problem.lights.size(), problem.rules), context);
}

std::optional<Fewest> solve_fewest(const Problem& problem, const Options& options) {
  return solve_fewest(problem, Context(options));
}

}  // namespace gridsmith::flip
