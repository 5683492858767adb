#include "modular/sparse/stages.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace gridsmith::modular {
namespace {

template <typename Ring>
class Factoriser {
 public:
  Factoriser(const Chase& chase, const Ring& ring, const Context& context)
      : chase_(chase), ring_(ring), workers_(context, "eliminating"), planner_(chase, workers_.meter()) {}

  std::vector<Stage<Ring>> run() {
    std::vector<Stage<Ring>> stages;
    while (!planner_.done()) stages.push_back(next_stage());
    return stages;
  }

 private:
  using Matrix = typename Ring::Matrix;
  static constexpr std::size_t kStripLanes = kStripBytes * Ring::kColumnsPerByte;

  Stage<Ring> next_stage() {
    Stage<Ring> stage;
    stage.plan = planner_.next(lanes_.size());
    const StagePlan& plan = stage.plan;
    workers_.meter().reach(static_cast<double>(plan.steps.first) / static_cast<double>(chase_.steps().size()));
    stage.lanes = lanes_;
    for (std::size_t seed = plan.seeds.first; seed < plan.seeds.end; ++seed)
      stage.lanes.push_back(chase_.seeds()[seed].variable);
    const std::size_t lanes = stage.lanes.size();
    const std::size_t equations = deferred_.rows() + plan.checks.end - plan.checks.first;
    kept_bytes_ += Matrix::bytes_for(equations, lanes + equations);
    if (kept_bytes_ > 2 * checked_bytes_) require_memory(checked_bytes_ = kept_bytes_, "this elimination");

    stage.rows = Matrix(equations, lanes + equations);
    for (std::size_t row = 0; row < deferred_.rows(); ++row)
      std::ranges::copy(Ring::bytes(deferred_, row), Ring::bytes(stage.rows, row).begin());
    Matrix frontier(plan.frontier.size(), lanes);
    chase_lanes(stage, frontier);
    for (std::size_t row = 0; row < equations; ++row) Ring::put(stage.rows, row, lanes + row, 1);

    const Form form = planner_.done() ? Form::complete : Form::reduced_units;
    stage.pivots = ring_.echelonize(stage.rows, lanes, form, workers_);
    if (!planner_.done()) gather_deferred(stage);
    substitute(stage, frontier);
    return stage;
  }

  /// Carries the lanes through the stage's steps, into its checks and its frontier.
  void chase_lanes(Stage<Ring>& stage, Matrix& frontier) {
    const std::size_t strips = ceil_div(stage.lanes.size(), kStripLanes);
    const double work = 2 * static_cast<double>(strips) * static_cast<double>(chase_.terms_in(stage.plan.steps));
    slots_.resize(std::max<std::size_t>(slots_.size(), workers_.threads_for(strips, work)));
    workers_.for_each(strips, work, [&](std::size_t strip, unsigned worker) {
      ByteMatrix& slots = slots_[worker];
      if (slots.rows() < planner_.slots()) slots = ByteMatrix(planner_.slots() + planner_.slots() / 8, kStripBytes);
      const auto slot = [&](std::size_t variable) { return slots.row(planner_.slot_of()[variable]); };
      const auto part = [&](Matrix& matrix, std::size_t row, std::size_t columns) {
        const std::size_t end = ceil_div(columns, Ring::kColumnsPerByte);
        const std::size_t first = std::min(end, strip * kStripBytes);
        return Ring::bytes(matrix, row).subspan(first, std::min(kStripBytes, end - first));
      };
      const auto save = [&](std::size_t variable, Matrix& matrix, std::size_t row) {
        const std::span<std::uint8_t> target = part(matrix, row, stage.lanes.size());
        std::copy_n(slot(variable).begin(), target.size(), target.begin());
      };

      for (std::size_t row = 0; row < frontier_variables_.size(); ++row) {
        const std::span<std::uint8_t> target = slot(frontier_variables_[row]);
        std::fill_n(target.begin(), kStripBytes, 0);
        std::ranges::copy(part(frontier_, row, lanes_.size()), target.begin());
      }
      chase_strip(stage.plan, strip, slots, worker);
      const StagePlan& plan = stage.plan;
      for (std::size_t check = plan.checks.first; check < plan.checks.end; ++check)
        save(check, stage.rows, deferred_.rows() + check - plan.checks.first);
      for (std::size_t row = 0; row < plan.frontier.size(); ++row) save(plan.frontier[row], frontier, row);
    });
  }

  void chase_strip(const StagePlan& plan, std::size_t strip, ByteMatrix& slots, unsigned worker) {
    std::size_t step = plan.steps.first;
    std::size_t unreported = 0;
    const auto chase_to = [&](std::size_t end) {
      constexpr std::size_t kStepsPerCall = 4096;
      while (step < end) {
        const Interval steps{step, std::min(end, step + kStepsPerCall)};
        ring_.chase(chase_.on_strips(steps, planner_.slot_of(), slots.row(0).data()));
        unreported += 2 * chase_.terms_in(steps);
        if (unreported >= kStepsPerCall) workers_.meter().advance(std::exchange(unreported, 0), worker);
        step = steps.end;
      }
    };
    for (std::size_t index = plan.seeds.first; index < plan.seeds.end; ++index) {
      const Seed seed = chase_.seeds()[index];
      chase_to(seed.step);
      const std::span<std::uint8_t> slot = slots.row(planner_.slot_of()[seed.variable]);
      std::fill_n(slot.begin(), kStripBytes, 0);
      if (const std::size_t lane = lanes_.size() + index - plan.seeds.first; lane / kStripLanes == strip)
        slot[lane % kStripLanes / Ring::kColumnsPerByte] =
            static_cast<std::uint8_t>(1U << lane % Ring::kColumnsPerByte);
    }
    chase_to(plan.steps.end);
  }

