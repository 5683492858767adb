#pragma once

#include <cstddef>
#include <span>

#include "core/bits.hpp"
#include "core/memory.hpp"

namespace gridsmith::gf2 {

inline constexpr std::size_t kLineWords = kCacheLineBytes / sizeof(Word);

/// A dense matrix over GF(2). Column c of a row is bit c % 64 of its word c / 64.
/// Each row starts on a cache line and is padded to whole lines. Whoever writes words keeps the bits past the last
/// column zero.
class BitMatrix {
 public:
  BitMatrix() = default;
  /// All zeros. Throws LimitError if it would not fit in memory.
  BitMatrix(std::size_t rows, std::size_t columns);

  /// What a matrix of this size takes, for estimates.
  [[nodiscard]] static double bytes_for(std::size_t rows, std::size_t columns);

  [[nodiscard]] std::size_t rows() const { return rows_; }
  [[nodiscard]] std::size_t columns() const { return columns_; }
  /// Words from the start of one row to the start of the next.
  [[nodiscard]] std::size_t stride() const { return stride_; }

  /// `words_for(columns())` words.
  [[nodiscard]] std::span<Word> row(std::size_t index) {
    return {words_.data() + index * stride_, words_for(columns_)};
  }
  [[nodiscard]] std::span<const Word> row(std::size_t index) const {
    return {words_.data() + index * stride_, words_for(columns_)};
  }

  [[nodiscard]] bool get(std::size_t row_index, std::size_t column) const { return get_bit(row(row_index), column); }
  void set(std::size_t row_index, std::size_t column, bool value = true) {
    if (get(row_index, column) != value) flip(row_index, column);
  }
  void flip(std::size_t row_index, std::size_t column) { flip_bit(row(row_index), column); }

  void swap_rows(std::size_t first, std::size_t second);

  [[nodiscard]] BitMatrix transposed() const;

  friend bool operator==(const BitMatrix&, const BitMatrix&) = default;

 private:
  std::size_t rows_ = 0;
  std::size_t columns_ = 0;
  std::size_t stride_ = 0;
  AlignedVector<Word> words_;
};

[[nodiscard]] inline BitMatrix transposed(const BitMatrix& matrix) { return matrix.transposed(); }

/// Adds `source` to the start of `target`, which is at least as long.
inline void xor_into(std::span<Word> target, std::span<const Word> source) {
  for (std::size_t index = 0; index < source.size(); ++index) target[index] ^= source[index];
}

/// The parity of the bits that both have set. `second` is at least as long as `first`.
[[nodiscard]] inline bool dot(std::span<const Word> first, std::span<const Word> second) {
  Word sum = 0;
  for (std::size_t index = 0; index < first.size(); ++index) sum ^= first[index] & second[index];
  return __builtin_parityll(sum) != 0;
}

}  // namespace gridsmith::gf2
