#include "knight/solver/bounds.hpp"

#include <algorithm>
#include <utility>

namespace gridsmith::knight {

std::uint64_t stretch_start(const Inquiry& inquiry, std::uint64_t stretch) {
  const std::uint64_t time = inquiry.board().time();
  return std::max(inquiry.exact.second, (time - std::min(time, stretch)) / 2 * 2);
}

void raise_lower_bound(Inquiry& inquiry, std::uint64_t stretch) {
  Snapshot subset{inquiry.held.squares, std::max(inquiry.held.second, stretch_start(inquiry, stretch))};
  if (subset.second == inquiry.exact.second) unite(subset.squares, inquiry.exact.squares);
  if (inquiry.runner().advance(subset, inquiry.board().time())) unite(inquiry.certain, subset.squares);
}

void cut_upper_bound(Inquiry& inquiry, Snapshot superset) {
  if (inquiry.runner().advance(superset, inquiry.board().time())) intersect(inquiry.possible, superset.squares);
}

void cut_upper_bound(Inquiry& inquiry, std::uint64_t stretch) {
  const std::uint64_t start = stretch_start(inquiry, stretch);
  // Packing drops the squares of the wrong parity.
  cut_upper_bound(
      inquiry, start == inquiry.exact.second ? inquiry.exact : Snapshot{BitGrid(inquiry.board().size(), true), start});
}

void spread_held_pockets(Inquiry& inquiry, std::uint64_t stretch) {
  if (inquiry.held.second <= inquiry.exact.second || inquiry.held.second + 2 * stretch > inquiry.board().time()) return;
  Snapshot subset = inquiry.held;
  inquiry.runner().advance(subset, subset.second + stretch / 2 * 2);
  inquiry.hold_pockets_of(subset);
}

}  // namespace gridsmith::knight
