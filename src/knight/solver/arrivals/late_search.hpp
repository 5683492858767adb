#pragma once

#include "core/meter.hpp"
#include "knight/solver/stepping/stepper.hpp"

namespace gridsmith::knight {

/// Finds the arrivals after `exact` without stepping, earliest first, until it has used about `effort`.
/// `arrivals` must hold all of those up to `exact`, which must be past second 0. Returns whether it now holds them all.
[[nodiscard]] bool search_late_arrivals(const Board& board, const BitGrid& pockets, const Snapshot& exact,
                                        Effort effort, Meter& meter, Grid<std::uint64_t>& arrivals);

}  // namespace gridsmith::knight
