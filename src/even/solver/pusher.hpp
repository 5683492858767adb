#pragma once

#include <algorithm>
#include <cstddef>

#include "core/bits.hpp"
#include "gridsmith/grid.hpp"

namespace gridsmith::even {

/// Pushes each odd coin right along its row, and then down the last column. A cell is picked when it is odd, so it is
/// never empty. The whole state is two parities, so a board of any size can stream through.
///
/// A sink has `take(first, picked)`. The bits of `picked` are the cells from `first` on, in reading order.
class Pusher {
 public:
  explicit Pusher(Size size) : columns_(size.columns), cells_with_a_move_(size.area() - 1) {
    for (std::size_t bit = 0; bit < kWordBits; bit += columns_) row_starts_ |= Word{1} << bit;
  }

  /// Takes the next `count` cells, 1 to 64, as the low bits of `odd`. Cells past the end of the board are ignored.
  template <typename Sink>
  void feed(Word odd, std::size_t count, Sink& sink) {
    // A row's last cell is picked if the board up to it is odd, and any other cell if its row up to it is.
    const Word totals = prefix_xor(odd) ^ total_;
    total_ = spread(totals, count - 1);
    const Cell first = next_;
    const std::size_t before_row_end = columns_ - 1 - first.column;
    Word totals_above = total_above_ & low_bits(before_row_end);
    next_.column += count;
    if (before_row_end < count) {
      const Word odd_row_ends = totals & row_starts_ << before_row_end;
      // The difference sets the bits between each odd row end and the next row end.
      totals_above |= (columns_ < kWordBits ? odd_row_ends << columns_ : 0) - (odd_row_ends << 1);
      next_ = {next_.row + next_.column / columns_, next_.column % columns_};
      total_above_ = spread(totals, count - 1 - next_.column);
    }
    count = std::min(count, cells_with_a_move_);
    cells_with_a_move_ -= count;
    sink.take(first, (totals ^ totals_above) & low_bits(count));
  }

 private:
  static Word spread(Word word, std::size_t bit) { return Word{0} - (word >> bit & 1); }

  std::size_t columns_;
  std::size_t cells_with_a_move_;
  Word row_starts_ = 0;
  Cell next_;
  // The parity of all cells so far, and of all rows above this one, in every bit.
  Word total_ = 0;
  Word total_above_ = 0;
};

/// A sink for Pusher that calls `visit(from, to)` with each move.
template <typename Visit>
struct EachMove {
  std::size_t columns;
  Visit visit;

  void take(Cell first, Word picked) {
    for_each_bit({&picked, 1}, [&](std::size_t offset) {
      Cell from{first.row, first.column + offset};
      if (from.column >= columns) from = {from.row + from.column / columns, from.column % columns};
      visit(from, from.column + 1 < columns ? Cell{from.row, from.column + 1} : Cell{from.row + 1, from.column});
    });
  }
};

template <typename Visit>
EachMove(std::size_t, Visit) -> EachMove<Visit>;

/// A sink for Pusher that counts the moves.
struct MoveCounter {
  std::size_t moves = 0;

  void take(Cell /*first*/, Word picked) { moves += static_cast<std::size_t>(std::popcount(picked)); }
};

}  // namespace gridsmith::even
