#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <span>

#include "core/random.hpp"
#include "flip/result.hpp"

namespace gridsmith::flip {
namespace {

using Counts = std::vector<std::uint64_t>;

Counts after(const Machine& machine, std::span<const std::uint64_t> presses) {
  Counts counters = machine.start;
  for (std::size_t button = 0; button < presses.size(); ++button)
    for (std::size_t counter = 0; counter < counters.size(); ++counter)
      counters[counter] += machine.steps[{button, counter}] * presses[button];
  return counters;
}

/// Breadth first, one press at a time.
std::optional<std::uint64_t> fewest_by_pressing(const Machine& machine) {
  std::map<Counts, std::uint64_t> presses{{machine.start, 0}};
  for (std::vector<Counts> queue{machine.start}; !queue.empty();) {
    std::vector<Counts> next;
    for (const Counts& counters : queue)
      for (std::size_t button = 0; button < machine.steps.rows(); ++button) {
        Counts pressed = counters;
        for (std::size_t counter = 0; counter < pressed.size(); ++counter)
          pressed[counter] += machine.steps[{button, counter}];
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
  Machine machine{Grid<std::uint64_t>({buttons, counters}), Counts(counters), {}};
  Counts presses;
  for (std::size_t button = 0; button < buttons; ++button) {
    for (std::size_t counter = 0; counter < counters; ++counter)
      machine.steps[{button, counter}] = random.index(most_steps + 1);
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
      const auto found = solve_machine(machine, fewest, Context());
      ASSERT_EQ(found.presses.has_value(), expected.has_value()) << round;
      if (!found.presses) continue;
      EXPECT_EQ(after(machine, found.presses->values()), machine.target) << round;
      ASSERT_EQ(found.fewest.has_value(), fewest);
      if (!fewest) continue;
      EXPECT_EQ(found.presses->total(), *expected) << round;
      EXPECT_TRUE(found.fewest->found == *expected && found.fewest->lower_bound == *expected) << round;
    }
  }
  EXPECT_GT(impossible, 300);
}

TEST(Counters, ProveTheFewestForLargeTargets) {
  Random random(2);
  for (int round = 0; round < 50; ++round) {
    const Machine machine = draw_machine(random, 10, 13, 1, kMostCount / 13);
    const auto found = solve_machine(machine, true, Context());
    EXPECT_EQ(after(machine, found.presses.value().values()), machine.target);
    EXPECT_EQ(found.fewest->lower_bound, found.fewest->found);
  }
  // The three pairs add an even number in all, so the last button is needed once.
  const auto steps = Grid<std::uint64_t>::from_values({4, 3}, {1, 1, 0, 0, 1, 1, 1, 0, 1, 1, 0, 0});
  const Machine triangle{steps, Counts(3), Counts(3, kMostCount - 1)};
  EXPECT_EQ(solve_machine(triangle, true, Context()).presses.value().total(), 3 * kMostCount / 2 - 1);
}

TEST(Counters, GiveBoundsOrNothingWhenTheBudgetEnds) {
  Random random(3);
  int unproved = 0;
  for (int round = 0; round < 20; ++round) {
    const Machine machine = draw_machine(random, 20, 60, 1, 50);
    try {
      const auto found = solve_machine(machine, true, Context({.budget_seconds = 0}));
      EXPECT_EQ(after(machine, found.presses.value().values()), machine.target);
      EXPECT_LE(found.fewest->lower_bound, found.fewest->found);
      unproved += found.fewest->lower_bound < found.fewest->found ? 1 : 0;
    } catch (const BudgetError&) {
      ++unproved;
    }
  }
  EXPECT_GT(unproved, 0);
}

}  // namespace
}  // namespace gridsmith::flip
