#include "puzzle/scene/reach.hpp"

#include <algorithm>
#include <span>

namespace gridsmith {
namespace {

std::int64_t as_signed(std::size_t value) { return static_cast<std::int64_t>(value); }

std::span<const ReachRun> runs_of(const Reach& reach, std::size_t cell) {
  if (reach.ends.empty()) return reach.runs;
  const std::size_t first = cell == 0 ? 0 : reach.ends[cell - 1];
  return std::span(reach.runs).subspan(first, reach.ends[cell] - first);
}

/// `row` and `column` place the acting cell from the window's corner.
void visit_clipped(std::span<const ReachRun> runs, std::int64_t row, std::int64_t column, Size window,
                   const Reach::VisitStretch& visit) {
  for (auto run = std::ranges::lower_bound(runs, -row, {}, &ReachRun::down);
       run != runs.end() && row + run->down < as_signed(window.rows); ++run) {
    const std::int64_t left = std::max<std::int64_t>(0, column + run->across);
    const std::int64_t right = std::min(as_signed(window.columns), column + run->across + run->length);
    if (left >= right) continue;
    const Cell first{static_cast<std::size_t>(row + run->down), static_cast<std::size_t>(left)};
    visit(first, static_cast<std::size_t>(right - left), run->steps);
  }
}

}  // namespace

void Reach::for_each_stretch(Cell from, Size board, const Window& window, const VisitStretch& visit) const {
  const std::span<const ReachRun> own = runs_of(*this, from.row * board.columns + from.column);
  const std::int64_t row = as_signed(from.row) - as_signed(window.corner.row);
  const std::int64_t column = as_signed(from.column) - as_signed(window.corner.column);
  // What wraps is what a copy of the cell, one board up or to the left, reaches without wrapping.
  const int copies = wraps ? 2 : 1;
  for (int up = 0; up < copies; ++up)
    for (int back = 0; back < copies; ++back)
      visit_clipped(own, row - up * as_signed(board.rows), column - back * as_signed(board.columns), window.size,
                    visit);
}

void append_run(std::vector<ReachRun>& runs, ReachRun run, std::size_t first) {
  if (runs.size() > first) {
    ReachRun& last = runs.back();
    if (last.down == run.down && last.steps == run.steps && last.across + last.length == run.across) {
      last.length += run.length;
      return;
    }
  }
  runs.push_back(run);
}

}  // namespace gridsmith
