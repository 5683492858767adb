#pragma once

#include "flip/contest/bitmap.hpp"
#include "gridsmith/flip.hpp"

/// The bridge between the library's grids and the replay's own.
namespace gridsmith::flip {

/// Throws LimitError if a replay on a board of this size would not fit in memory.
[[nodiscard]] contest::flip::Bitmap to_bitmap(const BitGrid& grid);

/// The cells that these presses flip, by the replay.
[[nodiscard]] BitGrid lit_by(const BitGrid& presses, const Rules& rules);

}  // namespace gridsmith::flip
