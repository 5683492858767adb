#pragma once

#include <cstddef>

#include "gridsmith/grid.hpp"
#include "io/board_reader.hpp"
#include "io/output.hpp"
#include "io/source.hpp"

/// Netpbm bitmaps, with black as 1.
namespace gridsmith::io {

/// Reads one P1 or P4 image, with nothing after it but white space. Throws InputError.
[[nodiscard]] BitGrid read_pbm(Source& source, std::size_t most_side);

/// As `read_pbm`, for a board: as pbm(5) allows, text that starts with white space may follow a P1 raster,
/// unless it is more pixels or another image.
[[nodiscard]] BitGrid read_pbm_board(Source& source, std::size_t most_side, const Listener& listener);

/// Writes P4.
void write_pbm(Output& output, const BitGrid& grid);

}  // namespace gridsmith::io
