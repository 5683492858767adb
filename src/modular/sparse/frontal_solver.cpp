#include "modular/sparse/frontal_solver.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

namespace gridsmith::modular {

template <typename Ring>
FrontalSolver<Ring>::FrontalSolver(const Equations& equations, Modulus modulus, const Context& context)
    : ring_(modulus, context.isa()),
      chase_(equations, modulus, context),
      stages_(factor_in_stages(chase_, ring_, context)) {}

/// A row can be met exactly when this divides its constant term.
template <typename Ring>
unsigned FrontalSolver<Ring>::divisor_of(const Stage<Ring>& stage, std::size_t row) const {
  if (row < stage.pivots.size()) return stage.pivots[row].divisor;
  return row < stage.pivots.size() + stage.deferred ? 1 : modulus().value();
}

/// Runs the chase with every undecided seed at 0.
template <typename Ring>
auto FrontalSolver<Ring>::run_forwards(std::span<const std::uint8_t> right_side, Bytes& values, Bytes* syndrome,
                                       Meter& meter) const -> Constants {
  Constants constants;
  std::span<const std::uint8_t> deferred;
  for (const Stage<Ring>& stage : stages_) {
    chase_.run(stage.plan.steps, right_side, values, meter);
    Matrix residuals(1, stage.rows.columns());
    std::size_t column = stage.lanes.size();
    for (const std::uint8_t constant : deferred) Ring::put(residuals, 0, column++, constant);
    for (std::size_t check = stage.plan.checks.first; check < stage.plan.checks.end; ++check)
      Ring::put(residuals, 0, column++, values[check]);

    Bytes& own = constants.of_stage.emplace_back(stage.rows.rows());
    for (std::size_t row = 0; row < own.size(); ++row) {
      own[row] = ring_.dot(stage.rows, row, residuals, stage.lanes.size(), column);
      const unsigned divisor = divisor_of(stage, row);
      if (divisor == 1) continue;
      if (syndrome != nullptr) {
        syndrome->push_back(static_cast<std::uint8_t>(own[row] % divisor));
      } else if (own[row] % divisor != 0) {
        constants.contradiction = {constants.of_stage.size() - 1, row};
        return constants;
      }
    }
    move_frontier(stage, own, values);
    meter.advance(own.size() * column / kCacheLineBytes);
    deferred = std::span(own).subspan(stage.pivots.size(), stage.deferred);
  }
  return constants;
}

/// The pivots' seeds are no longer 0, but minus their rows' constants.
template <typename Ring>
void FrontalSolver<Ring>::move_frontier(const Stage<Ring>& stage, const Bytes& constants, Bytes& values) const {
  if (stage.effects.rows() == 0) return;
  const std::size_t rank = stage.pivots.size();
  Matrix seeds(1, rank);
  for (std::size_t row = 0; row < rank; ++row) Ring::put(seeds, 0, row, modulus().negate(constants[row]));
  for (std::size_t row = 0; row < stage.effects.rows(); ++row) {
    std::uint8_t& value = values[stage.plan.frontier[row]];
    value = modulus().add(value, ring_.dot(stage.effects, row, seeds, 0, rank));
  }
}

/// Back substitution. `values` holds the seeds of the other lanes, and a pivot's seed is added to what it holds, which
/// the pivot must take to 0. Empty `constants` are all zeros.
template <typename Ring>
void FrontalSolver<Ring>::decide_seeds(const Stage<Ring>& stage, std::span<const std::uint8_t> constants,
                                       Bytes& values) const {
  const std::size_t lanes = stage.lanes.size();
  Matrix seeds(1, lanes);
  for (std::size_t lane = 0; lane < lanes; ++lane) Ring::put(seeds, 0, lane, values[stage.lanes[lane]]);
  for (std::size_t row = stage.pivots.size(); row-- > 0;) {
    const auto [column, divisor] = stage.pivots[row];
    // Modulo a prime, a row is zero up to its pivot.
    const std::size_t first = modulus().prime() == modulus().value() ? column : 0;
    const std::uint8_t constant = constants.empty() ? 0 : constants[row];
    const std::uint8_t sum = modulus().add(constant, ring_.dot(stage.rows, row, seeds, first, lanes));
    std::uint8_t& value = values[stage.lanes[column]];
    value = modulus().add(value, modulus().negate(sum) / divisor);
    Ring::put(seeds, 0, column, value);
  }
}

template <typename Ring>
std::optional<Bytes> FrontalSolver<Ring>::solve(std::span<const std::uint8_t> right_side, Bytes* syndrome,
                                                Meter& meter) const {
  Bytes values(chase_.variables());
  const Constants constants = run_forwards(right_side, values, syndrome, meter);
  if (constants.contradiction) return std::nullopt;
  for (const Seed& seed : chase_.seeds()) values[seed.variable] = 0;
  for (std::size_t stage = stages_.size(); stage-- > 0;)
    decide_seeds(stages_[stage], constants.of_stage[stage], values);
  chase_.run({0, chase_.steps().size()}, right_side, values, meter);
  values.resize(chase_.unknowns());
  return values;
}

// The false row's constant is linear in the right-hand side, and running its making backwards gives the coefficients.
template <typename Ring>
std::optional<Bytes> FrontalSolver<Ring>::refute(std::span<const std::uint8_t> right_side, Meter& meter) const {
  Bytes weights(chase_.variables());
  const std::optional<Place> place = run_forwards(right_side, weights, nullptr, meter).contradiction;
  if (!place) return std::nullopt;
  std::ranges::fill(weights, 0);
  Bytes label_weights(right_side.size());
  Bytes deferred;
  for (std::size_t index = place->stage + 1; index-- > 0;) {
    const Stage<Ring>& stage = stages_[index];
    Matrix given(1, stage.rows.columns());
    if (index == place->stage) {
      const unsigned annihilator = modulus().value() / divisor_of(stage, place->row);
      ring_.add_row(given, stage.rows, place->row, static_cast<std::uint8_t>(annihilator));
    } else {
      Matrix seeds(1, stage.pivots.size());
      for (std::size_t row = 0; row < stage.effects.rows(); ++row)
        ring_.add_row(seeds, stage.effects, row, weights[stage.plan.frontier[row]]);
      for (std::size_t row = 0; row < stage.pivots.size(); ++row)
        ring_.add_row(given, stage.rows, row, modulus().negate(Ring::get(seeds, 0, row)));
      for (std::size_t row = 0; row < deferred.size(); ++row)
        ring_.add_row(given, stage.rows, stage.pivots.size() + row, deferred[row]);
    }
    std::size_t column = stage.lanes.size();
    deferred.resize(index == 0 ? 0 : stages_[index - 1].deferred);
    for (std::uint8_t& weight : deferred) weight = Ring::get(given, 0, column++);
    for (std::size_t check = stage.plan.checks.first; check < stage.plan.checks.end; ++check)
      weights[check] = Ring::get(given, 0, column++);
    chase_.run_backwards(stage.plan.steps, weights, label_weights, meter);
  }
  return label_weights;
}

template <typename Ring>
auto FrontalSolver<Ring>::starts() const -> std::vector<Start> {
  const unsigned whole = modulus().value();
  std::vector<Start> starts;
  for (std::size_t index = 0; index < stages_.size(); ++index) {
    const Stage<Ring>& stage = stages_[index];
    for (const std::size_t lane : stage.free_lanes) starts.push_back({index, stage.lanes[lane], 1, whole});
    for (const auto [column, divisor] : stage.pivots)
      if (divisor > 1)
        starts.push_back({index, stage.lanes[column], static_cast<std::uint8_t>(whole / divisor), divisor});
  }
  for (std::uint32_t unknown = 0; unknown < chase_.unknowns(); ++unknown)
    if (chase_.last_use(unknown) == Chase::kNever) starts.push_back({stages_.size(), unknown, 1, whole});
  return starts;
}

template <typename Ring>
std::vector<unsigned> FrontalSolver<Ring>::orders() const {
  std::vector<unsigned> orders;
  for (const Start& start : starts()) orders.push_back(start.order);
  return orders;
}

/// Visits only the stages that the generator reaches. `values` is all zeros, before and after.
template <typename Ring>
Generator FrontalSolver<Ring>::generator(const Start& start, std::size_t kept_unknowns, Bytes& values) const {
  Generator generator{{}, start.order};
  const auto take = [&](std::uint32_t variable) {
    const std::uint8_t value = std::exchange(values[variable], 0);
    if (value != 0 && variable < kept_unknowns) generator.entries.push_back({variable, value});
  };
  values[start.variable] = start.value;
  if (start.stage == stages_.size()) {
    take(start.variable);
    return generator;
  }
  std::size_t first = start.stage;
  for (;; --first) {
    const Stage<Ring>& stage = stages_[first];
    decide_seeds(stage, {}, values);
    const auto own_lanes = static_cast<std::ptrdiff_t>(stage.plan.seeds.end - stage.plan.seeds.first);
    const auto is_set = [&](std::uint32_t seed) { return values[seed] != 0; };
    if (std::none_of(stage.lanes.begin(), stage.lanes.end() - own_lanes, is_set)) break;
  }
  const StagePlan& from = stages_[first].plan;
  const StagePlan& to = stages_[start.stage].plan;
  chase_.run({from.steps.first, to.steps.end}, {}, values);
  for (std::size_t seed = from.seeds.first; seed < to.seeds.end; ++seed) take(chase_.seeds()[seed].variable);
  for (std::size_t step = from.steps.first; step < to.steps.end; ++step) take(chase_.steps()[step].variable);
  generator.entries.shrink_to_fit();
  return generator;
}

template <typename Ring>
std::vector<Generator> FrontalSolver<Ring>::generators(std::size_t kept_unknowns, const Context& context) const {
  const std::vector<Start> all = starts();
  std::vector<Generator> generators(all.size());
  const std::size_t work_each =
      1 + chase_.terms_in({0, chase_.steps().size()}) / std::max<std::size_t>(1, stages_.size());
  const double work = static_cast<double>(work_each) * static_cast<double>(all.size());
  Workers workers(context, "finding the null space");
  std::vector<Bytes> values(workers.threads_for(all.size(), work), Bytes(chase_.variables()));
  std::atomic<std::uint64_t> entries = 0;
  workers.for_each(all.size(), work, [&](std::size_t index, unsigned worker) {
    generators[index] = generator(all[index], kept_unknowns, values[worker]);
    const std::size_t own = generators[index].entries.size();
    constexpr std::uint64_t kEntriesPerCheck = 1 << 22;
    // Half of the memory is left for whoever uses them.
    if (const std::uint64_t before = entries.fetch_add(own);
        (before + own) / kEntriesPerCheck > before / kEntriesPerCheck)
      require_memory(2 * sizeof(Term) * static_cast<double>(before + own), "this null space");
    if (worker == 0) workers.meter().reach(static_cast<double>(index) / static_cast<double>(all.size()));
    workers.meter().advance(work_each + own, worker);
  });
  return generators;
}

template class FrontalSolver<BitRing>;
template class FrontalSolver<ByteRing>;

}  // namespace gridsmith::modular
