// A small D on a plain board. The press D rows below a cell is the last that can change it, so lights fix the presses
// row after row. The unknowns are D rows of imaginary lights above the board, which choose its first D rows of presses.
// The equations say that nothing is pressed in the D rows below the board.
#include <algorithm>

#include "core/meter.hpp"
#include "flip/solver/methods/chase/row_chase.hpp"
#include "flip/solver/methods/chase/transfer_matrix.hpp"
#include "flip/solver/methods/method.hpp"
#include "gf2/bit_slices.hpp"
#include "gf2/systems/dense_system.hpp"

namespace gridsmith::flip {
namespace {

class ChaseSolver final : public BoardSolver {
 public:
  ChaseSolver(const Geometry& geometry, const BitGrid* lights, const Context& context)
      : BoardSolver(geometry, lights), system_(equations(context), context, geometry.holes.size() + 1) {}

  [[nodiscard]] std::size_t nullity() const override { return system_.nullity(); }

  [[nodiscard]] std::optional<BitGrid> presses(const Context& context) const override {
    const std::optional<gf2::BitVector> above = system_.solution(context);
    if (!above) return std::nullopt;
    return chased_from(*above, lights_, context);
  }

  [[nodiscard]] std::optional<BitGrid> presses_over(BitGrid& lights, std::span<const Word> mix,
                                                    const Context& context) const override {
    const std::optional<gf2::BitVector> above = system_.solution(mix);
    if (!above) return std::nullopt;
    return chased_from(*above, &lights, context);
  }

  [[nodiscard]] BitGrid quiet_set(std::span<const Word> choice, const Context& context) const override {
    return chased_from(system_.null_vector(choice), nullptr, context);
  }

 private:
  [[nodiscard]] gf2::BitMatrix equations(const Context& context) const {
    const std::vector<Cell>& holes = geometry_.holes;
    gf2::BitMatrix matrix = transfer_matrix(size_, distance_, context, holes.size() + 1);
    for (std::size_t index = 0; index < holes.size(); ++index) {
      BitGrid light(size_);
      light.flip(holes[index]);
      write_right_side(light, matrix, matrix.rows() + index, context);
    }
    if (lights_ != nullptr) write_right_side(*lights_, matrix, matrix.columns() - 1, context);
    return matrix;
  }

  void write_right_side(const BitGrid& lights, gf2::BitMatrix& matrix, std::size_t side, const Context& context) const {
    RowChase chase(size_.columns, distance_);
    Meter meter(context, "chasing", real(size_.rows) * real(chase.work_per_row()));
    for (std::size_t row = 0; row < size_.rows; ++row) {
      const std::span<const Word> pressed = chase.advance(lights.row(row));
      meter.advance(chase.work_per_row());
      if (row + distance_ < size_.rows) continue;
      const std::size_t first_equation = (row + distance_ - size_.rows) * size_.columns;
      for_each_bit(pressed, [&](std::size_t column) { matrix.flip(first_equation + column, side); });
    }
  }

  /// `lights` may be null.
  [[nodiscard]] BitGrid chased_from(std::span<const Word> above, const BitGrid* lights, const Context& context) const {
    BitGrid presses(size_);
    RowChase chase(size_.columns, distance_);
    Meter meter(context, "chasing", real(size_.rows) * real(chase.work_per_row()));
    for (std::size_t row = 0; row < size_.rows; ++row) {
      const std::span<Word> pressed = presses.row(row);
      if (row < distance_) {
        gf2::xor_bits(pressed, 0, above, row * size_.columns, size_.columns);
      } else if (lights != nullptr) {
        std::ranges::copy(lights->row(row - distance_), pressed.begin());
      }
      std::ranges::copy(chase.advance(pressed), pressed.begin());
      meter.advance(chase.work_per_row());
    }
    return presses;
  }

  gf2::DenseSystem system_;
};

std::optional<Forecast> chase_forecast(const Geometry& geometry) {
  const Size size = geometry.size;
  const std::size_t distance = geometry.distance;
  if (geometry.torus || distance == 0 || distance >= size.rows) return std::nullopt;
  constexpr double kPerChasedRow = 25;
  constexpr double kPerChasedWord = 1;
  constexpr double kPerBlockRowWord = 25;
  constexpr double kPerFactorEntry = 0.01;
  constexpr double kPerBitProduct = 1.2e-4;
  const double length = real(size.rows + distance);
  const double block_rows = real(2 * distance - 1) * real(size.columns);
  const double chases = 4 * length * (kPerChasedRow + kPerChasedWord * real(words_for(size.columns + distance)));
  const double products = block_rows * length * (kPerFactorEntry + kPerBitProduct * real(size.columns));
  const double filling = kPerBlockRowWord * block_rows * real(words_for(size.columns));
  const Forecast dense = dense_forecast(distance * size.columns, distance * size.columns);
  return Forecast{chases + products + filling + dense.nanoseconds, dense.bytes + transfer_scratch_bytes(size, distance),
                  chases + dense.bytes / sizeof(Word)};
}

}  // namespace

const Method kChaseMethod = {"chase", chase_forecast, make_solver<ChaseSolver>};

}  // namespace gridsmith::flip
