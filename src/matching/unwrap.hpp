#pragma once

#include "core/context.hpp"
#include "matching/join.hpp"
#include "matching/regions.hpp"

namespace gridsmith::matching {

/// Dissolves every region, outermost first, mends the inside of each, and returns the edges that left them. Each cell's
/// depth is then the number of regions that held it. No cell may be loose. It reports progress but ignores the budget.
///
/// Invariant: the exit of a region whose surrounding rim has been mended is final. Mending stays inside the dissolved
/// region, since its rim touches no other, so each rim is searched once at most.
[[nodiscard]] Join unwrap(Regions& regions, const Context& context);

}  // namespace gridsmith::matching
