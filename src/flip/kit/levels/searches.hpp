#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "flip/kit/levels/quiet_table.hpp"

/// The two searches for a solution of the level that a recipe asks for, and the two proofs that there is none.
namespace gridsmith::flip {

/// Draws symmetric presses up to the recipe's number, keeping those that `is_level` accepts. Nothing if it runs into a
/// set that cannot grow far enough.
///
/// Every part of a shortest solution is a shortest solution of its own board, and the only one if the whole is. So a
/// set can be grown in batches, and a press that spoils it once would always spoil it.
[[nodiscard]] std::optional<ValueGrid> grow_presses(const BoardMaker& maker, Random& random,
                                                    const std::function<bool(const ValueGrid&)>& is_level);

/// Searches for a solution of a level as the recipe wants it, by simulated annealing (Kirkpatrick, Gelatt and Vecchi,
/// "Optimization by simulated annealing", 1983). Throws BudgetError when the time is up.
[[nodiscard]] ValueGrid anneal_presses(const BoardMaker& maker, const QuietTable& table, Random& random,
                                       const Context& context);

/// A number of presses that solves every solvable board. It is the tightest that is cheap to find, if the recipe asks
/// for more than half of all presses.
[[nodiscard]] std::uint64_t presses_that_suffice(const BoardMaker& maker);

/// Whether a search of all cases, which gives up after about a tenth of a second, shows that there is no level.
[[nodiscard]] bool rules_out_level(const BoardMaker& maker, const QuietTable& table);

}  // namespace gridsmith::flip
