#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "gridsmith/grid.hpp"
#include "puzzle/scene/window.hpp"

namespace gridsmith {

/// Cells side by side, placed from the cell that acts on them, and the steps that each of them takes.
struct ReachRun {
  std::int32_t down = 0;
  std::int32_t across = 0;
  std::int32_t length = 1;
  std::uint8_t steps = 1;
};

/// The cells that each cell acts on. A shape takes a run or two for each of its rows, however wide it is.
struct Reach {
  /// A cell's runs do not overlap, and are sorted by `down`. What lies off the board is dropped.
  std::vector<ReachRun> runs;
  /// Where the runs of each cell of the board end, row by row; empty if all cells share all the runs.
  std::vector<std::size_t> ends = {};
  /// Whether what passes the last row or column goes on at the first. The runs then lie on the board from cell 0,0.
  bool wraps = false;

  /// Gets part of a row, from `first` on, in the window's coordinates.
  using VisitStretch = std::function<void(Cell first, std::size_t length, std::uint8_t steps)>;

  /// Visits what `from` reaches inside the window. Time O(log n) for n runs, and O(1) for each in the window's rows.
  void for_each_stretch(Cell from, Size board, const Window& window, const VisitStretch& visit) const;
};

/// Appends a run, or lengthens the last one if it is among those from `first` on and the new one continues it.
void append_run(std::vector<ReachRun>& runs, ReachRun run, std::size_t first = 0);

}  // namespace gridsmith
