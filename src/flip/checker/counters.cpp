// Counters, whose presses are replayed by plain adding.
#include <fmt/format.h>

#include <optional>
#include <vector>

#include "flip/checker/judges.hpp"

namespace gridsmith::flip {
namespace {

using contest::flip::Claim;

PressCounts read_counts(const Machine& machine, PressFormat format, contest::TokenReader& tokens) {
  constexpr auto kMost = static_cast<long long>(kMostCount);
  PressCounts counts{Grid<std::uint64_t>(machine.button_layout())};
  const auto read_up_to = [&](const char* what, long long most) {
    return static_cast<std::size_t>(tokens.read_number(what, {0, most}));
  };
  if (format == PressFormat::grid) {
    for (std::uint64_t& count : counts.values()) count = read_up_to("a number of presses", kMost);
    return counts;
  }
  const auto rows = static_cast<long long>(counts.rows());
  const auto columns = static_cast<long long>(counts.columns());
  for (long long left = tokens.read_number("the number of presses", {0, kMost * rows * columns}); left > 0; --left) {
    const std::size_t row = machine.grid ? read_up_to("a row", rows - 1) : 0;
    ++counts[{row, read_up_to(machine.grid ? "a column" : "a button", columns - 1)}];
  }
  return counts;
}

Claim replay_counters(const Machine& machine, PressFormat format, contest::TokenReader& tokens) {
  if (!contest::flip::read_possible(tokens)) return {false, 0};
  const PressCounts counts = read_counts(machine, format, tokens);
  for (std::size_t counter = 0; counter < machine.start.size(); ++counter) {
    std::uint64_t end = machine.start[counter];
    for (std::size_t button = 0; button < machine.steps.rows(); ++button)
      end += machine.steps[{button, counter}] * counts.values()[button];
    if (end != machine.target[counter])
      contest::reject(contest::Status::wrong,
                      fmt::format("counter {} ends at {}, not {}", counter, end, machine.target[counter]));
  }
  return {true, static_cast<long long>(counts.total())};
}

}  // namespace

std::string judge_machine(const Machine& machine, const Expectation& expected, const Turn& turn,
                          const Context& context) {
  const auto read = [&](Submitted& file) {
    const Claim claim = replay_counters(machine, expected.format.value_or(PressFormat::list), file.tokens());
    if (turn.is_last) file.tokens().read_end();
    return claim;
  };
  std::optional<Claim> jury;
  if (turn.jury != nullptr) jury = contest::blaming_jury("answer", [&] { return read(*turn.jury); });
  const Claim claim = read(turn.output);
  if (jury) contest::flip::expect_agreement(claim, *jury);
  if (!claim.possible && solve_machine(machine, false, Context(context.rest())).presses) refute_impossible(turn);
  if (claim.possible && expected.question.fewest)
    expect_fewest_presses(claim, jury, context, [&](const Options& options) {
      return solve_machine(machine, true, Context(options)).fewest.value();
    });
  return contest::flip::describe_claim(claim);
}

}  // namespace gridsmith::flip
