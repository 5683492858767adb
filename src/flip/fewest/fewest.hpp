#pragma once

#include <optional>

#include "core/context.hpp"
#include "gridsmith/flip.hpp"

namespace gridsmith::flip {

/// As in gridsmith/flip.hpp, for callers that already have a context.
[[nodiscard]] std::optional<Fewest> solve_fewest(const Problem& problem, const Context& context);

}  // namespace gridsmith::flip
