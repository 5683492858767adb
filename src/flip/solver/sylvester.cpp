// Any D on a plain board, with only as many dense unknowns as the rim has cells. Every set of presses is, in one way, a
// sum of crosses round inner cells and of rim cells. A cross flips just the cells D and D + 1 away in a straight line,
// so the grid s of crosses solves F s + s G = lights + flips of the rim. The rim must make that equation solvable, and
// its free choices must then be able to make s zero on the border.
#include <algorithm>
#include <utility>

#include "flip/solver/dense_core.hpp"
#include "flip/solver/method.hpp"
#include "flip/solver/rim.hpp"
#include "flip/solver/sylvester_equation.hpp"
#include "gf2/polynomial/bit_slices.hpp"
#include "gf2/polynomial/meter.hpp"

namespace gridsmith::flip {
namespace {

using gf2::BitMatrix;
using gf2::BitVector;

class SylvesterReduction final : public Reduction {
 public:
  SylvesterReduction(const Geometry& geometry, const BitGrid* lights, const Context& context)
      : Reduction(geometry, lights, context), rim_(size_, distance_), equation_(size_, distance_, context) {
    factor_border_choices();
    core_.emplace(rim_equations(), context);
  }

  [[nodiscard]] std::size_t nullity() const override {
    return equation_.choices() - border_choices_.size() + core_->nullity();
  }

  [[nodiscard]] std::optional<BitGrid> presses() const override {
    const std::optional<BitVector> rim = core_->solution();
    if (!rim) return std::nullopt;
    return expand(*rim, BitVector(words_for(equation_.choices())), lights_);
  }

  [[nodiscard]] BitGrid quiet_set(std::span<const Word> choice) const override {
    return expand(core_->null_vector(choice),
                  spread_bits(choice, core_->nullity(), border_choices_, equation_.choices()), nullptr);
  }

 private:
  /// The top row, the bottom row, the left column and the right column, each in full.
  [[nodiscard]] std::size_t border_cells() const { return 2 * (size_.rows + size_.columns); }

  [[nodiscard]] BitVector border_of(const BitMatrix& crosses) const {
    const auto [rows, columns] = size_;
    BitVector border(words_for(border_cells()));
    gf2::xor_bits(border, 0, crosses.row(0), 0, columns);
    gf2::xor_bits(border, columns, crosses.row(rows - 1), 0, columns);
    for (std::size_t row = 0; row < rows; ++row) {
      if (crosses.get(row, 0)) set_bit(border, 2 * columns + row);
      if (crosses.get(row, columns - 1)) set_bit(border, 2 * columns + rows + row);
    }
    return border;
  }

  /// Adds, lane by lane, what one row of the new basis puts on the border.
  void add_to_border(std::size_t basis_row, const BitMatrix& lanes, BitMatrix& border) const {
    const std::size_t rows = size_.rows;
    const std::size_t columns = size_.columns;
    for_each_bit(equation_.uses_of(basis_row), [&](std::size_t row) {
      gf2::xor_into(border.row(2 * columns + row), lanes.row(0));
      gf2::xor_into(border.row(2 * columns + rows + row), lanes.row(columns - 1));
      for (std::size_t column = 0; (row == 0 || row == rows - 1) && column < columns; ++column)
        gf2::xor_into(border.row(row == 0 ? column : columns + column), lanes.row(column));
    });
  }

  /// Finds free choices that can do to the border whatever all of them together can.
  void factor_border_choices() {
    gf2::Meter meter(context_, "mapping the border", real(equation_.choices() * border_cells()) + 1);
    const Context inner = meter.inner_context();
    IndependentRows effects(border_cells(), inner);
    for (const SylvesterEquation::Block& block : equation_.blocks()) {
      const BitMatrix& free = block.closing->null_space();
      if (free.rows() == 0) continue;
      BitMatrix border(border_cells(), free.rows());
      equation_.chase_lanes(block, free.transposed(), {}, [&](std::size_t row, BitMatrix& lanes) {
        add_to_border(row, lanes, border);
        meter.advance(free.rows() * border_cells() / block.order.degree());
      });
      const BitMatrix by_choice = border.transposed();
      for (std::size_t index = 0; index < free.rows(); ++index)
        effects.offer(by_choice.row(index), block.first_choice + index);
    }
    IndependentRows::Kept kept = std::move(effects).finish();
    border_choices_ = std::move(kept.labels);
    border_effects_.emplace(kept.rows.transposed(), inner);
  }

