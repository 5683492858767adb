#include <gmock/gmock.h>

#include <cmath>
#include <numeric>

#include "core/context.hpp"
#include "core/memory.hpp"
#include "core/workers.hpp"
#include "gridsmith/error.hpp"

namespace gridsmith {
namespace {

TEST(ThreadPool, RunsEveryTaskOnceInEveryRound) {
  for (const unsigned threads : {1U, 2U, 5U}) {
    ThreadPool pool(threads);
    std::vector<int> runs(37);
    for (int round = 0; round < 50; ++round) pool.for_each(runs.size(), [&](std::size_t i, unsigned) { ++runs[i]; });
    EXPECT_THAT(runs, ::testing::Each(50));
  }
}

TEST(ThreadPool, RethrowsAndStaysUsable) {
  ThreadPool pool(3);
  EXPECT_THROW(pool.for_each(9, [](std::size_t, unsigned) { throw LimitError("full"); }), LimitError);
  std::atomic<std::size_t> sum = 0;
  pool.for_each(5, [&](std::size_t index, unsigned) { sum += index; });
  EXPECT_EQ(sum, 10);
}

TEST(Context, PrefersTheCallersBudgetToADefault) {
  EXPECT_FALSE(Context().out_of_time());
  EXPECT_THROW(Context().with_default_budget(0).checkpoint("testing", 0), BudgetError);
  EXPECT_FALSE(Context({.budget_seconds = 1e9}).with_default_budget(0).out_of_time());
  EXPECT_FALSE(Context({.budget_seconds = 0}).without_budget().out_of_time());
}

TEST(Context, HandsOnWhatIsLeft) {
  EXPECT_FALSE(Context().rest().budget_seconds);
  EXPECT_EQ(Context({.budget_seconds = 0}).rest().budget_seconds, 0);
  EXPECT_NEAR(Context({.budget_seconds = 4e6}).with_share_of_budget(0.25).seconds_left(), 1e6, 1e3);
  const Context worker = Context({.threads = 5, .budget_seconds = 0}).for_one_worker();
  EXPECT_EQ(worker.threads(), 1);
  EXPECT_TRUE(worker.out_of_time());
}

TEST(Workers, StartThreadsOnlyForLongLoops) {
  const Context context({.threads = 5});
  Workers workers(context, "testing", 0, 3);
  EXPECT_EQ(workers.threads_for(100, Workers::kWorthThreads / 2), 1);
  EXPECT_EQ(workers.threads_for(1, Workers::kWorthThreads), 1);
  EXPECT_EQ(workers.threads_for(100, Workers::kWorthThreads), 3);
}

TEST(Meter, StopsAnyWorkerWhenTheTimeIsUp) {
  const Context context({.budget_seconds = 0});
  Meter meter(context, "testing", 0);
  EXPECT_THROW(meter.advance(Meter::kUsualInterval, 1), BudgetError);
}

TEST(Context, RejectsBadOptions) {
  EXPECT_THROW(Context({.budget_seconds = -1}), ArgumentError);
  EXPECT_THROW(Context({.budget_seconds = std::nan("")}), ArgumentError);
  EXPECT_THROW(Context({.threads = kMaxThreads + 1}), ArgumentError);
}

TEST(Memory, RefusesWithTheEstimate) {
  EXPECT_THAT([] { require_memory(1.5 * (1ULL << 50), "this job"); },
              ::testing::ThrowsMessage<LimitError>(::testing::HasSubstr("this job needs about 1.5 PiB")));
}

}  // namespace
}  // namespace gridsmith
