#pragma once

#include <m4ri/m4ri.h>

#include <algorithm>
#include <memory>

#include "gf2/bit_matrix.hpp"

// M4RI packs its rows as BitMatrix does. It is the oracle of the tests and the peer of the benchmarks.
namespace gridsmith::testing {

using M4riMatrix = std::unique_ptr<mzd_t, decltype(&mzd_free)>;

/// `matrix` has at least one row and one column.
inline M4riMatrix to_m4ri(const gf2::BitMatrix& matrix) {
  M4riMatrix copy(mzd_init(static_cast<rci_t>(matrix.rows()), static_cast<rci_t>(matrix.columns())), mzd_free);
  for (rci_t row = 0; row < copy->nrows; ++row)
    std::ranges::copy(matrix.row(static_cast<std::size_t>(row)), mzd_row(copy.get(), row));
  return copy;
}

inline gf2::BitMatrix from_m4ri(const M4riMatrix& matrix) {
  gf2::BitMatrix copy(static_cast<std::size_t>(matrix->nrows), static_cast<std::size_t>(matrix->ncols));
  for (rci_t row = 0; row < matrix->nrows; ++row)
    std::copy_n(mzd_row(matrix.get(), row), matrix->width, copy.row(static_cast<std::size_t>(row)).begin());
  return copy;
}

}  // namespace gridsmith::testing
