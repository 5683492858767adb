// D at least the longer side. A press then misses only cells that lie towards a corner: two cells are out of reach when
// their distances from opposite corners add up to less than `depth` = rows + columns - 2 - D. So cells act alike when
// they share their diagonals at the corners. One leader for each such diagonal, and the centre, span the whole system.
#include <algorithm>
#include <array>

#include "flip/solver/methods/method.hpp"
#include "gf2/bit_slices.hpp"
#include "gf2/systems/dense_system.hpp"

namespace gridsmith::flip {
namespace {

/// Bit 0 of a corner says right and bit 1 says bottom.
constexpr std::size_t kCorners = 4;
constexpr std::size_t opposite(std::size_t corner) { return kCorners - 1 - corner; }

class CornerSolver final : public BoardSolver {
 public:
  CornerSolver(const Geometry& geometry, const BitGrid* lights, const Context& /*context*/)
      : BoardSolver(geometry, lights), depth_(geometry.diameter() - std::min(geometry.diameter(), distance_)) {}

  [[nodiscard]] std::size_t nullity() const override { return size_.area() - kCorners * depth_ - 1; }

  [[nodiscard]] std::optional<BitGrid> presses(const Context& /*context*/) const override {
    if (find_misfit()) return std::nullopt;
    BitGrid presses(size_);
    presses.set(centre_, (*lights_)[centre_]);
    for (std::size_t corner = 0; corner < kCorners; ++corner)
      for (std::size_t diagonal = 0; diagonal < depth_; ++diagonal)
        if (missed(corner, diagonal) != missed(corner, diagonal + 1)) {
          presses.flip(leader(opposite(corner), depth_ - 1 - diagonal));
          presses.flip(centre_);
        }
    return presses;
  }

  [[nodiscard]] BitGrid quiet_set(std::span<const Word> choice, const Context& /*context*/) const override {
    std::vector<std::size_t> leaders = {index_of(centre_)};
    for (std::size_t corner = 0; corner < kCorners; ++corner)
      for (std::size_t diagonal = 0; diagonal < depth_; ++diagonal)
        leaders.push_back(index_of(leader(corner, diagonal)));
    std::ranges::sort(leaders);
    BitGrid quiet(size_);
    for_each_bit(gf2::spread_bits(choice, 0, leaders, size_.area()), [&](std::size_t index) {
      flip_with_leaders(quiet, {index / size_.columns, index % size_.columns});
    });
    return quiet;
  }

  [[nodiscard]] BitGrid proof(const BitGrid& /*lights*/, bool /*small*/, const Context& /*context*/) const override {
    BitGrid quiet(size_);
    flip_with_leaders(quiet, find_misfit().value());
    return quiet;
  }

 private:
  [[nodiscard]] std::size_t index_of(Cell cell) const { return cell.row * size_.columns + cell.column; }

  [[nodiscard]] Cell seen_from(std::size_t corner, Cell cell) const {
    return {(corner & 2) != 0 ? size_.rows - 1 - cell.row : cell.row,
            (corner & 1) != 0 ? size_.columns - 1 - cell.column : cell.column};
  }

  /// The middle of a diagonal is at least `depth_` from the other three corners.
  [[nodiscard]] Cell leader(std::size_t corner, std::size_t diagonal) const {
    return seen_from(corner, {diagonal - diagonal / 2, diagonal / 2});
  }

  /// Whether an odd number of presses must miss this diagonal, as they do not miss the centre.
  [[nodiscard]] bool missed(std::size_t corner, std::size_t diagonal) const {
    return diagonal < depth_ && (*lights_)[leader(corner, diagonal)] != (*lights_)[centre_];
  }

  /// Adds the quiet set made of `cell` and the leaders that together act like it.
  void flip_with_leaders(BitGrid& quiet, Cell cell) const {
    quiet.flip(cell);
    quiet.flip(centre_);
    for (std::size_t corner = 0; corner < kCorners; ++corner)
      if (const Cell offset = seen_from(corner, cell); offset.row + offset.column < depth_) {
        quiet.flip(leader(corner, offset.row + offset.column));
        quiet.flip(centre_);
      }
  }

  /// The first cell whose light is not the one that its leaders imply.
  [[nodiscard]] std::optional<Cell> find_misfit() const {
    // Each string has a bit for every diagonal of one direction, so that a row of the board is a slice of it.
    const std::size_t last = size_.rows + size_.columns - 2;
    gf2::BitVector rising(words_for(last + 1));
    gf2::BitVector falling(rising.size());
    for (std::size_t corner = 0; corner < kCorners; ++corner)
      for (std::size_t diagonal = 0; diagonal < depth_; ++diagonal)
        if (missed(corner, diagonal))
          flip_bit(corner == 0 || corner == opposite(0) ? rising : falling,
                   (corner & 1) != 0 ? last - diagonal : diagonal);
    const BitGrid background({1, size_.columns}, (*lights_)[centre_]);
    gf2::BitVector misfits(words_for(size_.columns));
    for (std::size_t row = 0; row < size_.rows; ++row) {
      gf2::xor_into(misfits, lights_->row(row));
      gf2::xor_into(misfits, background.row(0));
      gf2::xor_bits(misfits, 0, rising, row, size_.columns);
      gf2::xor_bits(misfits, 0, falling, size_.rows - 1 - row, size_.columns);
      if (!gf2::is_zero(misfits)) return Cell{row, gf2::first_set_bit(misfits)};
    }
    return std::nullopt;
  }

  std::size_t depth_;
  Cell centre_ = {size_.rows / 2, size_.columns / 2};
};

std::optional<Forecast> corners_forecast(const Geometry& geometry) {
  const auto [rows, columns] = geometry.size;
  const bool reaches_all = geometry.distance >= geometry.diameter();
  if (!reaches_all && (geometry.torus || geometry.distance < std::max(rows, columns))) return std::nullopt;
  return Forecast{real(rows) * real(words_for(columns) + 2), 0};
}

}  // namespace

const Method kCornerMethod = {"corners", corners_forecast, make_solver<CornerSolver>};

}  // namespace gridsmith::flip
