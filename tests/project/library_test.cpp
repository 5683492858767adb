#include <gtest/gtest.h>

#include <functional>
#include <future>
#include <vector>

#include "core/random.hpp"
#include "gridsmith/even.hpp"
#include "gridsmith/flip.hpp"
#include "gridsmith/knight.hpp"

namespace gridsmith {
namespace {

using Call = std::function<void(Size, const Options&)>;

knight::Problem knight_on(Size size) { return {.periods = Grid<std::uint64_t>(size, 1), .time = 5}; }

const std::vector<Call>& every_call() {
  static const std::vector<Call> calls = {
      [](Size size, const Options& options) { (void)knight::solve(knight_on(size), options); },
      [](Size size, const Options& options) {
        (void)knight::trace_path(
            knight_on(size), {}, [](Cell) {}, options);
      },
      [](Size size, const Options& options) { (void)flip::solve({BitGrid(size)}, options); },
      [](Size size, const Options& options) { (void)flip::decide({BitGrid(size)}, options); },
      [](Size size, const Options& options) { (void)flip::solve_fewest({BitGrid(size)}, options); },
      [](Size size, const Options& options) { (void)flip::nullity(size, {}, options); },
      [](Size size, const Options& options) { (void)flip::null_space(size, {}, options); },
      [](Size size, const Options& options) { (void)even::solve_fewest({BitGrid(size)}, options); },
  };
  return calls;
}

TEST(Library, EveryCallRejectsBadArguments) {
  for (const Call& call : every_call()) {
    EXPECT_NO_THROW(call({3, 4}, {}));
    EXPECT_THROW(call({0, 4}, {}), ArgumentError);
    EXPECT_THROW(call({3, 0}, {}), ArgumentError);
    EXPECT_THROW(call({3, 4}, {.budget_seconds = -1}), ArgumentError);
    EXPECT_THROW(call({3, 4}, {.threads = 1025}), ArgumentError);
  }
}

TEST(Library, CallsRejectWhatIsPastALimit) {
  EXPECT_THROW((void)knight::solve(knight_on({1, knight::kMaxSide + 1})), LimitError);
  EXPECT_THROW((void)flip::nullity({flip::kMaxSide + 1, 1}, {}), LimitError);
  EXPECT_THROW((void)even::solve_fewest({BitGrid({1, even::kMaxFewestCells + 1})}), LimitError);
}

struct Answers {
  BitGrid squares;
  BitGrid presses;
  BitGrid fewest_presses;
  std::vector<even::Move> moves;

  bool operator==(const Answers&) const = default;
};

/// Each board is large enough for its solver to start threads.
Answers solve_all(unsigned threads) {
  const Options options{.threads = threads, .budget_seconds = 1e6};
  Random random(1);
  knight::Problem leaps{.periods = Grid<std::uint64_t>({600, 600}), .start = {300, 300}, .time = 500};
  for (std::uint64_t& period : leaps.periods.values()) period = random.chance(1, 2) ? 1 : random.between(1, 40);
  return {knight::solve(leaps, options).certain,
          flip::decide({random.bits({400, 400}), {.distance = 9}}, options).cells,
          flip::solve_fewest({BitGrid({47, 47}, true)}, options)->presses,
          even::solve_fewest({random.bits({200, 200})}, options).moves};
}

TEST(Library, GivesTheSameAnswersFromManyThreadsAtAnyThreadCount) {
  std::vector<std::future<Answers>> others;
  for (const unsigned threads : {2U, 3U, 7U}) others.push_back(std::async(std::launch::async, solve_all, threads));
  const Answers alone = solve_all(1);
  EXPECT_GT(alone.squares.count(), 0);
  for (std::future<Answers>& other : others) EXPECT_TRUE(other.get() == alone);
}

}  // namespace
}  // namespace gridsmith
