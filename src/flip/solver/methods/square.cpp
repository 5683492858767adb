// The 3x3 square on a plain board. It flips three cells down a column, and then three along a row for each of those,
// so the columns are solved alone, and then the rows. Along one line, the presses 1, 1, 0, 1, 1, 0, ... flip nothing
// until they reach its end.
#include <algorithm>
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
    BitGrid grid = transposed(*lights_);
    if (!solve_columns(grid, meter)) return std::nullopt;
    grid = transposed(grid);
    if (!solve_columns(grid, meter)) return std::nullopt;
    return grid;
  }

  [[nodiscard]] BitGrid quiet_set(std::span<const Word> choice, const Context& /*context*/) const override {
    BitGrid quiet(size_);
    gf2::BitVector columns(words_for(size_.columns));
    gf2::xor_bits(columns, 0, choice, 0, free_columns_);
    press_combs(quiet, columns);
    gf2::BitVector comb(columns.size());
    for (std::size_t column = 0; column < size_.columns; ++column)
      if (is_in_comb(column)) set_bit(comb, column);
    for (std::size_t index = 0; index < free_rows_; ++index)
      if (get_bit(choice, free_columns_ + index)) gf2::xor_into(quiet.row(size_.rows - 1 - index), comb);
    return quiet;
  }

 private:
  std::size_t free_columns_ = comb_is_quiet(size_.rows) ? size_.columns : 0;
  /// If combs are quiet both ways, that of the first row is a sum of the others.
  std::size_t free_rows_ = comb_is_quiet(size_.columns) ? size_.rows - (free_columns_ != 0 ? 1 : 0) : 0;
};

std::optional<Forecast> square_forecast(const Geometry& geometry) {
  constexpr double kPerByte = 2;
  const double turned_bytes = grid_bytes({geometry.size.columns, geometry.size.rows});
  return Forecast{kPerByte * std::max(turned_bytes, grid_bytes(geometry.size)), turned_bytes};
}

}  // namespace

const Method kSquareMethod = {"square", square_forecast, make_solver<SquareSolver>};

}  // namespace gridsmith::flip
