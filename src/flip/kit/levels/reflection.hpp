#pragma once

#include <vector>

#include "flip/kit/generate.hpp"

namespace gridsmith::flip {

/// A symmetry as a map of cells. It is its own inverse.
struct Reflection {
  Symmetry symmetry = Symmetry::none;
  Size layout;

  [[nodiscard]] Cell operator()(Cell cell) const {
    if (symmetry == Symmetry::turn || symmetry == Symmetry::top_bottom) cell.row = layout.rows - 1 - cell.row;
    if (symmetry == Symmetry::turn || symmetry == Symmetry::mirror) cell.column = layout.columns - 1 - cell.column;
    return cell;
  }
  [[nodiscard]] std::size_t operator()(std::size_t index) const {
    const Cell image = (*this)(Cell{index / layout.columns, index % layout.columns});
    return image.row * layout.columns + image.column;
  }

  /// Copies the first cell of each pair onto the second.
  void make_symmetric(ValueGrid& counts) const;
};

/// Throws ArgumentError unless the game is on a grid whose holes are symmetric.
void require_symmetric_layout(const Setup& setup, const Reflection& reflection);

/// Whether the rule and the target are their own images. Then symmetric presses solve a symmetric board.
[[nodiscard]] bool respects(const Setup& setup, const Reflection& reflection);

/// All the sets of presses that solve a symmetric board: `base` plus any sum of the generators.
struct SymmetricPresses {
  Values base;
  std::vector<Values> generators;
};

/// The generators are dense, so this is as large a board as has them.
inline constexpr std::size_t kMostCellsWithGenerators = 128 * 128;

/// Throws ArgumentError if no symmetric board is solvable, and LimitError above kMostCellsWithGenerators.
[[nodiscard]] SymmetricPresses symmetric_presses(const Setup& setup, const Reflection& reflection,
                                                 const Options& options);

}  // namespace gridsmith::flip
