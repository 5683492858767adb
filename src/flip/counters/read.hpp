#pragma once

#include <span>
#include <vector>

#include "flip/counters/machine.hpp"
#include "request/statement.hpp"

namespace gridsmith::flip {

/// Every machine of these statements, which have the option "counters". Throws as Given::fail does.
[[nodiscard]] std::vector<Machine> read_machines(std::span<const StatedProblem> statements);

/// The members of its problem file.
[[nodiscard]] Settings members_of(const Machine& machine);

}  // namespace gridsmith::flip
