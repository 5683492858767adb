#pragma once

#include <cstddef>

#include "core/context.hpp"
#include "gf2/bit_matrix.hpp"

namespace gridsmith::flip {

/// Says what a chase makes of lights in the D rows above a plain board: entry (i, j) is whether light j leads to press
/// i of the D rows below the board. A column of zeros follows for each right side. The distance is at least 1,
/// and below the number of rows. Takes 2D - 1 products of a C x R matrix and an R x C one.
[[nodiscard]] gf2::BitMatrix transfer_matrix(Size size, std::size_t distance, const Context& context,
                                             std::size_t right_sides = 1);

/// What `transfer_matrix` takes beside its result.
[[nodiscard]] double transfer_scratch_bytes(Size size, std::size_t distance);

}  // namespace gridsmith::flip
