#include "gf2/bit_matrix.hpp"

#include <algorithm>
#include <array>

namespace gridsmith::gf2 {
namespace {

// An odd number of lines, so that a walk down a column uses every set of the cache.
std::size_t stride_for(std::size_t columns) {
  const std::size_t lines = ceil_div(words_for(columns), kLineWords);
  return (lines < 8 ? lines : lines | 1) * kLineWords;
}

}  // namespace

BitMatrix::BitMatrix(std::size_t rows, std::size_t columns)
    : rows_(rows), columns_(columns), stride_(stride_for(columns)) {
  require_memory(bytes_for(rows, columns), "this matrix");
  words_.reserve(rows * stride_);
  prefer_huge_pages(words_.data(), rows * stride_ * sizeof(Word));
  words_.resize(rows * stride_);
}

double BitMatrix::bytes_for(std::size_t rows, std::size_t columns) {
  return static_cast<double>(rows) * static_cast<double>(stride_for(columns) * sizeof(Word));
}

void BitMatrix::swap_rows(std::size_t first, std::size_t second) {
  if (first != second) std::ranges::swap_ranges(row(first), row(second));
}

BitMatrix BitMatrix::transposed() const {
  BitMatrix result(columns_, rows_);
  std::array<Word, kWordBits> block{};
  for (std::size_t top = 0; top < rows_; top += kWordBits) {
    const std::size_t height = std::min(kWordBits, rows_ - top);
    for (std::size_t left = 0; left < columns_; left += kWordBits) {
      for (std::size_t index = 0; index < kWordBits; ++index)
        block[index] = index < height ? row(top + index)[left / kWordBits] : 0;
      transpose_block(block);
      for (std::size_t index = 0; index < std::min(kWordBits, columns_ - left); ++index)
        result.row(left + index)[top / kWordBits] = block[index];
    }
  }
  return result;
}

}  // namespace gridsmith::gf2
