#pragma once

#include "core/context.hpp"
#include "knight/solver/board.hpp"

namespace gridsmith::knight {

/// Fills in the earliest arrivals of a knight that may wait. They must hold only the start's. Time O(R C).
void find_waiting_arrivals(const Board& board, const Context& context, Grid<std::uint64_t>& arrivals);

}  // namespace gridsmith::knight
