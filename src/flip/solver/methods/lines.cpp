// A press flips its whole row and column. So a cell is pressed exactly when its light, the parity of its row's presses
// and that of its column's add up to 1, and only those parities are unknown. Summed along a line, that gives the line's
// parity if its length is even. If its length is odd, it leaves the parity free, and demands that the line's lights
// have the parity of all presses.
#include "flip/solver/methods/method.hpp"
#include "gf2/bit_slices.hpp"
#include "gf2/elimination.hpp"

namespace gridsmith::flip {
namespace {

/// The rows, or the columns.
struct Lines {
  std::size_t count = 0;
  std::size_t length = 0;

  [[nodiscard]] std::size_t free_parities() const { return length % 2 == 1 ? count - 1 : 0; }

  /// From those of the lines' lights, and that of all presses. Nothing if none fit.
  [[nodiscard]] std::optional<gf2::BitVector> press_parities(gf2::BitVector parities, bool total) const {
    for (std::size_t line = 0; total && line < count; ++line) flip_bit(parities, line);
    if (length % 2 == 1 && !gf2::is_zero(parities)) return std::nullopt;
    if (length % 2 == 1 && total) set_bit(parities, 0);
    if ((count_bits(parities) % 2 == 1) != total) return std::nullopt;
    return parities;
  }

  /// The bits of `choice` from `first` on, and a last one that makes their sum even.
  [[nodiscard]] gf2::BitVector quiet_parities(std::span<const Word> choice, std::size_t first) const {
    gf2::BitVector parities(words_for(count));
    gf2::xor_bits(parities, 0, choice, first, free_parities());
    if (count_bits(parities) % 2 == 1) set_bit(parities, count - 1);
    return parities;
  }
};

class LinesSolver final : public BoardSolver {
 public:
  LinesSolver(const Geometry& geometry, const BitGrid* lights, const Context& /*context*/)
      : BoardSolver(geometry, lights) {}

  [[nodiscard]] std::size_t nullity() const override { return rows_.free_parities() + columns_.free_parities(); }

  [[nodiscard]] std::optional<BitGrid> presses(const Context& /*context*/) const override {
    gf2::BitVector lit_rows(words_for(size_.rows));
    gf2::BitVector lit_columns(words_for(size_.columns));
    for (std::size_t row = 0; row < size_.rows; ++row) {
      if (count_bits(lights_->row(row)) % 2 == 1) set_bit(lit_rows, row);
      gf2::xor_into(lit_columns, lights_->row(row));
    }
    for (const bool total : {false, true}) {
      const std::optional<gf2::BitVector> of_rows = rows_.press_parities(lit_rows, total);
      const std::optional<gf2::BitVector> of_columns = columns_.press_parities(lit_columns, total);
      if (of_rows && of_columns) return with_lines_flipped(*lights_, *of_rows, *of_columns);
    }
    return std::nullopt;
  }

  [[nodiscard]] BitGrid quiet_set(std::span<const Word> choice, const Context& /*context*/) const override {
    return with_lines_flipped(BitGrid(size_), rows_.quiet_parities(choice, 0),
                              columns_.quiet_parities(choice, rows_.free_parities()));
  }

 private:
  [[nodiscard]] BitGrid with_lines_flipped(BitGrid grid, std::span<const Word> rows,
                                           std::span<const Word> columns) const {
    const BitGrid whole_row({1, size_.columns}, true);
    for (std::size_t row = 0; row < size_.rows; ++row) {
      gf2::xor_into(grid.row(row), columns);
      if (get_bit(rows, row)) gf2::xor_into(grid.row(row), whole_row.row(0));
    }
    return grid;
  }

  Lines rows_{size_.rows, size_.columns};
  Lines columns_{size_.columns, size_.rows};
};

std::optional<Forecast> lines_forecast(const Geometry& geometry) {
  constexpr double kPerRow = 20;
  return Forecast{kPerRow * real(geometry.size.rows) + grid_bytes(geometry.size), 0};
}

}  // namespace

const Method kLinesMethod = {"lines", lines_forecast, make_solver<LinesSolver>};

}  // namespace gridsmith::flip
