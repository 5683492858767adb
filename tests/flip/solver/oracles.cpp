#include "oracles.hpp"

#include <algorithm>
#include <cstdint>

#include "unreduced_system.hpp"

namespace gridsmith::flip {

// A diamond meets each row in an interval, which two running sums count. On a torus the row is written out three times.
BitGrid replay(const BitGrid& presses, const Rules& rules) {
  const auto [rows, columns] = presses.size();
  const std::size_t copies = rules.torus ? 3 : 1;
  const std::size_t distance = std::min<std::uint64_t>(rules.distance, rows + columns);
  std::vector<unsigned char> flips(rows * columns);
  std::vector<unsigned char> before(copies * columns + 1);
  for (std::size_t source = 0; source < rows; ++source) {
    for (std::size_t first = 0; first < copies * columns; first += columns)
      for (std::size_t column = 0; column < columns; ++column)
        before[first + column + 1] = before[first + column] ^ presses[{source, column}];
    for (std::size_t row = 0; row < rows; ++row) {
      const std::size_t down = gap(source, row, rows, rules.torus);
      if (down > distance) continue;
      const std::size_t reach = distance - down;
      for (std::size_t column = 0; column < columns; ++column) {
        const std::size_t middle = rules.torus ? columns + column : column;
        const std::size_t first = middle - std::min(reach, rules.torus ? columns : column);
        flips[row * columns + column] ^=
            before[first] ^ before[std::min(middle + reach + 1, rules.torus ? first + columns : columns)];
      }
    }
  }
  BitGrid result(presses.size());
  for (std::size_t row = 0; row < rows; ++row)
    for (std::size_t column = 0; column < columns; ++column)
      result.set({row, column}, flips[row * columns + column] != 0);
  return result;
}

Verdict plain_verdict(const Problem& problem) {
  BitGrid system = unreduced_system(problem);
  const std::size_t cells = system.rows();
  std::size_t rank = 0;
  for (std::size_t column = 0; column <= cells; ++column) {
    std::size_t pivot = rank;
    while (pivot < cells && !system[{pivot, column}]) ++pivot;
    if (pivot == cells) continue;
    if (column == cells) return {cells - rank, false};
    if (pivot != rank) std::ranges::swap_ranges(system.row(pivot), system.row(rank));
    for (std::size_t row = rank + 1; row < cells; ++row)
      if (system[{row, column}])
        for (std::size_t word = 0; word < system.row(row).size(); ++word)
          system.row(row)[word] ^= system.row(rank)[word];
    ++rank;
  }
  return {cells - rank, true};
}

Verdict m4ri_verdict(const Problem& problem) {
  const M4riMatrix matrix = m4ri_system(problem);
  const rci_t rank = mzd_echelonize_m4ri(matrix.get(), 0, 0);
  // The board is impossible when the last pivot is in the column of the lights.
  bool solvable = false;
  for (rci_t column = 0; column < matrix->nrows; ++column)
    solvable |= mzd_read_bit(matrix.get(), rank - 1, column) != 0;
  return {static_cast<std::size_t>(matrix->nrows - (solvable ? rank : rank - 1)), solvable};
}

::testing::AssertionResult holds(const Decision& decision, const Problem& problem) {
  if (decision.cells.size() != problem.lights.size()) return ::testing::AssertionFailure() << "the wrong size";
  const BitGrid flips = replay(decision.cells, problem.rules);
  if (!std::ranges::all_of(decision.cells.cells(), [&](Cell cell) { return flips.size().contains(cell); }))
    return ::testing::AssertionFailure() << "a bit past the last column is set";
  if (decision.solvable) return ::testing::AssertionResult(flips == problem.lights) << "the presses leave a light on";
  if (flips.count() != 0) return ::testing::AssertionFailure() << "a press flips an odd number of the proof's cells";
  const auto lit = std::ranges::count_if(decision.cells.cells(), [&](Cell cell) { return problem.lights[cell]; });
  return ::testing::AssertionResult(lit % 2 == 1) << "the proof holds an even number of lit cells";
}

::testing::AssertionResult is_quiet_basis(const std::vector<BitGrid>& basis, std::size_t nullity, const Rules& rules) {
  if (basis.size() != nullity) return ::testing::AssertionFailure() << basis.size() << " sets, not " << nullity;
  if (basis.empty()) return ::testing::AssertionSuccess();
  const std::size_t columns = basis[0].columns();
  const M4riMatrix matrix = m4ri_matrix(nullity, basis[0].size().area());
  for (std::size_t index = 0; index < nullity; ++index) {
    if (replay(basis[index], rules).count() != 0) return ::testing::AssertionFailure() << "set " << index << " flips";
    for (const Cell cell : basis[index].cells())
      mzd_write_bit(matrix.get(), static_cast<rci_t>(index), static_cast<rci_t>(cell.row * columns + cell.column), 1);
  }
  return ::testing::AssertionResult(mzd_echelonize_m4ri(matrix.get(), 0, 0) == matrix->nrows)
         << "the sets are dependent";
}

std::string describe(Size size, const Rules& rules) {
  return std::to_string(size.rows) + "x" + std::to_string(size.columns) + (rules.torus ? " torus" : "") +
         ", D = " + std::to_string(rules.distance);
}

std::string describe(const Plan& plan) {
  return std::string(plan.method->name) + (plan.transposed ? ", transposed" : "");
}

}  // namespace gridsmith::flip
