#pragma once

#include <cstdint>

#include "core/context.hpp"
#include "matching/join.hpp"
#include "matching/regions.hpp"

namespace gridsmith::matching {

/// Dissolves every region, outermost first, mends the inside of each, and returns the edges that left them. No cell may
/// be loose. Unless `depths` is empty, it must start as 0 and gets the number of regions that held each cell. It
/// reports progress but ignores the budget.
///
/// Invariant: the exit of a region whose surrounding rim has been mended is final. Mending stays inside the dissolved
/// region, since its rim touches no other, so each rim is searched once at most.
[[nodiscard]] Join unwrap(Regions& regions, Grid<std::uint32_t>& depths, const Context& context);

}  // namespace gridsmith::matching
