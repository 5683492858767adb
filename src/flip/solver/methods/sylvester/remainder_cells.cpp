#include "flip/solver/methods/sylvester/remainder_cells.hpp"

#include <algorithm>
#include <utility>

#include "gf2/bit_slices.hpp"

namespace gridsmith::flip {
namespace {

/// Replaces each of the first `length` bits by the parity of those up to it.
void take_running_sums(std::span<Word> words, std::size_t length) {
  Word carry = 0;
  for (Word& word : words) {
    word = prefix_xor(word ^ carry);
    carry = word >> (kWordBits - 1);
  }
  words.back() &= low_bits(length - (words.size() - 1) * kWordBits);
}

/// The places from `first` up to `end`.
struct Interval {
  std::size_t first;
  std::size_t end;
};

Interval within(std::size_t reach, std::size_t centre, std::size_t length) {
  return {centre - std::min(centre, reach), std::min(length, centre + reach + 1)};
}

}  // namespace

RemainderCells::RemainderCells(const Geometry& geometry) : geometry_(geometry) {
  const auto [rows, columns] = geometry.size;
  segments_ = {Segment{0, columns, {0, 0}, false}, Segment{columns, columns, {1, 0}, false},
               Segment{2 * columns, rows - 2, {2, 0}, true},
               Segment{2 * columns + rows - 2, rows - 2, {2, columns - 1}, true}};
}

RemainderCells RemainderCells::transposed() const {
  RemainderCells turned = *this;
  turned.geometry_ = geometry_.transposed();
  for (Segment& segment : turned.segments_) {
    std::swap(segment.start.row, segment.start.column);
    segment.downwards = !segment.downwards;
  }
  return turned;
}

Cell RemainderCells::cell(std::size_t index) const {
  const Segment& segment =
      *std::ranges::find_if(segments_, [&](const Segment& each) { return index < each.first_index + each.length; });
  return segment.cell(index - segment.first_index);
}

// Marks where each diamond starts and stops in each row, and then sums along the rows.
gf2::BitMatrix RemainderCells::flips(std::span<const Word> pressed) const {
  const std::size_t rows = geometry_.size.rows;
  const std::size_t columns = geometry_.size.columns;
  gf2::BitMatrix grid(rows, columns);
  for_each_bit(pressed, [&](std::size_t index) {
    const Cell centre = cell(index);
    const Interval reached = within(geometry_.distance, centre.row, rows);
    for (std::size_t row = reached.first; row < reached.end; ++row) {
      const Interval flipped = within(geometry_.reach_at(geometry_.row_gap(row, centre.row)), centre.column, columns);
      grid.flip(row, flipped.first);
      if (flipped.end < columns) grid.flip(row, flipped.end);
    }
  });
  for (std::size_t row = 0; row < rows; ++row) take_running_sums(grid.row(row), columns);
  return grid;
}

// A diamond meets a column in an interval, so each parity is two bits of one running sum, `above`. Its bit D + r is the
// parity of `rows` above row r, which may be off the board.
void RemainderCells::add_flips_by_lane(std::span<const Word> rows, std::size_t first_lane,
                                       gf2::BitMatrix& lanes) const {
  const std::size_t length = geometry_.size.rows + 2 * geometry_.distance + 1;
  gf2::BitVector above(words_for(length));
  gf2::xor_bits(above, geometry_.distance + 1, rows, 0, geometry_.size.rows);
  take_running_sums(above, length);
  for (const Segment& segment : segments_) {
    const std::size_t first = std::max(segment.first_index, first_lane);
    const std::size_t end = std::min(segment.first_index + segment.length, first_lane + lanes.columns());
    if (first >= end) continue;
    const Segment in_lanes = {first - first_lane, end - first, segment.cell(first - segment.first_index),
                              segment.downwards};
    if (segment.downwards) {
      add_column_segment(in_lanes, above, lanes);
    } else {
      add_row_segment(in_lanes, above, lanes);
    }
  }
  const std::size_t end = std::min(lane_count(), first_lane + lanes.columns());
  for (std::size_t lane = std::max(count(), first_lane); lane < end; ++lane)
    if (const Cell hole = geometry_.holes[lane - count()]; get_bit(rows, hole.row))
      lanes.flip(hole.column, lane - first_lane);
}

// Along a row, the parity depends only on how far a column is from the press.
void RemainderCells::add_row_segment(const Segment& segment, std::span<const Word> above, gf2::BitMatrix& lanes) const {
  const std::size_t columns = geometry_.size.columns;
  const std::size_t distance = geometry_.distance;
  const std::size_t centre = distance + segment.start.row;
  gf2::BitVector by_offset(words_for(2 * columns - 1));
  for (std::size_t offset = 0; offset < std::min(columns, distance + 1); ++offset) {
    const std::size_t reach = geometry_.reach_at(offset);
    const Word odd = get_bit(above, centre - reach) != get_bit(above, centre + reach + 1) ? 1 : 0;
    for (const std::size_t bit : {columns - 1 - offset, columns - 1 + offset})
      by_offset[bit / kWordBits] |= odd << bit % kWordBits;
  }
  for (std::size_t column = 0; column < columns; ++column) {
    const Interval near = within(distance, column, segment.start.column + segment.length);
    const std::size_t first = std::max(near.first, segment.start.column);
    if (first < near.end)
      gf2::xor_bits(lanes.row(column), segment.first_index + first - segment.start.column, by_offset,
                    columns - 1 - column + first, near.end - first);
  }
}

// Down a column, the bits that the presses need are consecutive.
void RemainderCells::add_column_segment(const Segment& segment, std::span<const Word> above,
                                        gf2::BitMatrix& lanes) const {
  const std::size_t centre = geometry_.distance + segment.start.row;
  const Interval reached = within(geometry_.distance, segment.start.column, geometry_.size.columns);
  for (std::size_t column = reached.first; column < reached.end; ++column) {
    const std::size_t reach = geometry_.reach_at(geometry_.column_gap(column, segment.start.column));
    gf2::xor_bits(lanes.row(column), segment.first_index, above, centre - reach, segment.length);
    gf2::xor_bits(lanes.row(column), segment.first_index, above, centre + reach + 1, segment.length);
  }
}

}  // namespace gridsmith::flip
