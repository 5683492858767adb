#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

#include "core/random.hpp"
#include "gf2/bit_matrix.hpp"

// Families of matrices, for the tests and the benchmarks.
namespace gridsmith::testing {

using gf2::BitMatrix;

inline void fill_at_random(BitMatrix& matrix, std::size_t row, Random& random) {
  std::size_t columns_left = matrix.columns();
  for (Word& word : matrix.row(row)) {
    // The Mersenne Twister is linear over GF(2): its raw bits never reach a rank above 19,937.
    const Word mixed = random.word() * 0x9E3779B97F4A7C15;
    word = (mixed ^ mixed >> 32) & low_bits(columns_left);
    columns_left -= std::min(columns_left, kWordBits);
  }
}

inline BitMatrix dense_matrix(Size size, Random& random) {
  BitMatrix matrix(size.rows, size.columns);
  for (std::size_t row = 0; row < size.rows; ++row) fill_at_random(matrix, row, random);
  return matrix;
}

inline BitMatrix zero_matrix(Size size, Random& /*random*/) { return {size.rows, size.columns}; }

/// Three ones a row, which fill in as elimination goes on.
inline BitMatrix sparse_matrix(Size size, Random& random) {
  BitMatrix matrix(size.rows, size.columns);
  for (std::size_t entry = 0; entry < 3 * size.rows && size.columns > 0; ++entry)
    matrix.flip(entry / 3, random.below(size.columns));
  return matrix;
}

/// A band along the diagonal, and a dense last column far from it.
inline BitMatrix banded_matrix(Size size, Random& random) {
  constexpr std::size_t kReach = 70;
  BitMatrix matrix(size.rows, size.columns);
  for (std::size_t row = 0; row < size.rows && size.columns > 0; ++row) {
    for (std::size_t column = row - std::min(row, kReach); column < std::min(size.columns, row + kReach); ++column)
      matrix.set(row, column, random.chance(1, 2));
    matrix.set(row, size.columns - 1, random.chance(1, 2));
  }
  return matrix;
}

/// Each pivot is in the last row that is left.
inline BitMatrix antidiagonal_matrix(Size size, Random& /*random*/) {
  BitMatrix matrix(size.rows, size.columns);
  for (std::size_t column = 0; column < std::min(size.rows, size.columns); ++column)
    matrix.set(size.rows - 1 - column, column);
  return matrix;
}

/// A new row comes once in kPeriod rows on average. The others are sums of two earlier rows.
template <std::size_t kPeriod>
BitMatrix dependent_rows(Size size, Random& random) {
  BitMatrix matrix(size.rows, size.columns);
  for (std::size_t row = 0; row < size.rows; ++row) {
    if (row < 2 || random.chance(1, kPeriod)) {
      fill_at_random(matrix, row, random);
    } else {
      gf2::xor_into(matrix.row(row), matrix.row(row - 1));
      gf2::xor_into(matrix.row(row), matrix.row(random.below(row - 1)));
    }
  }
  return matrix;
}

/// The same by columns, which scatters the pivots over all panels.
template <std::size_t kPeriod>
BitMatrix dependent_columns(Size size, Random& random) {
  return dependent_rows<kPeriod>({size.columns, size.rows}, random).transposed();
}

/// Dense, but every hundredth column repeats the one before: no panel is ever full.
inline BitMatrix repeated_columns(Size size, Random& random) {
  BitMatrix matrix = dense_matrix(size, random);
  for (std::size_t row = 0; row < size.rows; ++row)
    for (std::size_t column = 7; column < size.columns; column += 100)
      matrix.set(row, column, matrix.get(row, column - 1));
  return matrix;
}

struct MatrixFamily {
  std::string_view name;
  BitMatrix (*make)(Size size, Random& random);
};

inline constexpr std::array<MatrixFamily, 10> kMatrixFamilies = {{
    {"dense", dense_matrix},
    {"zero", zero_matrix},
    {"sparse", sparse_matrix},
    {"banded", banded_matrix},
    {"antidiagonal", antidiagonal_matrix},
    {"half_the_rows", dependent_rows<2>},
    {"half_the_columns", dependent_columns<2>},
    {"few_rows", dependent_rows<60>},
    {"few_columns", dependent_columns<60>},
    {"repeated_columns", repeated_columns},
}};

}  // namespace gridsmith::testing
