#pragma once

#include <cstdint>

#include "knight/solver/inquiry.hpp"

// More squares now can only give more squares later. So a subset or a superset of the true set, stepped through the
// last stretch before T, bounds the answer. Each call here steps at most `stretch` + 1 seconds.
namespace gridsmith::knight {

/// The even second at which the last stretch starts. It is never before `inquiry.exact`.
[[nodiscard]] std::uint64_t stretch_start(const Inquiry& inquiry, std::uint64_t stretch);

/// Adds to `certain` the squares that can be reached from the held pockets.
void raise_lower_bound(Inquiry& inquiry, std::uint64_t stretch);

/// Drops from `possible` the squares that cannot be reached from `superset`, which must hold the true set.
void cut_upper_bound(Inquiry& inquiry, Snapshot superset);
/// The same, from every square.
void cut_upper_bound(Inquiry& inquiry, std::uint64_t stretch);

/// Holds the pockets that can be reached within `stretch` seconds from those held, if those are ahead of `exact`.
void spread_held_pockets(Inquiry& inquiry, std::uint64_t stretch);

}  // namespace gridsmith::knight