  /// Lane i has just rim cell i pressed, and the lane after those has the lights.
  [[nodiscard]] BitMatrix rim_equations() const {
    const std::size_t lane_count = rim_.cells() + 1;
    const std::size_t work = size_.columns * words_for(lane_count);
    gf2::Meter meter(context_, "building the equations", 2 * real(size_.rows) * real(work));
    const Context inner = meter.inner_context();
    const BitMatrix lit =
        lights_ != nullptr ? equation_.in_basis(*lights_, inner) : BitMatrix(size_.rows, size_.columns);
    IndependentRows conditions(lane_count, inner);
    BitMatrix border(border_cells(), lane_count);
    const SylvesterEquation::LaneStep add_right_side = [&](std::size_t row, BitMatrix& lanes) {
      rim_.add_flips_by_lane(equation_.parts_of(row), lanes);
      for_each_bit(lit.row(row), [&](std::size_t column) { lanes.flip(column, rim_.cells()); });
    };
    const SylvesterEquation::LaneStep visit = [&](std::size_t row, BitMatrix& lanes) {
      add_to_border(row, lanes, border);
      meter.advance(work);
    };
    for (const SylvesterEquation::Block& block : equation_.blocks()) {
      const BitMatrix off_by =
          equation_.chase_lanes(block, BitMatrix(size_.columns, lane_count), add_right_side, visit);
      equation_.chase_lanes(block, block.closing->solve_columns(off_by, conditions, inner), {}, visit);
    }
    border_effects_->solve_columns(border, conditions, inner);
    return std::move(conditions).finish().rows;
  }

  [[nodiscard]] BitGrid expand(const BitVector& rim, BitVector choice, const BitGrid* lights) const {
    const gf2::Meter meter(context_, "pressing", 1);
    const Context inner = meter.inner_context();
    BitGrid wanted = rim_.flips(rim);
    for (std::size_t row = 0; lights != nullptr && row < size_.rows; ++row)
      gf2::xor_into(wanted.row(row), lights->row(row));
    const BitMatrix right_side = equation_.in_basis(wanted, inner);
    const BitVector correction = border_effects_->solve(border_of(equation_.solve(right_side, choice, inner)));
    for_each_bit(correction, [&](std::size_t index) { flip_bit(choice, border_choices_[index]); });
    const BitMatrix crosses = equation_.solve(right_side, choice, inner);

    BitGrid presses(size_);
    for_each_bit(rim, [&](std::size_t index) { presses.flip(rim_.cell(index)); });
    for (std::size_t row = 1; row + 1 < size_.rows; ++row) {
      gf2::xor_into(presses.row(row - 1), crosses.row(row));
      gf2::xor_into(presses.row(row + 1), crosses.row(row));
      gf2::xor_shifted_both_ways(presses.row(row), crosses.row(row), size_.columns, 1);
    }
    return presses;
  }

  Rim rim_;
  SylvesterEquation equation_;
  /// The free choices that are spent on clearing the border, and the matrix of what each does to it.
  std::vector<std::size_t> border_choices_;
  std::optional<FactoredMatrix> border_effects_;
  std::optional<DenseCore> core_;
};

/// About how many null vectors F has on a side of this length: the combs of period 2D + 1 that start within D of one
/// end and stop within D of the other. Each starts a block.
double combs(std::size_t side, std::size_t distance) {
  const std::size_t rest = side % (2 * distance + 1);
  return real(std::min(rest, 2 * distance - rest));
}

std::optional<Cost> cost(const Geometry& geometry) {
  const auto [size, distance, torus] = geometry;
  if (torus || distance == 0 || std::min(size.rows, size.columns) < 3) return std::nullopt;
  const double rows = real(size.rows);
  const double columns = real(size.columns);
  const double rim = 2 * (rows + columns);
  const double blocks = combs(size.rows, distance) + 3;
  const double choices = std::min(rows * columns, 2 * blocks * combs(size.columns, distance) + std::min(rows, columns));
  const double basis = rows * rows * (rows / 64 + 20);
  const double chases = rows * (rows + columns) * (rim / 40 + 40);
  const double closings = blocks * (columns * rim * (columns * 2e-4 + 0.2) + 5000);
  const double eliminations = (2 * choices + 8 * rim) * rim * (rim * 1.5e-4 + 0.2);
  return Cost{basis + chases + closings + eliminations + 1e5, 2 * rim * rim};
}

}  // namespace

const Method kSylvesterMethod = {"sylvester", cost, reduce_as<SylvesterReduction>};

}  // namespace gridsmith::flip
