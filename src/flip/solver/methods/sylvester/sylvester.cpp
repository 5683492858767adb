// Any D on a plain board, with fewer than 2 (R + C) dense unknowns. Every set of presses is, in one way, a sum of
// crosses round inner cells and of remainder cells. A cross flips just the cells D and D + 1 away in a straight line,
// so the grid s of crosses solves F s + s G = lights + flips of the remainder. The remainder must make that equation
// solvable, and its free choices must then be able to make s zero on the border.
#include <algorithm>

#include "core/meter.hpp"
#include "flip/solver/methods/method.hpp"
#include "flip/solver/methods/sylvester/remainder_equations.hpp"
#include "gf2/bit_slices.hpp"
#include "gf2/systems/dense_system.hpp"

namespace gridsmith::flip {
namespace {

class SylvesterSolver final : public BoardSolver {
 public:
  SylvesterSolver(const Geometry& geometry, const BitGrid* lights, const Context& context)
      : BoardSolver(geometry, lights),
        remainder_(geometry),
        equation_(size_, distance_, context),
        border_(equation_, context),
        system_(remainder_equations(equation_, remainder_, border_, plus(lights, {size_.rows, size_.columns}), context),
                context, geometry.holes.size() + 1) {}

  [[nodiscard]] std::size_t nullity() const override {
    return equation_.choices() - border_.spent().size() + system_.nullity();
  }

  [[nodiscard]] std::optional<BitGrid> presses(const Context& context) const override {
    const std::optional<gf2::BitVector> remainder = system_.solution(context);
    if (!remainder) return std::nullopt;
    return expand(*remainder, gf2::BitVector(words_for(equation_.choices())), lights_, context);
  }

  [[nodiscard]] std::optional<BitGrid> presses_over(BitGrid& lights, std::span<const Word> mix,
                                                    const Context& context) const override {
    const std::optional<gf2::BitVector> remainder = system_.solution(mix);
    if (!remainder) return std::nullopt;
    return expand(*remainder, gf2::BitVector(words_for(equation_.choices())), &lights, context);
  }

  [[nodiscard]] BitGrid quiet_set(std::span<const Word> choice, const Context& context) const override {
    gf2::BitVector free = gf2::spread_bits(choice, system_.nullity(), border_.spent(), equation_.choices());
    return expand(system_.null_vector(choice), std::move(free), nullptr, context).value();
  }

 private:
  /// `lights` may be null.
  static gf2::BitMatrix plus(const BitGrid* lights, gf2::BitMatrix grid) {
    for (std::size_t row = 0; lights != nullptr && row < grid.rows(); ++row)
      gf2::xor_into(grid.row(row), lights->row(row));
    return grid;
  }

  /// Nothing if a block does not close, which shows the lights to be impossible.
  [[nodiscard]] std::optional<BitGrid> expand(const gf2::BitVector& remainder, gf2::BitVector choice,
                                              const BitGrid* lights, const Context& context) const {
    const Meter meter(context, "pressing", 1);
    const Context inner = meter.inner_context();
    const gf2::BitMatrix right_side =
        gf2::multiply(equation_.basis(), plus(lights, remainder_.flips(remainder)), inner);
    const std::optional<gf2::BitMatrix> with_border = equation_.solve(right_side, choice, inner);
    if (!with_border) return std::nullopt;
    border_.clear(border_of(*with_border), choice);
    const gf2::BitMatrix crosses = equation_.solve(right_side, choice, inner).value();

    BitGrid presses(size_);
    for_each_bit(remainder, [&](std::size_t index) { presses.flip(remainder_.cell(index)); });
    for (std::size_t row = 1; row + 1 < size_.rows; ++row) {
      gf2::xor_into(presses.row(row - 1), crosses.row(row));
      gf2::xor_into(presses.row(row + 1), crosses.row(row));
      gf2::xor_shifted_both_ways(presses.row(row), crosses.row(row), size_.columns, 1);
    }
    return presses;
  }

  RemainderCells remainder_;
  SylvesterEquation equation_;
  BorderChoices border_;
  gf2::DenseSystem system_;
};

/// About how many null vectors F has on a side of this length: the combs of period 2D + 1 that start within D of one
/// end and stop within D of the other. Each starts a block.
double combs(std::size_t side, std::size_t distance) {
  const std::size_t rest = side % (2 * distance + 1);
  return real(std::min(rest, 2 * distance - rest));
}

std::optional<Forecast> sylvester_forecast(const Geometry& geometry) {
  const Size size = geometry.size;
  const std::size_t distance = geometry.distance;
  if (geometry.torus || distance == 0 || std::min(size.rows, size.columns) < 3) return std::nullopt;
  constexpr double kToSetUp = 5e4;
  constexpr double kPerBasisEntry = 10;
  constexpr double kPerBasisBitOperation = 0.01;
  constexpr double kPerChasedCell = 12;
  constexpr double kPerChasedBit = 0.0125;
  constexpr double kPerBlock = 2000;
  constexpr double kPerClosedBit = 0.01;
  constexpr double kPerDenseEntry = 0.8;  // These two cover the border, the conditions and the closing matrices.
  constexpr double kPerDenseBitOperation = 1e-3;
  constexpr double kBlocksBesideCombs = 3;
  const double rows = real(size.rows);
  const double columns = real(size.columns);
  const double lanes = 2 * (rows + columns);
  const double blocks = combs(size.rows, distance) + kBlocksBesideCombs;
  const double basis = rows * rows * (kPerBasisEntry + kPerBasisBitOperation * rows);
  const double chases = rows * (rows + columns) * (kPerChasedCell + kPerChasedBit * lanes);
  const double closings = blocks * (kPerBlock + kPerClosedBit * columns * lanes);
  const double eliminations = lanes * lanes * (kPerDenseEntry + kPerDenseBitOperation * lanes);
  return Forecast{kToSetUp + basis + chases + closings + eliminations, 2 * lanes * lanes, basis / 2};
}

}  // namespace

const Method kSylvesterMethod = {"sylvester", sylvester_forecast, make_solver<SylvesterSolver>};

}  // namespace gridsmith::flip
