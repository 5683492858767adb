#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "gridsmith/grid.hpp"

namespace gridsmith {

/// The width of a cell, in the units of a Place.
inline constexpr std::int32_t kCellWidth = 100;

/// A point of a picture, from its top left corner.
struct Place {
  std::int32_t x = 0;
  std::int32_t y = 0;
};

/// A hexagon stands on a corner, and is as wide as a cell.
enum class Outline { square, disc, hexagon };

/// Where the cells lie when they are not the squares of a grid. They still have rows and columns, by which a scene
/// refers to them and a keyboard moves among them: each row holds its cells from column 0 on, and ends in blanks.
struct Chart {
  /// The centre of each cell of the window; none for a blank.
  Grid<std::optional<Place>> places;
  /// The bottom right corner of all that is drawn.
  Place extent;
  Outline outline = Outline::square;
  /// How to hold a toy to the picture; may be empty.
  std::string note = {};
  /// SVG paths that lie under the cells: the body of a toy, and lines between lights that act on each other.
  std::string body = {};
  std::string wires = {};
};

}  // namespace gridsmith
