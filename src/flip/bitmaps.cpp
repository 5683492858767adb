#include "flip/bitmaps.hpp"

#include <algorithm>

#include "core/memory.hpp"
#include "flip/contest/diamonds.hpp"

namespace gridsmith::flip {

contest::flip::Bitmap to_bitmap(const BitGrid& grid) {
  constexpr double kReplayBitsPerCell = 5;
  require_memory(static_cast<double>(grid.size().area()) * kReplayBitsPerCell / 8, "replaying this board");
  contest::flip::Bitmap bitmap(static_cast<long long>(grid.rows()), static_cast<long long>(grid.columns()));
  for (long long row = 0; row < bitmap.rows(); ++row) std::ranges::copy(grid.row(row), bitmap[row].begin());
  return bitmap;
}

BitGrid lit_by(const BitGrid& presses, const Rules& rules) {
  const contest::flip::Bitmap flipped = contest::flip::flipped_by(to_bitmap(presses), rules.distance, rules.torus);
  BitGrid lights(presses.size());
  for (long long row = 0; row < flipped.rows(); ++row) std::ranges::copy(flipped[row], lights.row(row).begin());
  return lights;
}

}  // namespace gridsmith::flip
