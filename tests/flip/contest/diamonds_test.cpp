#include <gmock/gmock.h>

#include <algorithm>
#include <vector>

#include "core/random.hpp"
#include "flip/contest/diamonds.hpp"

namespace gridsmith::contest::flip {
namespace {

long long gap(long long first, long long second, long long length, bool torus) {
  const long long direct = std::abs(first - second);
  return torus ? std::min(direct, length - direct) : direct;
}

Bitmap flipped_cell_by_cell(const Bitmap& presses, long long distance, bool torus) {
  Bitmap flipped(presses.rows(), presses.columns());
  presses.for_each([&](long long press_row, long long press_column) {
    for (long long row = 0; row < presses.rows(); ++row)
      for (long long column = 0; column < presses.columns(); ++column)
        if (gap(row, press_row, presses.rows(), torus) + gap(column, press_column, presses.columns(), torus) <=
            distance)
          flipped.flip(row, column);
  });
  return flipped;
}

TEST(Diamonds, MatchTheRuleCellByCell) {
  Random random(1);
  const long long sides[] = {1, 2, 3, 4, 5, 8, 63, 64, 65, 129};
  for (const long long rows : sides)
    for (const long long columns : sides)
      for (const bool torus : {false, true})
        for (const long long distance :
             {0LL, 1LL, 2LL, 3LL, rows / 2, columns / 2 + 1, columns, rows + columns - 3, 1LL << 62}) {
          if (distance < 0) continue;
          Bitmap presses(rows, columns);
          for (int press = 0; press < 5; ++press) presses.flip(random.below(rows), random.below(columns));
          ASSERT_TRUE(flipped_by(presses, distance, torus) == flipped_cell_by_cell(presses, distance, torus))
              << rows << "x" << columns << " D=" << distance << " torus=" << torus;
        }
}

TEST(Diamonds, MatchTheRuleOnEverySmallBoardAtEveryDistance) {
  Random random(2);
  for (long long rows = 1; rows <= 9; ++rows)
    for (long long columns = 1; columns <= 9; ++columns)
      for (const bool torus : {false, true})
        for (long long distance = 0; distance <= rows + columns; ++distance) {
          Bitmap presses(rows, columns);
          for (int press = 0; press < rows * columns; ++press) presses.flip(random.below(rows), random.below(columns));
          ASSERT_TRUE(flipped_by(presses, distance, torus) == flipped_cell_by_cell(presses, distance, torus))
              << rows << "x" << columns << " D=" << distance << " torus=" << torus;
        }
}

TEST(Diamonds, ReportProgressOnlyOnLargeBoards) {
  std::vector<double> fractions;
  const Progress record = [&](double fraction) { fractions.push_back(fraction); };
  flipped_by(Bitmap(1000, 1000), 700, false, record);
  EXPECT_THAT(fractions, ::testing::IsEmpty());
  flipped_by(Bitmap(4000, 4000), 3000, true, record);
  EXPECT_THAT(fractions, ::testing::SizeIs(3));
  EXPECT_TRUE(std::ranges::is_sorted(fractions));
}

}  // namespace
}  // namespace gridsmith::contest::flip
