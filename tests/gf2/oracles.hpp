#pragma once

#include <ostream>

#include "gf2/elimination.hpp"
#include "gf2/m4ri_matrix.hpp"

namespace gridsmith::gf2 {

// Failures name the size, instead of dumping the object's bytes.
inline void PrintTo(const BitMatrix& matrix, std::ostream* out) { *out << matrix.rows() << 'x' << matrix.columns(); }

}  // namespace gridsmith::gf2

namespace gridsmith::testing {

/// Gauss-Jordan elimination, as in a textbook.
inline gf2::Echelon plain_reduce(gf2::BitMatrix& matrix, std::size_t unknowns) {
  gf2::Echelon echelon{unknowns, {}};
  for (std::size_t column = 0; column < unknowns; ++column) {
    const std::size_t top = echelon.rank();
    std::size_t found = top;
    while (found < matrix.rows() && !matrix.get(found, column)) ++found;
    if (found == matrix.rows()) continue;
    matrix.swap_rows(top, found);
    for (std::size_t row = 0; row < matrix.rows(); ++row)
      if (row != top && matrix.get(row, column)) gf2::xor_into(matrix.row(row), matrix.row(top));
    echelon.pivots.push_back(column);
  }
  return echelon;
}

inline gf2::BitMatrix plain_product(const gf2::BitMatrix& left, const gf2::BitMatrix& right) {
  gf2::BitMatrix product(left.rows(), right.columns());
  for (std::size_t row = 0; row < left.rows(); ++row)
    for_each_bit(left.row(row), [&](std::size_t index) { gf2::xor_into(product.row(row), right.row(index)); });
  return product;
}

/// The reduced form over all columns. Two matrices share it exactly when row operations lead from one to the other.
inline gf2::BitMatrix m4ri_reduced(const gf2::BitMatrix& matrix) {
  const M4riMatrix copy = to_m4ri(matrix);
  mzd_echelonize_m4ri(copy.get(), /*full=*/1, /*k=*/0);
  return from_m4ri(copy);
}

inline gf2::BitMatrix m4ri_product(const gf2::BitMatrix& left, const gf2::BitMatrix& right) {
  return from_m4ri({mzd_mul_m4rm(nullptr, to_m4ri(left).get(), to_m4ri(right).get(), /*k=*/0), mzd_free});
}

}  // namespace gridsmith::testing
