#pragma once

#include <algorithm>
#include <cstddef>

#include "core/bits.hpp"
#include "gridsmith/grid.hpp"

namespace gridsmith::even {

/// Pushes each odd coin right along its row, and then down the last column. A cell is picked when it is odd, so it is
/// never empty. The whole state is two parities, so a board of any size can stream through.
///
/// A sink has `right(first, mask)`, for the moves from the cells `mask` picks counting from `first`, and `down(cell)`.
class Pusher {
 public:
  explicit Pusher(Size size) : size_(size) {}

  /// Takes the next `count` cells, 1 to 64, as the low bits of `odd`. Cells past the end of the board are ignored.
  template <typename Sink>
  void feed(Word odd, std::size_t count, Sink& sink) {
    Word totals = prefix_xor(odd) ^ total_;
    total_ = spread(totals, count - 1);
    while (count != 0 && next_.row < size_.rows) {
      const std::size_t left_in_row = size_.columns - next_.column;
      const Word pushes = (totals ^ total_above_) & low_bits(std::min(count, left_in_row - 1));
      if (pushes != 0) sink.right(next_, pushes);
      if (count < left_in_row) {
        next_.column += count;
        return;
      }
      total_above_ = spread(totals, left_in_row - 1);
      if (total_above_ != 0 && next_.row + 1 < size_.rows) sink.down(Cell{next_.row, size_.columns - 1});
      next_ = {next_.row + 1, 0};
      totals = totals >> (left_in_row - 1) >> 1;
      count -= left_in_row;
    }
  }

 private:
  static Word spread(Word word, std::size_t bit) { return Word{0} - (word >> bit & 1); }

  Size size_;
  Cell next_;
  // The parity of all cells so far, and of all rows above this one, in every bit.
  Word total_ = 0;
  Word total_above_ = 0;
};

/// A sink for Pusher that calls `visit(from, to)` with each move.
template <typename Visit>
struct EachMove {
  Visit visit;

  void right(Cell first, Word mask) {
    for_each_bit({&mask, 1}, [&](std::size_t offset) {
      visit(Cell{first.row, first.column + offset}, Cell{first.row, first.column + offset + 1});
    });
  }
  void down(Cell cell) { visit(cell, Cell{cell.row + 1, cell.column}); }
};

template <typename Visit>
EachMove(Visit) -> EachMove<Visit>;

/// A sink for Pusher that counts the moves.
struct MoveCounter {
  std::size_t moves = 0;

  void right(Cell /*first*/, Word mask) { moves += static_cast<std::size_t>(std::popcount(mask)); }
  void down(Cell /*cell*/) { ++moves; }
};

}  // namespace gridsmith::even
