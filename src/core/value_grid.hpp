#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/bits.hpp"
#include "gridsmith/grid.hpp"

namespace gridsmith {

/// A rectangle of numbers below some number of states: a bit for each cell at two states, and otherwise a byte.
/// Indices and values are not checked.
class ValueGrid {
 public:
  using Bytes = std::vector<std::uint8_t>;

  ValueGrid() = default;
  ValueGrid(BitGrid bits) : size_(bits.size()), bits_(std::move(bits)) {}  // NOLINT(google-explicit-constructor)
  /// Throws LimitError if it would not fit in memory.
  ValueGrid(Size size, unsigned states, unsigned fill = 0);

  /// Both take a value for each cell, row by row. At two states only its lowest bit counts.
  [[nodiscard]] static ValueGrid from_values(Size size, unsigned states, std::span<const std::uint8_t> values);
  [[nodiscard]] static ValueGrid from_values(Size size, unsigned states, Bytes&& values);

  [[nodiscard]] Size size() const { return size_; }

  [[nodiscard]] unsigned operator[](Cell cell) const { return is_packed_ ? bits_[cell] : bytes_[index_of(cell)]; }
  void set(Cell cell, unsigned value) {
    if (is_packed_) return bits_.set(cell, value != 0);
    bytes_[index_of(cell)] = static_cast<std::uint8_t>(value);
  }
  /// Sets these cells to 0. `cells` is empty or as large as this grid.
  void clear(const BitGrid& cells);

  /// Calls `visit(cell, value)` for each value above 0, by rows.
  template <typename Visit>
  void for_each_nonzero(Visit visit) const {
    if (is_packed_) return for_each_cell(bits_, [&](Cell cell) { visit(cell, 1U); });
    for (std::size_t row = 0; row < size_.rows; ++row)
      for (std::size_t column = 0; column < size_.columns; ++column)
        if (const unsigned value = bytes_[index_of({row, column})]; value != 0) visit(Cell{row, column}, value);
  }
  [[nodiscard]] std::size_t count_nonzero() const;
  /// The sum of the values.
  [[nodiscard]] std::uint64_t total() const;

  /// Replaces each value with the steps that take it up to `goal`, or to its own cell's goal, modulo `states`.
  void subtract_from(unsigned goal, unsigned states);
  void subtract_from(std::span<const std::uint8_t> goals, unsigned states);

  /// A byte for each cell, row by row. Throws LimitError if that would not fit in memory.
  [[nodiscard]] Bytes values() const&;
  [[nodiscard]] Bytes values() &&;

  /// For work on whole words, at two states only.
  [[nodiscard]] bool is_packed() const { return is_packed_; }
  [[nodiscard]] const BitGrid& bits() const& { return bits_; }
  [[nodiscard]] BitGrid bits() && { return std::move(bits_); }

  friend bool operator==(const ValueGrid&, const ValueGrid&) = default;

 private:
  [[nodiscard]] std::size_t index_of(Cell cell) const { return cell.row * size_.columns + cell.column; }

  Size size_;
  bool is_packed_ = true;
  BitGrid bits_;
  Bytes bytes_;
};

/// Writes a byte, 0 or 1, for each cell.
void unpack(const BitGrid& bits, std::span<std::uint8_t> bytes);

}  // namespace gridsmith
