// Earliest arrivals and routes inside the library, each beside what it is held to. Set-up is included.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <queue>
#include <string>
#include <utility>
#include <vector>

#include "boards.hpp"
#include "knight/solver/arrivals/route.hpp"

namespace gridsmith::knight {
namespace {

/// Dijkstra's method as a textbook gives it.
std::vector<std::uint64_t> plain_dijkstra(const Problem& problem) {
  constexpr int kLeaps[8][2] = {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};
  const auto side = static_cast<int>(problem.periods.rows());
  const std::span<const std::uint64_t> periods = problem.periods.values();
  std::vector<std::uint64_t> arrivals(periods.size(), kUnreached);
  using Entry = std::pair<std::uint64_t, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  queue.emplace(0, problem.start.row * problem.periods.columns() + problem.start.column);
  arrivals[static_cast<std::size_t>(queue.top().second)] = 0;
  while (!queue.empty()) {
    const auto [second, square] = queue.top();
    queue.pop();
    for (const auto& [down, across] : kLeaps) {
      const int row = square / side + down, column = square % side + across;
      if (row < 0 || row >= side || column < 0 || column >= side) continue;
      const int next = row * side + column;
      const auto index = static_cast<std::size_t>(next);
      const std::uint64_t opening = (second / periods[index] + 1) * periods[index];
      if (opening > problem.time || opening >= arrivals[index]) continue;
      arrivals[index] = opening;
      queue.emplace(opening, next);
    }
  }
  return arrivals;
}

Problem seeded_board(const benchmark::State& state, std::uint64_t time, bool wait) {
  Random random(77);
  const auto value = [&](std::size_t index) { return static_cast<std::size_t>(state.range(index)); };
  Problem problem = testing::random_problem(random, {value(2), value(2)}, {value(0), value(1)}, time);
  testing::keep_alive(problem);
  problem.wait = wait;
  return problem;
}

template <typename Job>
void time_job(benchmark::State& state, Job job) {
  for ([[maybe_unused]] const auto iteration : state) benchmark::DoNotOptimize(job());
}

const Options kOneThread{.threads = 1};
constexpr std::uint64_t kSteppedSeconds = 20'000;
constexpr std::uint64_t kRouteSeconds = 1'000'000;

void dijkstra(benchmark::State& state) {
  const Problem problem = seeded_board(state, kMaxTime, true);
  time_job(state, [&] { return plain_dijkstra(problem); });
}

void waiting(benchmark::State& state) {
  const Problem problem = seeded_board(state, kMaxTime, true);
  if (!std::ranges::equal(earliest_arrivals(problem).values(), plain_dijkstra(problem)))
    state.SkipWithError("the arrivals differ");
  time_job(state, [&] { return earliest_arrivals(problem, kOneThread); });
}

std::uint64_t stepped_seconds(const benchmark::State& state) {
  return state.range(2) <= 32 ? kRouteSeconds : kSteppedSeconds;
}

void stepping(benchmark::State& state) {
  const Problem problem = seeded_board(state, stepped_seconds(state), false);
  time_job(state, [&] {
    const Board board(problem);
    Snapshot squares = starting_position(board);
    const std::unique_ptr<Stepper> stepper = make_stepper(board, Context(kOneThread));
    while (squares.second < problem.time) step_slice(*stepper, squares, problem.time);
    return squares;
  });
}

void earliest(benchmark::State& state) {
  const Problem problem = seeded_board(state, stepped_seconds(state), false);
  time_job(state, [&] { return earliest_arrivals(problem, kOneThread); });
}

void answer(benchmark::State& state) {
  const Problem problem = seeded_board(state, kRouteSeconds, false);
  time_job(state, [&] { return solve(problem, kOneThread); });
  state.SetLabel(solve(problem).method);
}

void route(benchmark::State& state) {
  const Problem problem = seeded_board(state, kRouteSeconds, false);
  const Cell target = solve(problem).certain.cells().back();
  time_job(state, [&] { return find_route(problem, target, RouteEnd::at_time, Context(kOneThread)); });
}

void register_arrivals() {
  constexpr std::int64_t kBoards[][3] = {{100, 1, 1000}, {30, 30, 1000}, {40, 1'000'000'000, 1000},
                                         {20, 100, 200}, {20, 30, 30},   {15, 1000, 30}};
  const std::pair<const char*, void (*)(benchmark::State&)> jobs[] = {{"dijkstra", dijkstra}, {"waiting", waiting},
                                                                      {"stepping", stepping}, {"earliest", earliest},
                                                                      {"answer", answer},     {"route", route}};
  for (const auto& [ones, longest, side] : kBoards)
    for (const auto& [name, job] : jobs)
      benchmark::RegisterBenchmark((std::string("arrivals/") + name).c_str(), job)
          ->Args({ones, longest, side})
          ->MinTime(0.05)
          ->UseRealTime()
          ->Unit(benchmark::kMillisecond);
}

[[maybe_unused]] const bool kArrivalsRegistered = (register_arrivals(), true);

}  // namespace
}  // namespace gridsmith::knight
