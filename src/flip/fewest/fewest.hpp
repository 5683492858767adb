#pragma once

#include <optional>

#include "core/context.hpp"
#include "flip/solver/diamond.hpp"

namespace gridsmith::flip {

struct FewestSearch : Fewest {
  /// True if it was memory that stopped the proof, so that a larger budget would not help.
  bool out_of_memory = false;
};

/// As in gridsmith/flip.hpp, for callers that already have a context.
[[nodiscard]] std::optional<FewestSearch> solve_fewest(const Problem& problem, const Context& context);
/// `lights` has none in a hole.
[[nodiscard]] std::optional<FewestSearch> solve_fewest(const BitGrid& lights, const Geometry& geometry,
                                                       const Context& context);

}  // namespace gridsmith::flip
