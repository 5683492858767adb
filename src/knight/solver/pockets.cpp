#include "knight/solver/pockets.hpp"

#include "core/bits.hpp"
#include "knight/solver/square_sets.hpp"

namespace gridsmith::knight {
namespace {

// Adds to `target` the bits of `source`, each moved `distance` places up. Some may land past the last column.
void add_shifted(std::span<Word> target, std::span<const Word> source, std::ptrdiff_t distance) {
  const auto word_at = [&](std::size_t index) { return index < source.size() ? source[index] : 0; };
  const auto words = static_cast<std::size_t>(distance >> 6);  // Rounds down, and wraps round if negative.
  const auto bits = static_cast<std::size_t>(distance & 63);
  for (std::size_t index = 0; index < target.size(); ++index) {
    const Word carried = bits == 0 ? 0 : word_at(index - words - 1) >> (kWordBits - bits);
    target[index] |= word_at(index - words) << bits | carried;
  }
}

}  // namespace

BitGrid find_pockets(const Board& board) {
  BitGrid always_open(board.size()), pockets(board.size());
  for (const std::uint64_t parity : {0U, 1U}) {
    board.for_each_square(parity, [&](Cell cell, std::uint64_t period) {
      const Word is_always_open = period == 2 - parity ? 1 : 0;
      always_open.row(cell.row)[cell.column / kWordBits] |= is_always_open << cell.column % kWordBits;
    });
  }
  for (const Move move : board.moves())
    for (std::size_t row = 0; row < board.size().rows; ++row)
      if (const std::size_t target = move.from({row, 0}).row; target < board.size().rows)
        add_shifted(pockets.row(target), always_open.row(row), move.across);
  intersect(pockets, always_open);
  return pockets;
}

}  // namespace gridsmith::knight
