#include "matching/minimum_join.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/memory.hpp"
#include "matching/quick_join.hpp"
#include "matching/regions.hpp"
#include "matching/rounds.hpp"
#include "matching/unwrap.hpp"

namespace gridsmith::matching {
namespace {

// A tree that covers the grid, the lists of loose ends, and the answer.
constexpr std::size_t kWorkingBytesPerCell = 32;

void require_room(Size size) {
  if (size.area() == 0) throw ArgumentError("the grid has no cells");
  if (size.area() > kMaxCells) throw LimitError("a join takes at most " + std::to_string(kMaxCells) + " cells");
  require_memory(static_cast<double>(Lattice(size).node_count() * Regions::kBytesPerNode) +
                     static_cast<double>(size.area() * kWorkingBytesPerCell),
                 "pairing the cells of this board");
}

// Every region needs an edge of its own, except those round the terminal left out.
std::size_t bound_from(Regions& regions, std::size_t terminal_count) {
  std::uint32_t highest = 0;
  if (terminal_count % 2 != 0)
    for (Node node = 0; node < regions.lattice().node_count(); ++node)
      if (regions.state(node) == State::rim_of(node)) highest = std::max(highest, regions[node].height);
  return std::max(regions.count() - highest, terminal_count / 2);
}

BitGrid take_loose_ends(Regions& regions) {
  BitGrid ends(regions.lattice().size());
  for (Node node = 0; node < regions.lattice().node_count(); ++node) {
    if (regions.state(node) != State::loose()) continue;
    regions.state(node) = State::settled();
    ends.set(regions.lattice().cell_of(node));
  }
  return ends;
}

Solution finish_unproved(Regions& regions, std::size_t terminal_count, const Context& context) {
  const std::size_t bound = bound_from(regions, terminal_count);
  BitGrid ends = take_loose_ends(regions);
  Join join = unwrap(regions, context);
  join_quickly(std::move(ends), join);
  return {std::move(join), bound, false, {}};
}

Grid<std::uint32_t> depths_of(const Regions& regions) {
  Grid<std::uint32_t> depths(regions.lattice().size());
  for (std::size_t row = 0; row < depths.rows(); ++row)
    for (std::size_t column = 0; column < depths.columns(); ++column)
      depths[{row, column}] = regions.depth(regions.lattice().node_of({row, column}));
  return depths;
}

}  // namespace

Solution minimum_join(const BitGrid& terminals, const Context& context, Dual dual) {
  require_room(terminals.size());
  const std::size_t terminal_count = terminals.count();
  Regions regions(terminals);
  Solution solution;
  if (terminal_count < 2) {
    solution.join = Join(terminals.size());
  } else if (run_rounds(regions, terminal_count, context)) {
    solution.join = unwrap(regions, context);
    solution.lower_bound = solution.join.edge_count();
  } else {
    solution = finish_unproved(regions, terminal_count, context);
  }
  if (dual == Dual::keep) solution.depths = depths_of(regions);
  return solution;
}

}  // namespace gridsmith::matching
