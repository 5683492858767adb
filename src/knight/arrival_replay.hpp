#pragma once

#include "core/context.hpp"
#include "gridsmith/knight.hpp"

namespace gridsmith::knight {

/// Holds the solver's earliest arrivals to the rules, by means that share nothing with it, and throws Error if they
/// break them. With waiting that proves them all, in time O(R C). Without, it plays the seconds one by one, until no
/// new square can be reached or it has tried 10^8 moves.
void confirm_arrivals(const Problem& problem, const Grid<std::uint64_t>& arrivals, const Context& context);

}  // namespace gridsmith::knight
