// Names are EDGES/ROWSxCOLUMNS/DISTANCE/SOLVER. The solver is `gridsmith`, for the whole of `solve` on one thread;
// `m4ri_tables` or `m4ri_pluq`, for that elimination of the unreduced system alone; or one of the methods, to check the
// planner's forecasts. Boards are fully lit, which is always solvable. `picks/SIDE` counts the planner's choices.
#include <benchmark/benchmark.h>

#include <chrono>
#include <string>

#include "flip/solver/solver.hpp"
#include "flip/solver/unreduced_system.hpp"

namespace gridsmith::flip {
namespace {

template <typename Work>
void time_iteration(benchmark::State& state, Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  state.SetIterationTime(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
}

void time_solve(benchmark::State& state, Size size, Rules rules) {
  const Problem problem = {BitGrid(size, true), rules};
  for ([[maybe_unused]] const auto iteration : state)
    time_iteration(state, [&] { benchmark::DoNotOptimize(solve(problem, Options{.threads = 1}).value()); });
  state.counters["nullity"] = static_cast<double>(nullity(size, rules));
}

template <bool kByPluq>
void time_m4ri(benchmark::State& state, Size size, Rules rules) {
  const M4riMatrix system = m4ri_system({BitGrid(size, true), rules});
  const M4riMatrix copy = m4ri_matrix(size.area(), size.area() + 1);
  for ([[maybe_unused]] const auto iteration : state) {
    mzd_copy(copy.get(), system.get());
    rci_t rank = 0;
    time_iteration(state, [&] {
      rank =
          kByPluq ? mzd_echelonize_pluq(copy.get(), /*full=*/0) : mzd_echelonize_m4ri(copy.get(), /*full=*/0, /*k=*/0);
    });
    state.counters["nullity"] = copy->nrows - rank;
  }
}

void time_plan(benchmark::State& state, Size size, const Plan& plan) {
  const BitGrid lights(size, true);
  const Context context({.threads = 1});
  for ([[maybe_unused]] const auto iteration : state)
    time_iteration(state, [&] { benchmark::DoNotOptimize(PlannedBoard(plan, &lights, context).solve().value()); });
  state.counters["forecast_us"] = plan.forecast.nanoseconds / 1000;
}

/// Over a plain square, at every distance from 1 to below its side.
void count_picks(benchmark::State& state) {
  const auto side = static_cast<std::size_t>(state.range(0));
  for ([[maybe_unused]] const auto iteration : state)
    for (std::uint64_t distance = 1; distance < side; ++distance)
      state.counters[std::string(plans_for(Geometry::of({side, side}, {distance})).front().method->name)].value += 1;
}
BENCHMARK(count_picks)->Name("picks")->Arg(10)->Arg(20)->Arg(50)->Arg(100)->Arg(1000)->Arg(10'000)->Iterations(1);

template <typename Body, typename Detail>
void add_case(Size size, Rules rules, const std::string& solver, Body body, Detail detail) {
  const std::string name = (rules.torus ? "torus/" : "plain/") + std::to_string(size.rows) + "x" +
                           std::to_string(size.columns) + "/" + std::to_string(rules.distance) + "/" + solver;
  benchmark::RegisterBenchmark(name.c_str(), body, size, detail)->UseManualTime()->Unit(benchmark::kMicrosecond);
}

void add_every_distance(Size size, bool torus) {
  for (Rules rules = {0, torus}; rules.distance <= (torus ? size.rows : 2 * size.rows - 2); ++rules.distance) {
    add_case(size, rules, "gridsmith", time_solve, rules);
    add_case(size, rules, "m4ri_tables", time_m4ri<false>, rules);
    add_case(size, rules, "m4ri_pluq", time_m4ri<true>, rules);
  }
}

void add_every_plan(Size size, Rules rules) {
  constexpr double kTooSlowNanoseconds = 3e9;
  for (const Plan& plan : plans_for(Geometry::of(size, rules)))
    if (plan.forecast.nanoseconds < kTooSlowNanoseconds)
      add_case(size, rules, std::string(plan.method->name) + (plan.transposed ? "_transposed" : ""), time_plan, plan);
}

bool add_cases() {
  for (const std::size_t side : {5, 10, 20, 40, 80, 150})
    for (const bool torus : {false, true}) add_every_distance({side, side}, torus);
  for (const Size size : {Size{20, 20}, {60, 60}, {200, 200}, {1000, 1000}, {3000, 30}, {3000, 300}, {kMaxSide, 3}})
    for (const std::uint64_t distance : {1, 3, 6, 10, 14, 19, 40, 333, 999, 3000}) add_every_plan(size, {distance});
  return true;
}

[[maybe_unused]] const bool kRegistered = add_cases();

}  // namespace
}  // namespace gridsmith::flip
