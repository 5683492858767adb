#pragma once

#include <cstddef>

#include "core/context.hpp"
#include "gridsmith/even.hpp"

namespace gridsmith::even {

/// The fewest moves, after a verifier that shares no logic with the solver has confirmed that no list is shorter.
/// Throws BudgetError when the time runs out, LimitError as `solve_fewest` does, and Error if the verifier refuses.
[[nodiscard]] std::size_t certified_fewest(const Problem& problem, const Context& context);

}  // namespace gridsmith::even
