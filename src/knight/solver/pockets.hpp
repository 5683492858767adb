#pragma once

#include "knight/solver/board.hpp"

namespace gridsmith::knight {

/// A pocket is a square that is open at every second of its parity, a move away from another such square.
/// A knight that reaches one can hop between the two for ever.
[[nodiscard]] BitGrid find_pockets(const Board& board);

}  // namespace gridsmith::knight
