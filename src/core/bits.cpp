#include "core/bits.hpp"

#include <algorithm>
#include <array>

namespace gridsmith {

std::size_t count_bits(std::span<const Word> words) noexcept {
  std::size_t count = 0;
  for (const Word word : words) count += static_cast<std::size_t>(std::popcount(word));
  return count;
}

void transpose_block(std::span<Word, kWordBits> block) noexcept {
  Word mask = low_bits(kWordBits / 2);
  for (std::size_t half = kWordBits / 2; half != 0; half /= 2, mask ^= mask << half)
    for (std::size_t first = 0; first < kWordBits; first += 2 * half)
      for (std::size_t row = first; row < first + half; ++row) {
        const Word differing = (block[row] >> half ^ block[row + half]) & mask;
        block[row] ^= differing << half;
        block[row + half] ^= differing;
      }
}

BitGrid transposed(const BitGrid& grid) {
  BitGrid result({grid.columns(), grid.rows()});
  for (std::size_t top = 0; top < grid.rows(); top += kWordBits)
    for (std::size_t left = 0; left < grid.columns(); left += kWordBits) {
      std::array<Word, kWordBits> block{};
      for (std::size_t row = top; row < std::min(top + kWordBits, grid.rows()); ++row)
        block[row - top] = grid.row(row)[left / kWordBits];
      transpose_block(block);
      for (std::size_t row = left; row < std::min(left + kWordBits, result.rows()); ++row)
        result.row(row)[top / kWordBits] = block[row - left];
    }
  return result;
}

}  // namespace gridsmith
