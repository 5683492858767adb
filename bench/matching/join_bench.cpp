// Names are OPERATION/FAMILY/ROWSxCOLUMNS. A cliff shows as a time per cell that grows with the board.
#include <benchmark/benchmark.h>

#include <string>

#include "matching/boards.hpp"
#include "matching/minimum_join.hpp"
#include "matching/verifier.hpp"

namespace gridsmith::matching {
namespace {

void solve(benchmark::State& state, const BitGrid& board) {
  for ([[maybe_unused]] const auto iteration : state)
    state.counters["edges"] = static_cast<double>(minimum_join(board, Context()).join.edge_count());
}

void verify(benchmark::State& state, const BitGrid& board) {
  const Solution solution = minimum_join(board, Context(), Dual::keep);
  for ([[maybe_unused]] const auto iteration : state)
    if (verified_lower_bound(board, solution.depths) != solution.join.edge_count()) state.SkipWithError("refused");
}

void add_case(const std::string& operation, decltype(solve)* run, const testing::BoardFamily& family, Size size) {
  const auto body = [=](benchmark::State& state) {
    run(state, family.make(size));
    state.counters["per_cell"] = {static_cast<double>(size.area()),
                                  benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
  };
  const std::string name =
      operation + "/" + family.name + "/" + std::to_string(size.rows) + "x" + std::to_string(size.columns);
  benchmark::RegisterBenchmark(name.c_str(), body)->Unit(benchmark::kMillisecond);
}

[[maybe_unused]] const bool registered = [] {
  for (const testing::BoardFamily& family : testing::board_families()) {
    for (const Size size : {Size{500, 500}, Size{1581, 1581}, Size{2, 1'250'000}})
      add_case("solve", solve, family, size);
    add_case("verify", verify, family, {500, 500});
  }
  return true;
}();

}  // namespace
}  // namespace gridsmith::matching
