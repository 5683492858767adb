#pragma once

#include <algorithm>
#include <cstddef>

#include "gf2/m4ri_matrix.hpp"
#include "gridsmith/flip.hpp"

// The textbook system, with an unknown for every cell. The tests and the benchmarks share it.
namespace gridsmith::flip {

inline std::size_t gap(std::size_t first, std::size_t second, std::size_t side, bool torus) {
  const std::size_t direct = first > second ? first - second : second - first;
  return torus ? std::min(direct, side - direct) : direct;
}

/// A row for each cell: the presses that reach it, and then its light.
inline BitGrid unreduced_system(const Problem& problem) {
  const auto [rows, columns] = problem.lights.size();
  const auto [distance, torus] = problem.rules;
  BitGrid system({rows * columns, rows * columns + 1});
  for (std::size_t cell = 0; cell < rows * columns; ++cell) {
    const Cell centre = {cell / columns, cell % columns};
    for (std::size_t row = 0; row < rows; ++row) {
      const std::size_t down = gap(centre.row, row, rows, torus);
      for (std::size_t column = 0; down <= distance && column < columns; ++column)
        if (down + gap(centre.column, column, columns, torus) <= distance) system.set({cell, row * columns + column});
    }
    system.set({cell, rows * columns}, problem.lights[centre]);
  }
  return system;
}

using testing::M4riMatrix;

inline M4riMatrix m4ri_matrix(std::size_t rows, std::size_t columns) {
  return {mzd_init(static_cast<rci_t>(rows), static_cast<rci_t>(columns)), mzd_free};
}

inline M4riMatrix m4ri_system(const Problem& problem) {
  const BitGrid system = unreduced_system(problem);
  M4riMatrix matrix = m4ri_matrix(system.rows(), system.columns());
  for (rci_t row = 0; row < matrix->nrows; ++row)
    std::ranges::copy(system.row(static_cast<std::size_t>(row)), mzd_row(matrix.get(), row));
  return matrix;
}

}  // namespace gridsmith::flip
