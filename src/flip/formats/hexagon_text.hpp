#pragma once

#include <cstddef>
#include <vector>

#include "flip/game.hpp"
#include "io/json/document.hpp"
#include "io/lights_reader.hpp"

/// Rows of hexagons, as people print them: each on a line, with any indent, and centred on the others.
namespace gridsmith::flip {

struct HexLights {
  /// Each row starts in column 0, and is filled up with holes.
  io::Lights lights;
  Hexagons rows;
};

/// Under `many`, empty lines split the boards. Throws InputError.
[[nodiscard]] std::vector<HexLights> read_hexagons(const io::Document& document, const io::LightStyle& style,
                                                   bool many);

/// Puts a state or io::kHole on each cell of the rows, in order. With no `cells`, all are at 0.
[[nodiscard]] HexLights fill_hexagons(Hexagons rows, const Values& cells, unsigned states);

/// The rows of the regular hexagon. Throws LimitError if it is too large.
[[nodiscard]] Hexagons hexagon_of_side(std::size_t side);

}  // namespace gridsmith::flip
