#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "flip/contest/bitmap.hpp"

namespace gridsmith {
namespace contest {
namespace flip {

/// Flips column c of `target` wherever column c + offset of `source` is set.
inline void xor_shifted(BitRow& target, const BitRow& source, long long offset, long long columns) {
  const long long words = static_cast<long long>(source.size());
  const auto word_at = [&](long long index) { return index >= 0 && index < words ? source[index] : 0; };
  const long long shift = (offset % 64 + 64) % 64;
  const long long skip = (offset - shift) / 64;
  for (long long index = 0; index < words; ++index)
    target[index] ^= word_at(index + skip) >> shift | word_at(index + skip + 1) << 1 << (63 - shift);
  if (columns % 64 != 0) target.back() &= (std::uint64_t{1} << columns % 64) - 1;
}

/// Calls `visit` once with each offset that leads, on an axis of this length, to a place exactly `gap` away.
/// On a torus the two ways to write one offset are both given: from any place, exactly one stays on the board.
template <typename Visit>
void for_each_offset(long long gap, long long length, bool torus, Visit visit) {
  visit(gap);
  if (gap == 0) return;
  visit(-gap);
  if (!torus || 2 * gap == length) return;
  visit(gap - length);
  visit(length - gap);
}

/// The cells that end up flipped when every cell of `presses` is pressed. Time O(R C min(D, R + C) / 64).
inline Bitmap flipped_by(const Bitmap& presses, unsigned long long distance, bool torus) {
  const long long rows = presses.rows();
  const long long columns = presses.columns();
  if (rows > 2 * columns) return flipped_by(presses.transposed(), distance, torus).transposed();  // Fills the words.

  const long long reach = static_cast<long long>(std::min<unsigned long long>(distance, rows + columns));
  const long long widest_gap = torus ? columns / 2 : columns - 1;
  const long long tallest_gap = std::min(reach, torus ? rows / 2 : rows - 1);
  Bitmap flipped(rows, columns);
  for (long long row = 0; row < rows; ++row) {
    // What this row's presses do to a row `height` away: each flips the columns up to reach - height from it.
    BitRow spread(presses[row].size());
    for (long long height = tallest_gap, gap = 0; height >= 0; --height) {
      for (; gap <= std::min(reach - height, widest_gap); ++gap)
        for_each_offset(gap, columns, torus,
                        [&](long long offset) { xor_shifted(spread, presses[row], offset, columns); });
      for_each_offset(height, rows, torus, [&](long long offset) {
        if (!flipped.holds(row + offset, 0)) return;
        BitRow& target = flipped[row + offset];
        for (std::size_t word = 0; word < spread.size(); ++word) target[word] ^= spread[word];
      });
    }
  }
  return flipped;
}

}  // namespace flip
}  // namespace contest
}  // namespace gridsmith
