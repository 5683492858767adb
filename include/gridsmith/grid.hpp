#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "gridsmith/error.hpp"

namespace gridsmith {

/// A position, counted from 0. Cells sort by row and then by column.
struct Cell {
  std::size_t row = 0;
  std::size_t column = 0;

  friend auto operator<=>(const Cell&, const Cell&) = default;
};

/// The sides of a rectangle.
struct Size {
  std::size_t rows = 0;
  std::size_t columns = 0;

  /// Rows times columns. Throws LimitError if that overflows.
  [[nodiscard]] std::size_t area() const;
  [[nodiscard]] bool contains(Cell cell) const noexcept { return cell.row < rows && cell.column < columns; }

  friend bool operator==(const Size&, const Size&) = default;
};

/// A rectangle of values, stored row by row. As with std::vector, indices are not checked.
template <typename Value>
class Grid {
 public:
  Grid() = default;
  explicit Grid(Size size, const Value& fill = {}) : size_(size), values_(size.area(), fill) {}

  /// Takes the values row by row. Throws ArgumentError unless there is one for each cell.
  [[nodiscard]] static Grid from_values(Size size, std::vector<Value> values) {
    if (values.size() != size.area()) throw ArgumentError("a grid needs exactly one value for each cell");
    Grid grid;
    grid.size_ = size;
    grid.values_ = std::move(values);
    return grid;
  }

  [[nodiscard]] Size size() const noexcept { return size_; }
  [[nodiscard]] std::size_t rows() const noexcept { return size_.rows; }
  [[nodiscard]] std::size_t columns() const noexcept { return size_.columns; }

  [[nodiscard]] Value& operator[](Cell cell) { return values_[cell.row * columns() + cell.column]; }
  [[nodiscard]] const Value& operator[](Cell cell) const { return values_[cell.row * columns() + cell.column]; }

  [[nodiscard]] std::span<Value> values() noexcept { return values_; }
  [[nodiscard]] std::span<const Value> values() const noexcept { return values_; }

  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  Size size_;
  std::vector<Value> values_;
};

/// A rectangle of bits, which is also a set of cells. Indices are not checked.
/// Column c is bit c % 64 of word c / 64 of its row. Whoever writes words must leave the bits past the last column 0.
class BitGrid {
 public:
  BitGrid() = default;
  explicit BitGrid(Size size, bool fill = false);

  /// Takes ceil(columns / 64) words for each row and clears the bits past the last column.
  /// Throws ArgumentError if the number of words is wrong.
  [[nodiscard]] static BitGrid from_words(Size size, std::vector<std::uint64_t> words);

  [[nodiscard]] Size size() const noexcept { return size_; }
  [[nodiscard]] std::size_t rows() const noexcept { return size_.rows; }
  [[nodiscard]] std::size_t columns() const noexcept { return size_.columns; }

  [[nodiscard]] bool operator[](Cell cell) const { return (words_[word_of(cell)] & bit_of(cell)) != 0; }
  void set(Cell cell, bool value = true) {
    std::uint64_t& word = words_[word_of(cell)];
    word = value ? word | bit_of(cell) : word & ~bit_of(cell);
  }
  void flip(Cell cell) { words_[word_of(cell)] ^= bit_of(cell); }
  /// Flips every cell.
  void invert() noexcept;

  [[nodiscard]] std::span<std::uint64_t> row(std::size_t index) { return {words_.data() + index * stride_, stride_}; }
  [[nodiscard]] std::span<const std::uint64_t> row(std::size_t index) const {
    return {words_.data() + index * stride_, stride_};
  }

  /// The number of set cells.
  [[nodiscard]] std::size_t count() const noexcept;
  /// The set cells, by row and then by column.
  [[nodiscard]] std::vector<Cell> cells() const;

  friend bool operator==(const BitGrid&, const BitGrid&) = default;

 private:
  [[nodiscard]] std::size_t word_of(Cell cell) const noexcept { return cell.row * stride_ + cell.column / 64; }
  [[nodiscard]] static std::uint64_t bit_of(Cell cell) noexcept { return std::uint64_t{1} << (cell.column % 64); }
  void clear_padding() noexcept;

  Size size_;
  std::size_t stride_ = 0;
  std::vector<std::uint64_t> words_;
};

}  // namespace gridsmith
