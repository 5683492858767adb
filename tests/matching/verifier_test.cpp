#include "matching/verifier.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "matching/boards.hpp"
#include "matching/minimum_join.hpp"

namespace gridsmith::matching {
namespace {

using Depths = Grid<std::uint32_t>;
using testing::board_of_pattern;
using testing::seeded_board;

TEST(Verifier, CountsOddPiecesAtEveryDepth) {
  const BitGrid ends = board_of_pattern({1, 5}, 0b10001);
  EXPECT_EQ(verified_lower_bound(ends, Depths::from_values({1, 5}, {2, 1, 0, 1, 2})), 4U);
  EXPECT_EQ(verified_lower_bound(ends, Depths::from_values({1, 5}, {1, 0, 1, 0, 1})), 2U);
  EXPECT_EQ(verified_lower_bound(ends, Depths::from_values({1, 5}, {3, 3, 3, 3, 3})), 0U);
}

TEST(Verifier, ExcusesThePiecesRoundOneCellOfAnOddTotal) {
  const BitGrid three = board_of_pattern({1, 6}, 0b100101);
  EXPECT_EQ(verified_lower_bound(three, Depths::from_values({1, 6}, {1, 0, 1, 0, 1, 2})), 2U);
}

TEST(Verifier, DoesNotJoinPiecesAcrossCornersOrLineEnds) {
  EXPECT_EQ(verified_lower_bound(board_of_pattern({2, 2}, 0b0110), Depths::from_values({2, 2}, {0, 1, 1, 0})), 2U);
}

TEST(Verifier, RefusesWhatIsNoDual) {
  const BitGrid board = board_of_pattern({2, 2}, 0b1001);
  EXPECT_EQ(verified_lower_bound(board, Depths::from_values({2, 2}, {2, 0, 2, 1})), std::nullopt);
  EXPECT_EQ(verified_lower_bound(board, Depths::from_values({2, 2}, {0, 1, 2, 2})), std::nullopt);
  EXPECT_EQ(verified_lower_bound(board, Depths({2, 2}, 0xFFFF'FFFF)), std::nullopt);
  EXPECT_EQ(verified_lower_bound(board, Depths({1, 4})), std::nullopt);
  EXPECT_EQ(verified_lower_bound(BitGrid(), Depths()), std::nullopt);
}

TEST(Verifier, RejectsASpoiledDual) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Random random(seed);
    const BitGrid board = random.bits({20, 20}, seed % 50 + 10, 100);
    const Solution solution = minimum_join(board, Context(), Dual::keep);

    Depths spiked = solution.depths;
    spiked[random.cell(board.size())] += 3;
    EXPECT_EQ(verified_lower_bound(board, spiked), std::nullopt);

    Depths flattened = solution.depths;
    const std::uint32_t highest = std::ranges::max(flattened.values());
    for (std::uint32_t& depth : flattened.values()) depth = std::min(depth, highest / 2);
    EXPECT_LT(verified_lower_bound(board, flattened).value(), solution.lower_bound);

    const BitGrid other = random.bits({20, 20}, seed % 50 + 10, 100);
    EXPECT_LT(verified_lower_bound(other, solution.depths).value(), minimum_join(other, Context()).lower_bound);
  }
}

// Climbs from an optimal dual, keeping every change that does not lower the bound.
TEST(Verifier, NoDualProvesMoreThanAJoinThatExists) {
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    const BitGrid board = seeded_board(seed, 6);
    Solution solution = minimum_join(board, Context(), Dual::keep);
    ASSERT_TRUE(is_join_of(board, solution.join));
    Random random(seed);
    for (int change = 0; change < 300; ++change) {
      Depths changed = solution.depths;
      changed[random.cell(board.size())] += static_cast<std::uint32_t>(random.below(5)) - 2;
      const std::size_t bound = verified_lower_bound(board, changed).value_or(0);
      ASSERT_LE(bound, solution.join.edge_count()) << "seed " << seed;
      if (bound > 0 && bound == solution.join.edge_count()) solution.depths = changed;
    }
  }
}

TEST(Verifier, RejectsASpoiledJoin) {
  const BitGrid board = board_of_pattern({2, 2}, 0b1001);
  Join join(board.size());
  join.toggle({0, 0}, {0, 1});
  EXPECT_FALSE(is_join_of(board, join));
  join.toggle({1, 1}, {0, 1});
  EXPECT_TRUE(is_join_of(board, join));
  EXPECT_FALSE(is_join_of(board_of_pattern({1, 4}, 0b1001), join));
}

}  // namespace
}  // namespace gridsmith::matching
