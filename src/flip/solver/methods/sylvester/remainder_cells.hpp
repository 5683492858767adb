#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "flip/solver/diamond.hpp"
#include "gf2/elimination.hpp"

namespace gridsmith::flip {

/// The cells of the first two rows, and then the rest of the first column and of the last: all that is left of a set of
/// presses once crosses (the four neighbours of an inner cell) have cleared what they can. Both sides are at least 3.
class RemainderCells {
 public:
  explicit RemainderCells(const Geometry& geometry);

  /// The same cells in the same order, on the transposed board.
  [[nodiscard]] RemainderCells transposed() const;

  [[nodiscard]] std::size_t count() const { return segments_.back().first_index + segments_.back().length; }
  /// The cells, and then a light in each hole.
  [[nodiscard]] std::size_t lane_count() const { return count() + geometry_.holes.size(); }
  [[nodiscard]] Cell cell(std::size_t index) const;

  /// The flips of the cells that `pressed` names.
  [[nodiscard]] gf2::BitMatrix flips(std::span<const Word> pressed) const;

  /// Lane i is cell `first_lane + i`. Adds to row c of `lanes` the parity of that cell's flips in column c, over the
  /// set `rows`.
  void add_flips_by_lane(std::span<const Word> rows, std::size_t first_lane, gf2::BitMatrix& lanes) const;

 private:
  /// Cells in a line.
  struct Segment {
    std::size_t first_index;
    std::size_t length;
    Cell start;
    bool downwards;

    [[nodiscard]] Cell cell(std::size_t step) const {
      return downwards ? Cell{start.row + step, start.column} : Cell{start.row, start.column + step};
    }
  };

  void add_row_segment(const Segment& segment, std::span<const Word> above, gf2::BitMatrix& lanes) const;
  void add_column_segment(const Segment& segment, std::span<const Word> above, gf2::BitMatrix& lanes) const;

  Geometry geometry_;
  std::array<Segment, 4> segments_;
};

}  // namespace gridsmith::flip
