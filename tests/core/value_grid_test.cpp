#include "core/value_grid.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "core/random.hpp"

namespace gridsmith {
namespace {

TEST(ValueGrid, AgreesWithPlainBytesAtEveryWidth) {
  Random random(1);
  for (const unsigned states : {2U, 3U, 255U})
    for (std::size_t columns = 1; columns <= 130; ++columns) {
      const Size size{3, columns};
      ValueGrid::Bytes values(size.area());
      ValueGrid::Bytes goals(size.area());
      for (std::uint8_t& value : values) value = random.below(states);
      for (std::uint8_t& goal : goals) goal = random.below(states);
      ValueGrid grid = ValueGrid::from_values(size, states, values);
      ASSERT_EQ(grid.is_packed(), states == 2);
      ASSERT_EQ(grid.values(), values);
      ASSERT_EQ(grid.total(), std::accumulate(values.begin(), values.end(), std::uint64_t{0}));
      ASSERT_EQ(grid.count_nonzero(), values.size() - std::ranges::count(values, 0));

      ValueGrid copy(size, states);
      grid.for_each_nonzero([&](Cell cell, unsigned value) { copy.set(cell, value); });
      ASSERT_EQ(copy, grid);

      const BitGrid cleared = random.bits(size);
      grid.subtract_from(goals, states);
      grid.subtract_from(1, states);
      grid.clear(cleared);
      for (std::size_t index = 0; index < values.size(); ++index) {
        const Cell cell{index / columns, index % columns};
        ASSERT_EQ(grid[cell], cleared[cell] ? 0 : (1 + values[index] + states - goals[index]) % states);
      }
    }
}

}  // namespace
}  // namespace gridsmith