  /// Moves the rows that have coefficients but no pivot up, to follow the pivots. A prime leaves none.
  void gather_deferred(Stage<Ring>& stage) const {
    if (ring_.modulus().prime() == ring_.modulus().value()) return;
    for (std::size_t row = stage.pivots.size(); row < stage.rows.rows(); ++row)
      if (!is_zero(Ring::bytes(stage.rows, row).first(stage.lanes.size())))
        stage.rows.swap_rows(stage.pivots.size() + stage.deferred++, row);
  }

  /// Rewrites the frontier in the lanes that go on to the next stage.
  void substitute(Stage<Ring>& stage, const Matrix& frontier) {
    const std::size_t lanes = stage.lanes.size();
    ColumnSet decided(words_for(lanes));
    for (const Pivot& pivot : stage.pivots) set_bit(decided, pivot.column);
    // The oldest lanes get the pivots, so a lane that stays undecided soon reaches nothing but its own null vector.
    ColumnSet kept(decided.size());
    if (!planner_.done()) {
      const ColumnSet in_frontier = Ring::used_columns(frontier, lanes);
      const ColumnSet in_rows = Ring::used_columns(stage.rows, lanes);
      for (std::size_t word = 0; word < kept.size(); ++word)
        kept[word] = (in_frontier[word] | in_rows[word]) & ~decided[word];
    }
    lanes_.clear();
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      if (get_bit(kept, lane)) {
        lanes_.push_back(stage.lanes[lane]);
      } else if (!get_bit(decided, lane)) {
        stage.free_lanes.push_back(lane);
      }
    }
    if (planner_.done()) return;

    stage.effects = Ring::pick(frontier, 0, frontier.rows(), decided);
    kept_bytes_ += Matrix::bytes_for(frontier.rows(), stage.pivots.size());
    frontier_variables_ = stage.plan.frontier;
    frontier_ = Ring::pick(frontier, 0, frontier.rows(), kept);
    ring_.subtract_product(frontier_, stage.effects, Ring::pick(stage.rows, 0, stage.pivots.size(), kept), workers_);
    deferred_ = Ring::pick(stage.rows, stage.pivots.size(), stage.deferred, kept);
  }

  const Chase& chase_;
  const Ring& ring_;
  Workers workers_;
  StagePlanner planner_;
  std::vector<ByteMatrix> slots_;  // For each thread.
  double kept_bytes_ = 0;
  double checked_bytes_ = 0;

  // What the last stage handed on.
  std::vector<std::uint32_t> lanes_;
  std::vector<std::uint32_t> frontier_variables_;
  Matrix frontier_;
  Matrix deferred_;
};

/// What the stages take if every check decides a lane, as nearly all do.
template <typename Matrix>
double estimated_bytes(const Chase& chase, const Context& context) {
  Meter meter(context, "planning", static_cast<double>(chase.work_of({0, chase.steps().size()})));
  double kept = 0;
  double peak = 0;
  std::size_t lanes = 0;
  for (StagePlanner planner(chase, meter); !planner.done();) {
    const StagePlan plan = planner.next(lanes);
    const std::size_t checks = plan.checks.end - plan.checks.first;
    lanes += plan.seeds.end - plan.seeds.first;
    const std::size_t rank = std::min(checks, lanes);
    kept += Matrix::bytes_for(checks, lanes + checks) + Matrix::bytes_for(plan.frontier.size(), rank);
    const double frontiers = 3 * Matrix::bytes_for(plan.frontier.size(), lanes);
    peak = std::max(peak, kept + frontiers + ByteMatrix::bytes_for(planner.slots(), kStripBytes));
    lanes = std::min(lanes - rank, plan.frontier.size());
  }
  return chase.bytes() + peak;
}

}  // namespace

template <typename Ring>
std::vector<Stage<Ring>> factor_in_stages(const Chase& chase, const Ring& ring, const Context& context) {
  constexpr std::size_t kSurelyFits = 8192;  // Under 128 MiB.
  if (chase.seeds().size() + chase.checks() > kSurelyFits)
    require_memory(estimated_bytes<typename Ring::Matrix>(chase, context), "this elimination");
  return Factoriser<Ring>(chase, ring, context).run();
}

template std::vector<Stage<BitRing>> factor_in_stages(const Chase&, const BitRing&, const Context&);
template std::vector<Stage<ByteRing>> factor_in_stages(const Chase&, const ByteRing&, const Context&);

}  // namespace gridsmith::modular
