#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "core/bits.hpp"

namespace gridsmith::knight {

/// A set of squares at one second. They all have that second's parity.
struct Snapshot {
  BitGrid squares;
  std::uint64_t second = 0;
};

/// Replaces each word of `squares` by `operation(word, the same word of other)`.
template <typename Operation>
void combine(BitGrid& squares, const BitGrid& other, Operation operation) {
  for (std::size_t row = 0; row < squares.rows(); ++row)
    std::ranges::transform(squares.row(row), other.row(row), squares.row(row).begin(), operation);
}

inline void unite(BitGrid& squares, const BitGrid& other) {
  combine(squares, other, [](Word ours, Word theirs) { return ours | theirs; });
}
inline void intersect(BitGrid& squares, const BitGrid& other) {
  combine(squares, other, [](Word ours, Word theirs) { return ours & theirs; });
}
inline void subtract(BitGrid& squares, const BitGrid& other) {
  combine(squares, other, [](Word ours, Word theirs) { return ours & ~theirs; });
}

[[nodiscard]] inline bool is_empty(const BitGrid& squares) {
  for (std::size_t row = 0; row < squares.rows(); ++row)
    if (std::ranges::any_of(squares.row(row), [](Word word) { return word != 0; })) return false;
  return true;
}

/// Bits 0, 2, 4, ... of a word, side by side.
[[nodiscard]] constexpr std::uint32_t pack_even_bits(Word word) {
  word &= 0x5555555555555555;
  word = (word | word >> 1) & 0x3333333333333333;
  word = (word | word >> 2) & 0x0F0F0F0F0F0F0F0F;
  word = (word | word >> 4) & 0x00FF00FF00FF00FF;
  word = (word | word >> 8) & 0x0000FFFF0000FFFF;
  return static_cast<std::uint32_t>(word | word >> 16);
}

/// The inverse of pack_even_bits.
[[nodiscard]] constexpr Word spread_to_even_bits(std::uint32_t bits) {
  Word word = bits;
  word = (word | word << 16) & 0x0000FFFF0000FFFF;
  word = (word | word << 8) & 0x00FF00FF00FF00FF;
  word = (word | word << 4) & 0x0F0F0F0F0F0F0F0F;
  word = (word | word << 2) & 0x3333333333333333;
  return (word | word << 1) & 0x5555555555555555;
}

}  // namespace gridsmith::knight
