// A large D on a narrow plain board. The unknowns are the sums of the presses down each column, so a diamond is two of
// them a column: about D rows down and about D + 1 rows up. Modulo 2D + 1 those rows are close together. Ordered by
// that residue, with the circle of residues folded flat, the equations form a band. The column totals are shared.
#include <algorithm>
#include <utility>

#include "core/meter.hpp"
#include "flip/solver/methods/method.hpp"
#include "gf2/bit_slices.hpp"
#include "gf2/systems/band_system.hpp"

namespace gridsmith::flip {
namespace {

std::size_t local_unknowns(Size size) { return (size.rows - 1) * size.columns; }

// A diamond spans 2 columns - 1 residues, and folding interleaves as many again.
std::size_t band_width(Size size, std::size_t distance) {
  return std::min(local_unknowns(size), (4 * size.columns - 2) * ceil_div(size.rows, 2 * distance + 1) * size.columns);
}

class BandSolver final : public BoardSolver {
 public:
  BandSolver(const Geometry& geometry, const BitGrid* lights, const Context& context)
      : BoardSolver(geometry, lights),
        first_unknown_(size_.rows, local_unknowns(size_)),
        system_(local_unknowns(size_), size_.columns, band_width(size_, distance_)) {
    std::size_t placed = 0;
    for_each_row_in_band_order(0, [&](std::size_t row) {
      if (row + 1 < size_.rows) first_unknown_[row] = size_.columns * placed++;
    });
    Meter meter(context, "eliminating", 0);
    std::size_t rows_done = 0;
    std::size_t work = 0;
    for_each_row_in_band_order(distance_, [&](std::size_t row) {
      for (std::size_t column = 0; column < size_.columns; ++column) work += add_equation({row, column});
      ++rows_done;
      if (work < kWorkWorthCounting) return;
      meter.reach(real(rows_done) / real(size_.rows));
      meter.advance(std::exchange(work, 0));
    });
  }

  [[nodiscard]] std::size_t nullity() const override { return system_.nullity(); }

  [[nodiscard]] std::optional<BitGrid> presses(const Context& /*context*/) const override {
    if (!system_.consistent()) return std::nullopt;
    return differences(system_.back_substitute(gf2::BitVector(words_for(nullity())), true));
  }

  [[nodiscard]] BitGrid quiet_set(std::span<const Word> choice, const Context& /*context*/) const override {
    return differences(system_.back_substitute(choice, false));
  }

 private:
  /// A call to the meter costs a tenth of a row of the narrowest band.
  static constexpr std::size_t kWorkWorthCounting = 1 << 12;

  /// Visits the rows by the residue of `row + offset`: first 0, then -1, 1, -2 and so on.
  template <typename Visit>
  void for_each_row_in_band_order(std::size_t offset, Visit visit) const {
    const std::size_t period = 2 * distance_ + 1;
    for (std::size_t place = 0; place < period; ++place) {
      const std::size_t residue = place % 2 == 0 ? place / 2 : period - 1 - place / 2;
      for (std::size_t row = (residue + period - offset) % period; row < size_.rows; row += period) visit(row);
    }
  }

  std::size_t add_equation(Cell cell) {
    terms_.clear();
    for (std::size_t column = 0; column < size_.columns; ++column) {
      const std::size_t across = geometry_.column_gap(column, cell.column);
      if (across > distance_) continue;
      const std::size_t reach = geometry_.reach_at(across);
      terms_.push_back(first_unknown_[std::min(cell.row + reach, size_.rows - 1)] + column);
      if (cell.row > reach) terms_.push_back(first_unknown_[cell.row - reach - 1] + column);
    }
    return system_.add(terms_, lights_ != nullptr && (*lights_)[cell]);
  }

  [[nodiscard]] BitGrid differences(const gf2::BitVector& sums) const {
    BitGrid presses(size_);
    Word above = 0;
    for (std::size_t row = 0; row < size_.rows; ++row) {
      const Word here = gf2::read_bits(sums, first_unknown_[row], size_.columns);
      presses.row(row)[0] = here ^ above;
      above = here;
    }
    return presses;
  }

  /// For each row, the unknown that sums its first column down to it.
  std::vector<std::size_t> first_unknown_;
  gf2::BandSystem system_;
  std::vector<std::size_t> terms_;
};

std::optional<Forecast> band_forecast(const Geometry& geometry) {
  const Size size = geometry.size;
  const std::size_t distance = geometry.distance;
  if (geometry.torus || size.columns > gf2::BandSystem::kMaxShared) return std::nullopt;
  const std::size_t width = band_width(size, distance);
  constexpr double kPerEquation = 15;
  constexpr double kPerColumnReached = 4;
  constexpr double kPerPivotMet = 0.2;
  constexpr double kPerBitAdded = 1e-4;
  const double writing = kPerEquation + kPerColumnReached * real(size.columns);
  const double per_cell = writing + real(width) * (kPerPivotMet + kPerBitAdded * real(width));
  return Forecast{real(size.area()) * per_cell, gf2::BandSystem::bytes_for(local_unknowns(size), width)};
}

}  // namespace

const Method kBandMethod = {"band", band_forecast, make_solver<BandSolver>};

}  // namespace gridsmith::flip
