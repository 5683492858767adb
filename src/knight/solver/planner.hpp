#pragma once

#include "core/context.hpp"
#include "gridsmith/knight.hpp"

namespace gridsmith::knight {

/// The public `solve`, with the instruction set open to choice.
[[nodiscard]] Answer solve(const Problem& problem, const Context& context);

}  // namespace gridsmith::knight
