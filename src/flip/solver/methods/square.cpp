// The 3x3 square on a plain board. It flips three cells down a column, and then three along a row for each of those,
// so the rows are solved alone, and then the columns. Along one line, the presses 1, 1, 0, 1, 1, 0, ... flip nothing
// until they reach its end.
#include <utility>

#include "core/meter.hpp"
#include "flip/solver/methods/method.hpp"
#include "gf2/bit_slices.hpp"
#include "gf2/elimination.hpp"

namespace gridsmith::flip {
namespace {

bool is_in_comb(std::size_t place) { return place % 3 != 2; }
/// Whether the comb would leave the cell after a line unpressed, and so is quiet.
bool comb_is_quiet(std::size_t length) { return !is_in_comb(length); }

void press_combs(BitGrid& presses, std::span<const Word> columns) {
  for (std::size_t row = 0; row < presses.rows(); ++row)
    if (is_in_comb(row)) gf2::xor_into(presses.row(row), columns);
}

gf2::BitVector comb_of(std::size_t length) {
  gf2::BitVector comb(words_for(length));
  for (std::size_t place = 0; place < length; ++place)
    if (is_in_comb(place)) set_bit(comb, place);
  return comb;
}

/// Chases a row from a first cell that is not pressed, and returns whether the last light is left on.
/// As series in z, the presses are the lights times z / (1 + z + z^2), which is (z + z^2) / (1 + z^3).
bool chase_row(std::span<const Word> lights, std::span<Word> presses, std::size_t length) {
  Word lights_before = 0;
  Word presses_before = 0;
  for (std::size_t word = 0; word < lights.size(); ++word) {
    const Word lit = lights[word];
    Word sums = lit << 1 ^ lights_before >> (kWordBits - 1) ^ lit << 2 ^ lights_before >> (kWordBits - 2);
    sums ^= presses_before >> (kWordBits - 3);
    for (std::size_t shift = 3; shift < kWordBits; shift *= 2) sums ^= sums << shift;
    lights_before = lit;
    presses[word] = presses_before = sums;
  }
  presses.back() &= low_bits(length - (presses.size() - 1) * kWordBits);
  const bool flipped = get_bit(presses, length - 1) != (length > 1 && get_bit(presses, length - 2));
  return get_bit(lights, length - 1) != flipped;
}

/// Replaces the lights of each column by its presses. False if some column has none.
bool solve_columns(BitGrid& grid, Meter& meter) {
  gf2::BitVector above(words_for(grid.columns()));
  gf2::BitVector current(above.size());
  for (std::size_t row = 0; row < grid.rows(); ++row) {
    const std::span<Word> lights = grid.row(row);
    for (std::size_t word = 0; word < lights.size(); ++word)
      above[word] ^= current[word] ^ std::exchange(lights[word], current[word]);
    std::swap(above, current);
    meter.advance(4 * lights.size());
  }
  if (comb_is_quiet(grid.rows())) return gf2::is_zero(current);
  press_combs(grid, current);
  return true;
}

class SquareSolver final : public BoardSolver {
 public:
  SquareSolver(const Geometry& geometry, const BitGrid* lights, const Context& /*context*/)
      : BoardSolver(geometry, lights) {}

  [[nodiscard]] std::size_t nullity() const override { return free_columns_ + free_rows_; }

  [[nodiscard]] std::optional<BitGrid> presses(const Context& context) const override {
    Meter meter(context, "chasing", grid_bytes(size_));
    BitGrid grid(size_);
    for (std::size_t row = 0; row < size_.rows; ++row) {
      if (chase_row(lights_->row(row), grid.row(row), size_.columns)) {
        if (comb_is_quiet(size_.columns)) return std::nullopt;
        gf2::xor_into(grid.row(row), comb_);
      }
      meter.advance(4 * comb_.size());
    }
    if (!solve_columns(grid, meter)) return std::nullopt;
    return grid;
  }

  [[nodiscard]] BitGrid quiet_set(std::span<const Word> choice, const Context& /*context*/) const override {
    BitGrid quiet(size_);
    gf2::BitVector columns(words_for(size_.columns));
    gf2::xor_bits(columns, 0, choice, 0, free_columns_);
    press_combs(quiet, columns);
    for (std::size_t index = 0; index < free_rows_; ++index)
      if (get_bit(choice, free_columns_ + index)) gf2::xor_into(quiet.row(size_.rows - 1 - index), comb_);
    return quiet;
  }

 private:
  gf2::BitVector comb_ = comb_of(size_.columns);
  std::size_t free_columns_ = comb_is_quiet(size_.rows) ? size_.columns : 0;
  /// If combs are quiet both ways, that of the first row is a sum of the others.
  std::size_t free_rows_ = comb_is_quiet(size_.columns) ? size_.rows - (free_columns_ != 0 ? 1 : 0) : 0;
};

std::optional<Forecast> square_forecast(const Geometry& geometry) {
  constexpr double kPerRow = 20;
  constexpr double kPerByte = 1;
  return Forecast{kPerRow * real(geometry.size.rows) + kPerByte * grid_bytes(geometry.size), 0};
}

}  // namespace

const Method kSquareMethod = {"square", square_forecast, make_solver<SquareSolver>};

}  // namespace gridsmith::flip
