#include <fstream>
#include <map>

#include "oracles.hpp"

namespace gridsmith::flip {
namespace {

using Table = std::map<std::size_t, std::size_t>;

/// Empty when the file is missing.
Table read_table(const std::string& name) {
  Table table;
  std::ifstream file(std::string(GRIDSMITH_DATA_DIR) + "/" + name);
  for (std::size_t side = 0, value = 0; file >> side >> value;) table[side] = value;
  return table;
}

void expect_square_nullities(const Table& table, bool torus) {
  for (const auto& [side, expected] : table) EXPECT_EQ(nullity({side, side}, {1, torus}), expected) << "N = " << side;
}

// OEIS A159257 and A165738, CC BY-SA 4.0.
TEST(FlipPublished, QuotedNullities) {
  const std::vector<std::size_t> plain = {0, 0, 0, 4, 2, 0, 0, 0, 8, 0, 6, 0, 0, 4, 0, 8, 2, 0, 16, 0};
  const std::vector<std::size_t> torus = {0, 0, 4, 0, 8, 8, 0, 0, 4, 16, 0, 16, 0, 0, 12, 0, 16, 8, 0, 32};
  for (std::size_t side = 1; side <= 20; ++side) {
    EXPECT_EQ(nullity({side, side}, {}), plain[side - 1]) << side;
    EXPECT_EQ(nullity({side, side}, {.torus = true}), torus[side - 1]) << side;
  }
  expect_square_nullities({{39, 32}, {9995, 38}, {9999, 64}, {10000, 0}}, false);
}

// Project Euler 707 counts the solvable boards, which is 2 to the rank.
TEST(FlipPublished, ProjectEulerRectangles) {
  const auto solvable_boards = [](Size size) {
    std::uint64_t count = 1;
    for (std::size_t rank = size.area() - nullity(size, {}); rank > 0; --rank) count = 2 * count % 1'000'000'007;
    return count;
  };
  EXPECT_EQ(solvable_boards({1, 2}), 2);
  EXPECT_EQ(solvable_boards({3, 3}), 512);
  EXPECT_EQ(solvable_boards({4, 4}), 4096);
  EXPECT_EQ(solvable_boards({7, 11}), 270'016'253);
  EXPECT_EQ(solvable_boards({11, 7}), 270'016'253);
}

TEST(FlipPublished, SampleOfThePlainTable) {
  Table table = read_table("oeis-A159257.txt");
  if (table.empty()) GTEST_SKIP() << "no published tables";
  std::erase_if(table, [](const auto& entry) { return entry.first > 1100 && entry.first % 211 != 0; });
  expect_square_nullities(table, false);
}

TEST(FlipPublished, TheTorusTable) {
  const Table table = read_table("oeis-A165738.txt");
  if (table.empty()) GTEST_SKIP() << "no published tables";
  expect_square_nullities(table, true);
}

// All 25,000 sides take about ten seconds. Run it with --gtest_also_run_disabled_tests.
TEST(FlipPublished, DISABLED_TheWholePlainTable) {
  const Table table = read_table("oeis-A159257.txt");
  ASSERT_EQ(table.size(), 25'000);
  expect_square_nullities(table, false);
}

}  // namespace
}  // namespace gridsmith::flip
