#include "flip/counters/check.hpp"

#include <algorithm>
#include <numeric>

#include "flip/counters/search.hpp"
#include "io/text.hpp"
#include "puzzle/judging.hpp"

namespace gridsmith::flip {
namespace {

using contest::Status;
/// The number of presses, or nothing for "Impossible".
using Claim = std::optional<long long>;

std::vector<long long> read_counts(const Machine& machine, PressFormat format, contest::TokenReader& tokens) {
  constexpr auto kMost = static_cast<long long>(kMostCount);
  const auto buttons = static_cast<long long>(machine.buttons.size());
  std::vector<long long> counts(machine.buttons.size());
  if (format == PressFormat::grid) {
    for (long long& count : counts) count = tokens.read_number("a number of presses", {0, kMost});
    return counts;
  }
  const auto columns = machine.grid ? static_cast<long long>(machine.grid->columns) : buttons;
  for (long long left = tokens.read_number("the number of presses", {0, kMost * buttons}); left > 0; --left) {
    const long long row = machine.grid ? tokens.read_number("a row", {0, buttons / columns - 1}) : 0;
    const long long column = tokens.read_number(machine.grid ? "a column" : "a button", {0, columns - 1});
    ++counts[static_cast<std::size_t>(row * columns + column)];
  }
  return counts;
}

Claim replay(const Machine& machine, PressFormat format, contest::TokenReader& tokens) {
  const std::string word = tokens.read_word();
  if (word == "Impossible") return std::nullopt;
  if (word != "Possible") tokens.reject_token("Possible or Impossible", word);
  const std::vector<long long> counts = read_counts(machine, format, tokens);
  std::vector<std::uint64_t> counters = machine.start;
  for (std::size_t button = 0; button < counts.size(); ++button)
    for (const std::size_t counter : machine.buttons[button])
      counters[counter] += static_cast<std::uint64_t>(counts[button]);
  for (std::size_t counter = 0; counter < counters.size(); ++counter)
    if (counters[counter] != machine.target[counter])
      contest::reject(Status::wrong, "counter " + std::to_string(counter) + " ends at " +
                                         std::to_string(counters[counter]) + ", not " +
                                         std::to_string(machine.target[counter]));
  return std::accumulate(counts.begin(), counts.end(), 0LL);
}

void judge(const Machine& machine, Claim claim, Claim jury, bool fewest, const Context& context) {
  if (claim && !fewest) return;
  const std::optional<CounterPresses> own =
      !claim && jury ? std::nullopt : solve_machine(machine, claim.has_value(), Context(context.rest()));
  if (!claim && (jury || own)) contest::reject(Status::wrong, "the counters can reach their targets");
  if (claim)
    expect_fewest(*claim, jury, {static_cast<long long>(own.value().lower_bound), static_cast<long long>(own->total)},
                  "press");
}

}  // namespace

contest::Verdict check_machines(std::span<const Machine> machines, const Expectation& expected,
                                const Submission& submission, const Options& options) {
  if (expected.format == PressFormat::bitmap) throw ArgumentError("a bitmap cannot hold the presses of counters");
  const Context context(options);
  std::size_t index = 0;
  const auto replay_all = [&](const io::InputFile& file) {
    return read_tokens(file, [&](contest::TokenReader& tokens) {
      std::vector<Claim> claims;
      for (index = 0; index < machines.size(); ++index)
        claims.push_back(replay(machines[index], expected.format.value_or(PressFormat::list), tokens));
      --index;
      tokens.read_end();
      return claims;
    });
  };
  contest::Verdict verdict = contest::verdict_of([&] {
    const std::vector<Claim> jury =
        read_jury_answer(submission, replay_all).value_or(std::vector<Claim>(machines.size()));
    const std::vector<Claim> claims = replay_all(submission.output);
    for (index = 0; index < machines.size(); ++index) {
      if (submission.answer && claims[index] && !jury[index])
        contest::reject(Status::failed, "the jury's answer is wrong: the counters can reach their targets");
      judge(machines[index], claims[index], jury[index], expected.question.fewest, context);
    }
    return io::count_of(machines.size(), "board");
  });
  if (verdict.status != Status::accepted && machines.size() > 1)
    verdict.message.insert(0, "board " + std::to_string(index + 1) + ": ");
  return verdict;
}

}  // namespace gridsmith::flip
