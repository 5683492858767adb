#pragma once

#include <cstdlib>
#include <functional>
#include <string>
#include <vector>

#include "contest/token_reader.hpp"
#include "contest/verdict.hpp"

namespace gridsmith {
namespace contest {
namespace even {

/// A cell gives up one coin at most, so all counts above 1 of one parity play alike.
class Pile {
 public:
  explicit Pile(unsigned long long coins)
      : coins_(static_cast<unsigned char>(coins < 2 ? coins : 2 + coins % 2) & 15), picked_(0) {}

  bool empty() const { return coins_ == 0; }
  bool odd() const { return coins_ % 2 != 0; }
  bool picked() const { return picked_ != 0; }
  void give() {
    --coins_;
    picked_ = 1;
  }
  void receive() { ++coins_; }

 private:
  unsigned char coins_ : 4;
  unsigned char picked_ : 1;
};

struct Board {
  long long rows;
  long long columns;
  /// Row by row.
  std::vector<Pile> piles;

  /// Rows and columns count from 1.
  bool holds(long long row, long long column) const {
    return row >= 1 && row <= rows && column >= 1 && column <= columns;
  }
  Pile& at(long long row, long long column) { return piles[(row - 1) * columns + column - 1]; }
};

/// Told of each legal move, in order. May be empty.
typedef std::function<void(long long row, long long column, long long to_row, long long to_column)> MoveObserver;

/// A move keeps the total, so one odd cell is the best exactly when the total is odd, and more never are.
inline void expect_most_even(const Board& board) {
  long long odd_cells = 0;
  long long first = 0;
  for (long long cell = board.rows * board.columns - 1; cell >= 0; --cell) {
    if (!board.piles[cell].odd()) continue;
    ++odd_cells;
    first = cell;
  }
  const long long row = first / board.columns + 1;
  const long long column = first % board.columns + 1;
  if (odd_cells > 1)
    reject_cell(row, column,
                "the moves leave " + std::to_string(odd_cells) + " cells odd, first " + place(row, column) +
                    "; the best leave " + std::to_string(odd_cells % 2));
}

/// Moves count from 1, as rows and columns do.
inline void play_move(Board& board, long long index, long long row, long long column, long long to_row,
                      long long to_column) {
  const auto refuse = [&](const std::string& why) {
    reject_cell(row, column, "move " + std::to_string(index) + " picks cell " + place(row, column) + why);
  };
  const char* const off_board = ", off the board; rows and columns count from 1";
  if (!board.holds(row, column)) refuse(off_board);
  if (!board.holds(to_row, to_column)) refuse(" and moves its coin to " + place(to_row, to_column) + off_board);
  if (std::llabs(row - to_row) + std::llabs(column - to_column) != 1)
    refuse(" and moves its coin to " + place(to_row, to_column) + ", which is not a side neighbour");
  if (board.at(row, column).picked()) refuse(" a second time");
  if (board.at(row, column).empty()) refuse(", which holds no coin");
  board.at(row, column).give();
  board.at(to_row, to_column).receive();
}

/// Plays a whole output on `board`, and returns its number of moves.
inline long long replay(Board board, TokenReader& output, const MoveObserver& observer) {
  const long long count = output.read_number("the number of moves", {0, board.rows * board.columns});
  for (long long index = 1; index <= count; ++index) {
    const long long row = output.read_integer("the row of move", index);
    const long long column = output.read_integer("the column of move", index);
    const long long to_row = output.read_integer("the target row of move", index);
    const long long to_column = output.read_integer("the target column of move", index);
    play_move(board, index, row, column, to_row, to_column);
    if (observer) observer(row, column, to_row, to_column);
  }
  output.read_end();
  expect_most_even(board);
  return count;
}

inline std::string describe_moves(long long count) {
  return "the most cells even, in " + counted(count, "move", "moves");
}

}  // namespace even
}  // namespace contest
}  // namespace gridsmith
