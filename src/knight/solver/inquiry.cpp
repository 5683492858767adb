#include "knight/solver/inquiry.hpp"

#include <algorithm>
#include <utility>

namespace gridsmith::knight {
namespace {

// Adds to `target` the bits of `source`, each moved `distance` places up. Some may land past the last column.
void add_shifted(std::span<Word> target, std::span<const Word> source, std::ptrdiff_t distance) {
  const auto word_at = [&](std::size_t index) { return index < source.size() ? source[index] : 0; };
  const auto words = static_cast<std::size_t>(distance >> 6), bits = static_cast<std::size_t>(distance & 63);
  for (std::size_t index = 0; index < target.size(); ++index)
    target[index] |= word_at(index - words) << bits | word_at(index - words - 1) >> 1 >> (63 - bits);
}

BitGrid find_pockets(const Board& board) {
  BitGrid always_open(board.size()), pockets(board.size());
  for (const std::uint64_t parity : {0U, 1U}) {
    board.for_each_square(parity, [&](Cell cell, std::uint64_t period) {
      always_open.row(cell.row)[cell.column / kWordBits] |= Word{period == 2 - parity} << cell.column % kWordBits;
    });
  }
  for (const Move move : board.moves())
    for (std::size_t row = 0; row < board.size().rows; ++row)
      if (const std::size_t target = move.from({row, 0}).row; target < board.size().rows)
        add_shifted(pockets.row(target), always_open.row(row), move.across);
  intersect(pockets, always_open);
  return pockets;
}

}  // namespace

Snapshot starting_position(const Board& board) {
  Snapshot start{BitGrid(board.size()), 0};
  start.squares.set(board.start());
  return start;
}

Inquiry::Inquiry(const Board& board, const Context& context)
    : exact(starting_position(board)),
      held{BitGrid(board.size()), 0},
      certain(board.size()),
      possible(board.size(), true),
      board_(board),
      context_(context),
      runner_(board, context, [this] { return go_on(); }) {
  constexpr Effort kTooLongToStep = 180e9;
  constexpr double kDefaultBudgetSeconds = 10;
  if (runner_.effort_for(board.time()) > kTooLongToStep) context_ = context.with_default_budget(kDefaultBudgetSeconds);
  runner_.advance(exact, std::min<std::uint64_t>(2, board.time()));
  conclude_from_exact();
}

const BitGrid& Inquiry::pockets() {
  if (!pockets_) pockets_ = find_pockets(board_);
  return *pockets_;
}

bool Inquiry::go_on() const {
  context_.report("stepping", static_cast<double>(exact.second) / static_cast<double>(board_.time()));
  return !context_.out_of_time();
}

bool Inquiry::hold_pockets_of(const Snapshot& reached) {
  BitGrid fresh = reached.squares;
  intersect(fresh, pockets());
  subtract(fresh, held.squares);
  if (is_empty(fresh)) return false;
  unite(held.squares, fresh);
  held.second = std::max(held.second, reached.second);
  return true;
}

void Inquiry::conclude_from_exact() {
  if (exact.second == board_.time() || is_empty(exact.squares)) certain = possible = exact.squares;
}

}  // namespace gridsmith::knight
