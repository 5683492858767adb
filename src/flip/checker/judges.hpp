#pragma once

#include <functional>
#include <optional>
#include <string>

#include "flip/check.hpp"
#include "flip/checker/replayer.hpp"
#include "flip/checker/submitted.hpp"

/// Each `judge` takes one board's answer, and returns why it accepts. Every fault throws contest::Rejection.
namespace gridsmith::flip {

/// For presses or "Impossible". `observer` may be empty; it learns the output's presses up to the first illegal one.
std::string judge_claim(Replayer& board, const Expectation& expected, const Turn& turn, const Context& context,
                        const contest::flip::CellObserver& observer);

/// The same for counters. There "Impossible" has no short proof, so the solver's word is taken.
std::string judge_machine(const Machine& machine, const Expectation& expected, const Turn& turn,
                          const Context& context);

std::string judge_nullity(std::size_t nullity, const Turn& turn);

/// For a count, all solutions or quiet patterns. `replay` is that of the board's system.
std::string judge_listing(const JudgedBoard& board, const RuleReplay& replay, Question question, const Turn& turn,
                          const Context& context);

/// For a board that can be solved, where the output and any jury's answer say "Impossible".
[[noreturn]] void refute_impossible(const Turn& turn);

/// For claims that replayed well. `search` asks the solver, and may throw BudgetError.
void expect_fewest_presses(contest::flip::Claim claim, std::optional<contest::flip::Claim> jury, const Context& context,
                           const std::function<FewestReport(const Options&)>& search);

}  // namespace gridsmith::flip
