#include "matching/bulk/push_relabel.hpp"

#include <gtest/gtest.h>

#include "matching/blossom/expand.hpp"
#include "matching/boards.hpp"
#include "matching/verifier.hpp"

namespace gridsmith::matching {
namespace {

#ifdef GRIDSMITH_SANITIZED
constexpr std::uint64_t kBulkSeeds = 400;
#else
constexpr std::uint64_t kBulkSeeds = 4000;
#endif

std::vector<Node> loose_ends(const Regions& regions, unsigned colour) {
  std::vector<Node> nodes;
  regions.graph().for_each_of_colour(colour, 0, regions.graph().node_count(), [&](Node node) {
    if (regions.state(node) == State::loose()) nodes.push_back(node);
  });
  return nodes;
}

std::size_t loose_count(const Regions& regions) {
  return loose_ends(regions, 0).size() + loose_ends(regions, 1).size();
}

void play_round(Workspace& workspace, unsigned colour) {
  Regions& regions = workspace.regions();
  regions.make_room();
  Tree tree = workspace.whole_tree();
  for (const Node node : loose_ends(regions, colour))
    if (regions.state(node) == State::loose() && tree.connect(node) == Tree::Search::stuck) tree.step_duals();
}

// The solver calls push-relabel on hard rounds only, so here it runs before every round, among moats of all sizes.
TEST(PushRelabel, KeepsTheInvariantsAndCountsItsPairs) {
  const Context context;
  Meter meter = Meter::open_ended(context, "pairing cells", 1 << 20);
  for (std::uint64_t seed = 0; seed < kBulkSeeds; ++seed) {
    BitGrid board = seed % 4 < 2 ? testing::seeded_board(seed, 30) : testing::seeded_lattice(seed, 40);
    if (board.count() % 2 != 0) board.flip({0, 0});
    Workspace workspace(board, 1, context);
    Regions& regions = workspace.regions();
    for (unsigned round = 0; loose_count(regions) > 0; ++round) {
      const std::size_t before = loose_count(regions);
      const std::size_t pairs = seed % 2 == 0 ? push_relabel_on_graph(regions, round % 2, meter)
                                              : push_relabel_on_grid(regions, round % 2, meter).value_or(0);
      ASSERT_EQ(loose_count(regions) + 2 * pairs, before) << "seed " << seed;
      play_round(workspace, round % 2);
    }
    Grid<std::uint32_t> depths(board.size());
    const Join join = expand_regions(workspace, depths);
    ASSERT_TRUE(is_join_of(board, join)) << "seed " << seed;
    ASSERT_EQ(verified_lower_bound(board, depths), join.edge_count()) << "seed " << seed;
  }
}

TEST(PushRelabel, SettlesABoardThatDominoesCover) {
  const Context context;
  Meter meter = Meter::open_ended(context, "pairing cells", 1);
  Random random(1);
  BitGrid board({60, 60});
  for (int attempt = 0; attempt < 20'000; ++attempt) {
    const Cell cell = random.cell({59, 59});
    const Cell other = across(cell, random.chance(1, 2) ? kDown : kRight);
    if (board[cell] || board[other]) continue;
    board.set(cell);
    board.set(other);
  }
  Workspace workspace(board, 1, context);
  play_round(workspace, 0);
  ASSERT_GT(loose_count(workspace.regions()), 0U);
  push_relabel_on_grid(workspace.regions(), 1, meter);
  EXPECT_EQ(loose_count(workspace.regions()), 0U);
}

}  // namespace
}  // namespace gridsmith::matching
