#include "gridsmith/grid.hpp"

#include "core/bits.hpp"
#include "core/random.hpp"
#include "support/property.hpp"

namespace gridsmith {
namespace {

TEST(BitGrid, KeepsTheBitsPastTheLastColumnClear) {
  for (const std::size_t columns : {1, 63, 64, 65, 128, 129}) {
    const BitGrid full({3, columns}, true);
    EXPECT_EQ(full.count(), 3 * columns);
    EXPECT_EQ(BitGrid::from_words({3, columns}, std::vector<Word>(3 * words_for(columns), ~Word{0})), full);
  }
}

TEST(BitGrid, ListsCellsByRowThenColumn) {
  BitGrid grid({2, 70});
  for (const Cell cell : {Cell{1, 0}, Cell{0, 69}, Cell{0, 3}}) grid.set(cell);
  EXPECT_EQ(grid.cells(), (std::vector<Cell>{{0, 3}, {0, 69}, {1, 0}}));
}

TEST(BitGrid, TransposesCellForCell) {
  testing::check_property(100, [](std::uint64_t seed) {
    const Size size{*rc::gen::inRange<std::size_t>(1, 200), *rc::gen::inRange<std::size_t>(1, 200)};
    const BitGrid grid = Random(seed).bits(size);
    BitGrid expected({size.columns, size.rows});
    for (const Cell cell : grid.cells()) expected.set({cell.column, cell.row});
    RC_ASSERT(transposed(grid) == expected);
  });
}

TEST(Grid, RejectsImpossibleShapes) {
  EXPECT_THROW((void)Grid<int>::from_values({2, 2}, {1, 2, 3}), ArgumentError);
  EXPECT_THROW((void)BitGrid::from_words({2, 65}, {1, 2, 3}), ArgumentError);
  EXPECT_THROW(Grid<int>({1ULL << 40, 1ULL << 40}), LimitError);
}

}  // namespace
}  // namespace gridsmith
