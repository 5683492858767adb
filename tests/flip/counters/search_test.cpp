#include "flip/counters/search.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "core/random.hpp"

namespace gridsmith::flip {
namespace {

using Counts = std::vector<std::uint64_t>;

Counts after(const Machine& machine, const Counts& presses) {
  Counts counters = machine.start;
  for (std::size_t button = 0; button < presses.size(); ++button)
    for (const std::size_t counter : machine.buttons[button]) counters[counter] += presses[button];
  return counters;
}

/// Breadth first, one press at a time.
std::optional<std::uint64_t> fewest_by_pressing(const Machine& machine) {
  std::map<Counts, std::uint64_t> presses{{machine.start, 0}};
  for (std::vector<Counts> queue{machine.start}; !queue.empty();) {
    std::vector<Counts> next;
    for (const Counts& counters : queue)
      for (const auto& button : machine.buttons) {
        Counts pressed = counters;
        for (const std::size_t counter : button) ++pressed[counter];
        const bool fits = std::ranges::equal(pressed, machine.target, std::less_equal());
        if (fits && presses.emplace(pressed, presses[counters] + 1).second) next.push_back(pressed);
      }
    queue = std::move(next);
  }
  const auto found = presses.find(machine.target);
  return found == presses.end() ? std::nullopt : std::optional(found->second);
}

/// Its target is that of some presses, each up to `most_presses` times.
Machine draw_machine(Random& random, std::size_t counters, std::size_t buttons, std::size_t most_steps,
                     std::size_t most_presses) {
  Machine machine{{}, Counts(counters), {}};
  Counts presses;
  for (std::size_t button = 0; button < buttons; ++button) {
    auto& steps = machine.buttons.emplace_back();
    for (std::size_t counter = 0; counter < counters; ++counter)
      steps.insert(steps.end(), random.index(most_steps + 1), counter);
    presses.push_back(random.index(most_presses + 1));
  }
  machine.target = after(machine, presses);
  return machine;
}

TEST(Counters, AgreeWithPressingOneAtATime) {
  Random random(1);
  int impossible = 0;
  for (int round = 0; round < 3000; ++round) {
    const std::size_t counters = 1 + random.index(4);
    const std::size_t buttons = random.index(7);
    Machine machine = draw_machine(random, counters, buttons, 1 + round % 3, 2);
    if (round % 2 == 0) machine.target[random.index(counters)] += random.index(4);
    if (round % 5 == 0) machine.start[random.index(counters)] += random.index(4);
    const std::optional<std::uint64_t> expected = fewest_by_pressing(machine);
    impossible += expected ? 0 : 1;
    for (const bool fewest : {false, true}) {
      const std::optional<CounterPresses> found = solve_machine(machine, fewest, Context());
      ASSERT_EQ(found.has_value(), expected.has_value()) << round;
      if (!found) continue;
      EXPECT_EQ(after(machine, found->counts), machine.target) << round;
      EXPECT_EQ(found->total, std::accumulate(found->counts.begin(), found->counts.end(), std::uint64_t{0}));
      EXPECT_LE(found->lower_bound, *expected) << round;
      EXPECT_TRUE(!fewest || (found->total == *expected && found->lower_bound == *expected)) << round;
    }
  }
  EXPECT_GT(impossible, 300);
}

TEST(Counters, ProveTheFewestForLargeTargets) {
  Random random(2);
  for (int round = 0; round < 50; ++round) {
    const Machine machine = draw_machine(random, 10, 13, 1, kMostCount / 13);
    const CounterPresses found = solve_machine(machine, true, Context()).value();
    EXPECT_EQ(after(machine, found.counts), machine.target);
    EXPECT_EQ(found.lower_bound, found.total);
  }
  // The three pairs add an even number in all, so the last button is needed once.
  const Machine triangle{{{0, 1}, {1, 2}, {0, 2}, {0}}, Counts(3), {kMostCount - 1, kMostCount - 1, kMostCount - 1}};
  EXPECT_EQ(solve_machine(triangle, true, Context())->total, 3 * kMostCount / 2 - 1);
}

TEST(Counters, GiveBoundsOrNothingWhenTheBudgetEnds) {
  Random random(3);
  int unproved = 0;
  for (int round = 0; round < 20; ++round) {
    const Machine machine = draw_machine(random, 20, 60, 1, 50);
    try {
      const CounterPresses found = solve_machine(machine, true, Context({.budget_seconds = 0})).value();
      EXPECT_EQ(after(machine, found.counts), machine.target);
      EXPECT_LE(found.lower_bound, found.total);
      unproved += found.lower_bound < found.total ? 1 : 0;
    } catch (const BudgetError&) {
      ++unproved;
    }
  }
  EXPECT_GT(unproved, 0);
}

}  // namespace
}  // namespace gridsmith::flip
