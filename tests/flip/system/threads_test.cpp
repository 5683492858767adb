// Each job is just large enough to be shared, and must give what it gives on one thread.
#include <thread>

#include "oracles.hpp"

namespace gridsmith::flip::oracle {
namespace {

/// A new solver for each call, so that the rule is factored with the threads too.
template <typename Call>
void expect_same_on_any_threads(const GridRule& rule, Call call) {
  EXPECT_EQ(call(Solver(System(rule)), Options{.threads = 3}), call(Solver(System(rule)), Options{.threads = 1}));
}

TEST(SystemThreads, ShareStripsAndBlocks) {
  Random random(1);
  const Size size{260, 260};
  const GridRule rule{size, Pattern::plus, true, random.bits(size, 1, 500), 3};
  const Values lights = Game(rule).solvable_board(random);
  expect_same_on_any_threads(
      rule, [&](const Solver& solver, const Options& options) { return solver.solve(lights, options).value(); });
}

TEST(SystemThreads, ShareTheNullSpace) {
  expect_same_on_any_threads({{100, 100}, Pattern::neighbours, true}, [](const Solver& solver, const Options& options) {
    return solver.quiet_patterns(options);
  });
}

TEST(SystemThreads, ShareASweep) {
  Random random(2);
  for (const auto& [states, nullity] : {std::pair{3U, 14U}, {41U, 4U}}) {
    const Game game(random_buttons(40, 40 + nullity, 121, states, random));
    const Values lights = game.solvable_board(random);
    const Solver solver(game.system);
    EXPECT_EQ(solver.solve_fewest(lights, {.threads = 3})->presses,
              solver.solve_fewest(lights, {.threads = 1})->presses);
    EXPECT_EQ(solver.all_fewest(lights, {.threads = 3}), solver.all_fewest(lights, {.threads = 1}));
  }
}

TEST(SystemThreads, ShareABatch) {
  Random random(3);
  // By words, by bytes, and board by board.
  for (const auto& [side, count] : {std::pair{6U, 30'000U}, {10U, 6000U}, {40U, 90U}}) {
    Values boards(side * side * count);
    for (std::uint8_t& light : boards) light = random.below(2);
    expect_same_on_any_threads({{side, side}, Pattern::x}, [&](const Solver& solver, const Options& options) {
      return solver.solve_many(boards, false, options).presses;
    });
  }
}

TEST(SystemThreads, CallOneSolverAtOnce) {
  Random random(4);
  const Game game(GridRule{{14, 14}, Pattern::plus, false, {}, 3});
  const Values lights = game.solvable_board(random);
  const std::uint64_t fewest = Solver(game.system).solve_fewest(lights)->total;
  const Solver solver(game.system);
  std::vector<std::thread> threads(4);
  for (std::thread& thread : threads)
    thread = std::thread([&] { EXPECT_EQ(total(solver.solve_many(lights, true).presses), fewest); });
  for (std::thread& thread : threads) thread.join();
}

}  // namespace
}  // namespace gridsmith::flip::oracle
