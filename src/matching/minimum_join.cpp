#include "matching/minimum_join.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/memory.hpp"
#include "matching/line.hpp"
#include "matching/quick_join.hpp"
#include "matching/regions.hpp"
#include "matching/rounds.hpp"
#include "matching/unwrap.hpp"

namespace gridsmith::matching {
namespace {

// The worst boards tried take less than this, the answer included.
constexpr double kBytesPerCell = 72;

void require_room(Size size) {
  if (size.area() == 0) throw ArgumentError("the grid has no cells");
  if (size.area() > kMaxCells) throw LimitError("a join takes at most " + std::to_string(kMaxCells) + " cells");
  require_memory(static_cast<double>(size.area()) * kBytesPerCell, "pairing the cells of this board");
}

// Every region needs an edge of its own, except those round the terminal left out.
std::size_t bound_from(Regions& regions, std::size_t terminal_count) {
  std::uint32_t highest = 0;
  if (terminal_count % 2 != 0)
    for (Node node = 0; node < regions.lattice().node_count(); ++node)
      if (regions.state(node).is_rim()) highest = std::max(highest, regions[regions.state(node).region()].height);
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

}  // namespace

Solution minimum_join(const BitGrid& terminals, const Context& context, Dual dual) {
  require_room(terminals.size());
  if (terminals.rows() == 1 || terminals.columns() == 1) return join_line(terminals, dual);

  Solution solution;
  if (dual == Dual::keep) solution.depths = Grid<std::uint32_t>(terminals.size());
  const std::size_t terminal_count = terminals.count();
  if (terminal_count < 2) {
    solution.join = Join(terminals.size());
    return solution;
  }

  Regions regions(terminals);
  solution.finished = run_rounds(regions, terminal_count, context);
  if (solution.finished) {
    solution.join = unwrap(regions, solution.depths, context);
    solution.lower_bound = solution.join.edge_count();
  } else {
    solution.lower_bound = bound_from(regions, terminal_count);
    BitGrid ends = take_loose_ends(regions);
    solution.join = unwrap(regions, solution.depths, context);
    join_quickly(std::move(ends), solution.join);
  }
  return solution;
}

}  // namespace gridsmith::matching
