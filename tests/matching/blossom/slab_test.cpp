// Small boards cut far more finely than the solver would cut them, so that most trees and regions meet a margin.
#include "matching/blossom/slab.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <stdexcept>

#include "matching/blossom/expand.hpp"
#include "matching/blossom/rounds.hpp"
#include "matching/boards.hpp"
#include "matching/minimum_join.hpp"
#include "matching/verifier.hpp"

namespace gridsmith::matching {
namespace {

#ifdef GRIDSMITH_SANITIZED
constexpr std::uint64_t kSlabSeeds = 60;
#else
constexpr std::uint64_t kSlabSeeds = 1500;
#endif

/// The sides of every cell in the join, which must be valid and meet its own dual.
std::vector<unsigned> proved_in_thin_slabs(const BitGrid& board, unsigned threads) {
  constexpr std::size_t kLines = 6;
  const std::size_t slab_count = std::bit_floor(std::max({board.rows(), board.columns(), kLines}) / kLines);
  const Context context({.threads = threads});
  Workspace workspace(board, slab_count, context);
  EXPECT_TRUE(run_rounds(workspace, board.count()));
  Grid<std::uint32_t> depths(board.size());
  const Join join = expand_regions(workspace, depths);
  EXPECT_TRUE(is_join_of(board, join));
  EXPECT_EQ(verified_lower_bound(board, depths), join.edge_count());

  std::vector<unsigned> sides;
  for (std::size_t row = 0; row < board.rows(); ++row)
    for (std::size_t column = 0; column < board.columns(); ++column) sides.push_back(join.sides({row, column}));
  return sides;
}

void expect_one_join_at_any_thread_count(std::uint64_t seeds) {
  for (std::uint64_t seed = 0; seed < seeds && !::testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    const BitGrid board = seed % 4 == 0 ? testing::seeded_lattice(seed, 130) : testing::seeded_board(seed, 90);
    if (board.count() < 2) continue;
    // More threads than cores make each board slow, so most boards get one.
    const std::vector<unsigned> alone = proved_in_thin_slabs(board, 1);
    if (seed < 60) {
      EXPECT_EQ(proved_in_thin_slabs(board, 2 + seed % 3), alone);
    }
  }
}

TEST(SlabThreads, GiveOneProvedJoinAtAnyThreadCount) { expect_one_join_at_any_thread_count(kSlabSeeds); }

TEST(SlabThreads, DISABLED_GiveAProvedJoinOnManyBoards) { expect_one_join_at_any_thread_count(100'000); }

TEST(SlabThreads, StopWhenAReportThrows) {
  const auto cancel = [](std::string_view /*stage*/, double fraction) {
    if (fraction > 0) throw std::domain_error("cancelled");
  };
  const Context context({.threads = 3, .on_progress = cancel});
  EXPECT_THROW((void)minimum_join(Random(1).bits({4000, 100}), context), std::domain_error);
}

TEST(Slab, HalvesTileTheirParent) {
  const GridGraph graph({1237, 90});
  for (std::size_t count = 1; count <= 64; count *= 2) {
    for (std::size_t index = 0; index < count; ++index) {
      const Slab parent(graph, index, count);
      const Slab first(graph, 2 * index, 2 * count);
      const Slab second(graph, 2 * index + 1, 2 * count);
      EXPECT_EQ(first.begin(), parent.begin());
      EXPECT_EQ(first.end(), second.begin());
      EXPECT_EQ(second.end(), parent.end());
    }
  }
}

}  // namespace
}  // namespace gridsmith::matching
