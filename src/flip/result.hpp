#pragma once

#include <optional>
#include <vector>

#include "core/context.hpp"
#include "flip/counters/machine.hpp"
#include "flip/game.hpp"
#include "flip/question.hpp"
#include "puzzle/fewest_report.hpp"

namespace gridsmith::flip {

/// One solution, or that there is none. `Counts` holds how often to press each button.
template <typename Counts>
struct BasicResult {
  std::optional<Counts> presses = {};
  /// A weight for each light, if the board is impossible and a proof was asked for.
  std::optional<ValueGrid> proof = {};
  /// Set if there are presses, and the fewest were asked for.
  std::optional<FewestReport> fewest = {};
};
using Result = BasicResult<ValueGrid>;

/// A large board is best moved in, since the presses can then take its memory.
[[nodiscard]] Result find_result(const Engine& engine, ValueGrid lights, Question question, const Context& context);

/// The machine must be within its limits. Exponential at worst, in the number of buttons that the others can stand in
/// for; the default budget is 10 s. Throws BudgetError if that runs out before any presses are found.
[[nodiscard]] BasicResult<PressCounts> solve_machine(const Machine& machine, bool fewest, const Context& context);

/// These two heed `question.fewest`.
[[nodiscard]] Count count_solutions(const Engine& engine, ValueGrid lights, Question question, const Options& options);
[[nodiscard]] std::vector<Values> list_solutions(const Engine& engine, const ValueGrid& lights, Question question,
                                                 const Options& options);

/// Solves the boards all at once. Nothing if they are better solved one by one.
[[nodiscard]] std::optional<Batch> find_batch(const Engine& engine, const Series& series, Question question,
                                              const Context& context);

/// The fewest presses of all the boards together, or nothing if one is impossible.
[[nodiscard]] std::optional<FewestReport> total_of(std::span<const Series> games, const Options& options);
[[nodiscard]] std::optional<FewestReport> total_of(std::span<const Machine> machines, const Options& options);

}  // namespace gridsmith::flip
