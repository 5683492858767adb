#pragma once

#include "core/context.hpp"
#include "flip/counters/machine.hpp"

namespace gridsmith::flip {

struct CounterPresses {
  /// How often to press each button.
  std::vector<std::uint64_t> counts;
  std::uint64_t total = 0;
  /// No solution has fewer presses than this.
  std::uint64_t lower_bound = 0;
};

/// Finds presses, the fewest if asked, or nothing if there are none. The machine must be within the limits of
/// machine.hpp. Exponential at worst, in the number of buttons that the others can stand in for; the default budget is
/// 10 s. Throws BudgetError if that runs out before any presses are found.
[[nodiscard]] std::optional<CounterPresses> solve_machine(const Machine& machine, bool fewest, const Context& context);

}  // namespace gridsmith::flip
