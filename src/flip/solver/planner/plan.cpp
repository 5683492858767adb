#include "flip/solver/planner/plan.hpp"

#include <algorithm>
#include <utility>

#include "core/memory.hpp"

namespace gridsmith::flip {
namespace {

std::vector<const Method*> methods_for(Pattern pattern) {
  if (pattern == Pattern::square) return {&kSquareMethod};
  if (pattern == Pattern::lines) return {&kLinesMethod};
  if (pattern != Pattern::plus) return {&kFibonacciMethod};
  return {&kCornerMethod, &kFibonacciMethod, &kTorusMethod,    &kChaseMethod,
          &kBandMethod,   &kSylvesterMethod, &kUnreducedMethod};
}

void add_cost_of_holes(Forecast& forecast, const Geometry& geometry) {
  constexpr double kPerByteAndPairOfHoles = 0.03;
  const double holes = real(geometry.holes.size());
  const double grids = holes * grid_bytes(geometry.size);
  forecast.nanoseconds += holes * (forecast.per_hole.value_or(forecast.nanoseconds) + kPerByteAndPairOfHoles * grids);
  if (holes > 0 && !forecast.per_hole) forecast.bytes *= 2;
  forecast.bytes += grids;
}

/// The more that a grid takes, whichever way round it is.
double larger_grid_bytes(Size size) { return std::max(grid_bytes(size), grid_bytes({size.columns, size.rows})); }

}  // namespace

std::vector<Plan> plans_for(const Geometry& geometry) {
  const Size size = geometry.size;
  constexpr double kNanosecondsToTurnABlockTwice = 600;
  const double turning = kNanosecondsToTurnABlockTwice * real(words_for(size.rows) * words_for(size.columns));
  std::vector<Plan> plans;
  for (const Method* method : methods_for(geometry.pattern))
    for (const bool transposed : {false, true}) {
      Geometry seen = transposed ? geometry.transposed() : geometry;
      std::optional<Forecast> forecast = method->forecast(seen);
      if (!forecast) continue;
      add_cost_of_holes(*forecast, seen);
      if (transposed) forecast->nanoseconds += turning;
      plans.push_back({method, transposed, std::move(seen), *forecast});
    }
  // Compared as floats, so that the last bits, which differ where a processor fuses operations, break no tie.
  std::ranges::stable_sort(plans, {}, [](const Plan& plan) { return static_cast<float>(plan.forecast.nanoseconds); });
  return plans;
}

PlannedBoard::PlannedBoard(const Plan& plan, const BitGrid* lights, const Context& context)
    : plan_(plan), context_(context), lights_(lights) {
  const double grids = lights == nullptr ? 0 : (plan.transposed ? 4 : 2);
  require_memory(plan.forecast.bytes + grids * larger_grid_bytes(plan.geometry.size), "this board");
  if (lights != nullptr && plan.transposed) {
    transposed_lights_ = transposed(*lights);
    lights_ = &transposed_lights_;
  }
  solver_ = plan.method->make_solver(plan.geometry, lights_, context);
  if (plan.geometry.holes.empty()) return;
  holes_ = Holes(
      plan.geometry.holes, [this](std::span<const Word> mix) { return decide_whole(mix, false); }, context);
}

Decision PlannedBoard::decide_whole(std::span<const Word> mix, bool small_proof) const {
  const std::vector<Cell>& holes = plan_.geometry.holes;
  const bool has_lights = get_bit(mix, holes.size());
  BitGrid lights = has_lights ? *lights_ : BitGrid(plan_.geometry.size);
  for (std::size_t index = 0; index < holes.size(); ++index)
    if (get_bit(mix, index)) lights.flip(holes[index]);
  const bool is_eliminated = plan_.forecast.per_hole || (has_lights && count_bits(mix) == 1);
  const std::unique_ptr<BoardSolver> anew =
      is_eliminated ? nullptr : plan_.method->make_solver(plan_.geometry, &lights, context_);
  const BoardSolver& solver = anew ? *anew : *solver_;
  if (std::optional<BitGrid> presses = solver.presses_over(lights, mix, context_)) return {true, std::move(*presses)};
  return {false, solver.proof(lights, small_proof, context_)};
}

Decision PlannedBoard::decide_with_holes(bool small_proof) const {
  Decision decision =
      holes_.decide(*lights_, [&](std::span<const Word> mix) { return decide_whole(mix, small_proof); });
  return {decision.solvable, turned_back(std::move(decision.cells))};
}

BitGrid PlannedBoard::turned_back(BitGrid grid) const { return plan_.transposed ? transposed(grid) : std::move(grid); }

std::optional<BitGrid> PlannedBoard::solve() const {
  if (!plan_.geometry.holes.empty()) {
    Decision decision = decide_with_holes(false);
    return decision.solvable ? std::optional(std::move(decision.cells)) : std::nullopt;
  }
  std::optional<BitGrid> presses = solver_->presses(context_);
  if (!presses) return std::nullopt;
  return turned_back(std::move(*presses));
}

std::optional<BitGrid> PlannedBoard::solve_over(BitGrid& lights) {
  if (!plan_.geometry.holes.empty()) return solve();
  const Word only_lights = 1;
  std::optional<BitGrid> presses =
      solver_->presses_over(plan_.transposed ? transposed_lights_ : lights, {&only_lights, 1}, context_);
  if (!presses) return std::nullopt;
  return turned_back(std::move(*presses));
}

Decision PlannedBoard::decide() const {
  if (!plan_.geometry.holes.empty()) return decide_with_holes(true);
  if (std::optional<BitGrid> presses = solve()) return {true, std::move(*presses)};
  return {false, turned_back(solver_->proof(*lights_, true, context_))};
}

std::vector<BitGrid> PlannedBoard::null_space(const Context& context) const {
  const Size size = plan_.geometry.size;
  const double each = sizeof(BitGrid) + (plan_.transposed ? larger_grid_bytes(size) : grid_bytes(size));
  require_memory(plan_.forecast.bytes + real(solver_->nullity()) * each, "this null space");
  std::vector<BitGrid> basis = solver_->null_space(context);
  holes_.restrict_basis(basis, context);
  for (BitGrid& quiet : basis) quiet = turned_back(std::move(quiet));
  return basis;
}

}  // namespace gridsmith::flip
