#pragma once

#include "core/workers.hpp"
#include "gf2/coset/partition.hpp"
#include "modular/coset/incumbent.hpp"

namespace gridsmith::modular {

/// A coset of at most this many members is simply listed, and its least lightest member is the one returned.
inline constexpr double kMostListedMembers = 1024;

/// Settles `incumbent`, by the method that promises to be quickest. No choice depends on the clock or the threads.
/// If it throws BudgetError or LimitError, the incumbent's word and bound are still true.
void search(const Coset& coset, Incumbent& incumbent, Workers& workers, const gf2::coset::Partitions& partitions = {});

}  // namespace gridsmith::modular
