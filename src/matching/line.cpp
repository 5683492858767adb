#include "matching/line.hpp"

#include <algorithm>
#include <cstdint>

namespace gridsmith::matching {

Solution join_line(const BitGrid& terminals, Dual dual) {
  const std::size_t length = terminals.size().area();
  const auto cell = [&](std::size_t index) { return terminals.rows() == 1 ? Cell{0, index} : Cell{index, 0}; };
  const bool odd_total = terminals.count() % 2 != 0;

  // The saving at a cell is the edges saved by excusing it rather than the first cell, and it serves as the depth.
  // An even total is made odd for this by toggling the first cell.
  const auto for_each_saving = [&](auto visit) {
    bool odd_so_far = !odd_total;
    std::int64_t saving = 0;
    for (std::size_t index = 0; index < length; ++index) {
      visit(index, saving);
      odd_so_far = odd_so_far != terminals[cell(index)];
      saving += odd_so_far ? -1 : 1;
    }
  };
  std::size_t excused = length;
  std::int64_t most = -1;
  std::int64_t least = 0;
  for_each_saving([&](std::size_t index, std::int64_t saving) {
    if (odd_total && saving > most) excused = index;
    most = std::max(most, saving);
    least = std::min(least, saving);
  });

  Solution solution;
  solution.join = Join(terminals.size());
  bool odd_so_far = false;
  for (std::size_t index = 0; index + 1 < length; ++index) {
    odd_so_far = odd_so_far != (terminals[cell(index)] != (index == excused));
    if (odd_so_far) solution.join.toggle(cell(index), cell(index + 1));
  }
  solution.lower_bound = solution.join.edge_count();
  if (dual == Dual::keep) {
    solution.depths = Grid<std::uint32_t>(terminals.size());
    for_each_saving([&](std::size_t index, std::int64_t saving) {
      solution.depths[cell(index)] = static_cast<std::uint32_t>(saving - least);
    });
  }
  return solution;
}

}  // namespace gridsmith::matching
