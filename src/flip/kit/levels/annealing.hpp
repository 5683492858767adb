#pragma once

#include "flip/kit/levels/quiet_table.hpp"

namespace gridsmith::flip {

/// Searches for a solution of a level as the recipe wants it, by simulated annealing (Kirkpatrick, Gelatt and Vecchi,
/// "Optimization by simulated annealing", 1983). Throws BudgetError when the time is up.
[[nodiscard]] ValueGrid anneal_presses(const BoardMaker& maker, const QuietTable& table, Random& random,
                                       const Context& context);

}  // namespace gridsmith::flip
