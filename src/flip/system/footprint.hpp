#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "gridsmith/flip_system.hpp"

// The press rule on a grid, stated once for every solver. The checker states it again, on its own.
namespace gridsmith::flip::general {

/// From a pressed cell to a light that it changes.
struct Offset {
  std::int32_t rows;
  std::int32_t columns;
  /// 1..K-1.
  std::uint8_t steps;
};

/// Not for hexagons. The offsets that can land on the board, by rows. On a torus each is the shortest way round, so no
/// two land together.
[[nodiscard]] std::vector<Offset> footprint_of(const GridRule& rule);

/// No footprint has more offsets. Time O(1).
[[nodiscard]] double most_offsets(const GridRule& rule);

/// The row or column that lies `offset` from `start`, or `length` if that is off the board.
[[nodiscard]] inline std::size_t moved(std::size_t start, std::int32_t offset, std::size_t length, bool torus) {
  const std::size_t place = start + static_cast<std::size_t>(offset);
  if (place < length) return place;
  if (!torus) return length;
  return offset < 0 ? place + length : place - length;
}

[[nodiscard]] inline bool is_hole(const GridRule& rule, Cell cell) {
  return rule.holes.rows() != 0 && rule.holes[cell];
}

/// Whether a shape is this pattern of 3x3 cells, by name or as drawn.
[[nodiscard]] bool is_pattern(const Shape& shape, Pattern pattern);

/// The distance of the diamond that a shape is, if it is one.
[[nodiscard]] std::optional<std::uint64_t> diamond_distance(const Shape& shape);

}  // namespace gridsmith::flip::general
