#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "gridsmith/flip_system.hpp"

namespace gridsmith::flip {

/// The press rule, stated once for every solver: a press flips the diamond of cells within a Manhattan distance.
/// The checker states it again, on its own, in flip/contest.
struct Geometry {
  Size size;
  /// At most rows + columns.
  std::size_t distance = 0;
  bool torus = false;
  /// `plus` stands for the diamond. On a plain board at distance 1, any but `knight` may replace it.
  Pattern pattern = Pattern::plus;
  /// Cells with no light and no button.
  std::vector<Cell> holes = {};

  [[nodiscard]] static Geometry of(Size size, const Rules& rules) {
    const std::uint64_t distance = std::min<std::uint64_t>(rules.distance, size.rows + size.columns);
    return {size, static_cast<std::size_t>(distance), rules.torus};
  }

  [[nodiscard]] Geometry transposed() const {
    Geometry turned = *this;
    std::swap(turned.size.rows, turned.size.columns);
    for (Cell& hole : turned.holes) std::swap(hole.row, hole.column);
    return turned;
  }

  /// How far apart two rows are, or two columns. On a torus, that is the shorter way round.
  [[nodiscard]] std::size_t row_gap(std::size_t first, std::size_t second) const {
    return gap(first, second, size.rows);
  }
  [[nodiscard]] std::size_t column_gap(std::size_t first, std::size_t second) const {
    return gap(first, second, size.columns);
  }

  /// How far the diamond reaches both ways along a row, or a column, that is `offset` from the press.
  /// The offset is at most the distance.
  [[nodiscard]] std::size_t reach_at(std::size_t offset) const { return distance - offset; }

  [[nodiscard]] bool flips(Cell press, Cell cell) const {
    const std::size_t offset = row_gap(press.row, cell.row);
    return offset <= distance && column_gap(press.column, cell.column) <= reach_at(offset);
  }

  /// The least distance at which every press flips every cell.
  [[nodiscard]] std::size_t diameter() const {
    return torus ? size.rows / 2 + size.columns / 2 : size.rows + size.columns - 2;
  }

  /// No press flips more cells than this.
  [[nodiscard]] std::uint64_t most_flipped() const {
    if (pattern == Pattern::square) return 9;
    if (pattern == Pattern::lines) return size.rows + size.columns - 1;
    std::uint64_t cells = 0;
    for (std::size_t row = 0; row < size.rows; ++row)
      if (const std::size_t offset = row_gap(row, size.rows / 2); offset <= distance)
        cells += std::min(size.columns, 2 * reach_at(offset) + 1);
    return cells;
  }

 private:
  [[nodiscard]] std::size_t gap(std::size_t first, std::size_t second, std::size_t length) const {
    const std::size_t direct = std::max(first, second) - std::min(first, second);
    return torus ? std::min(direct, length - direct) : direct;
  }
};

}  // namespace gridsmith::flip
