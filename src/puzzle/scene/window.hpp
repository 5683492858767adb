#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "gridsmith/grid.hpp"

namespace gridsmith {

/// The part of the board that is drawn.
struct Window {
  Cell corner;
  Size size;

  [[nodiscard]] bool contains(Cell cell) const { return size.contains(inner(cell)); }
  /// From the board's coordinates to the window's, and back.
  [[nodiscard]] Cell inner(Cell cell) const { return {cell.row - corner.row, cell.column - corner.column}; }
  [[nodiscard]] Cell outer(Cell cell) const { return {cell.row + corner.row, cell.column + corner.column}; }

  /// Calls `visit` with each cell, in the board's coordinates.
  template <typename Visit>
  void for_each(Visit visit) const {
    for (std::size_t row = 0; row < size.rows; ++row)
      for (std::size_t column = 0; column < size.columns; ++column) visit(outer({row, column}));
  }
};

/// Things that go by their numbers, or seats, from 0. They sit row by row, with a blank row above for the heading.
struct Bank {
  /// Such as "light" and "Lights".
  std::string name;
  std::string heading;
  std::size_t first_row = 0;
  std::size_t count = 0;
  /// If not empty, the cell of each seat, in place of the rows. It is searched, so it is for a few hundred at most.
  std::vector<Cell> cells = {};

  [[nodiscard]] Cell cell_of(std::size_t seat, Size board) const {
    if (!cells.empty()) return cells[seat];
    return {first_row + seat / board.columns, seat % board.columns};
  }
  /// At least `count` for a cell outside the bank.
  [[nodiscard]] std::size_t seat_of(Cell cell, Size board) const {
    if (!cells.empty()) return static_cast<std::size_t>(std::ranges::find(cells, cell) - cells.begin());
    return cell.row < first_row ? count : (cell.row - first_row) * board.columns + cell.column;
  }
};

}  // namespace gridsmith
