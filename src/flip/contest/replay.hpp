#pragma once

#include <functional>
#include <string>

#include "contest/token_reader.hpp"
#include "contest/verdict.hpp"
#include "flip/contest/bitmap.hpp"
#include "flip/contest/diamonds.hpp"

namespace gridsmith {
namespace contest {
namespace flip {

struct Game {
  /// The cells that must change.
  Bitmap lights;
  unsigned long long distance;
  bool torus;
};

/// What an output says, once all that a replay can test has held.
struct Claim {
  bool possible;
  long long presses;
};

/// Told of each legal entry of a list, in order. May be empty.
typedef std::function<void(long long row, long long column)> CellObserver;

/// Reads a count and that many cells into `cells`, where a repeat cancels. Returns the count.
inline long long read_cells(TokenReader& output, const std::string& noun, Bitmap& cells, const CellObserver& observer) {
  const std::string row_name = "the row of " + noun;
  const std::string column_name = "the column of " + noun;
  const long long count = output.read_number(("the " + noun + " count").c_str(), {0, cells.rows() * cells.columns()});
  for (long long index = 1; index <= count; ++index) {
    const long long row = output.read_integer(row_name.c_str(), index);
    const long long column = output.read_integer(column_name.c_str(), index);
    if (!cells.holds(row, column))
      reject(Status::wrong, noun + " " + std::to_string(index) + " is " + place(row, column) +
                                ", off the board; rows and columns count from 0");
    cells.flip(row, column);
    if (observer) observer(row, column);
  }
  return count;
}

/// Rejects presses that do not solve the game.
inline void expect_solution(const Game& game, const Bitmap& presses) {
  Bitmap wrong = flipped_by(presses, game.distance, game.torus);
  if (wrong == game.lights) return;
  const bool swapped = presses.rows() == presses.columns() && wrong.transposed() == game.lights;
  game.lights.for_each([&](long long row, long long column) { wrong.flip(row, column); });
  wrong.for_each([&](long long row, long long column) {
    reject(Status::wrong, "the presses leave " + counted(wrong.count(), "cell", "cells") + " wrong, first " +
                              place(row, column) +
                              (swapped ? "; they would be right if transposed: an input line is a row, so print the "
                                         "line's number first"
                                       : ""));
  });
}

/// Reads "Possible" and replays its presses, or reads "Impossible". The caller reads what follows "Impossible".
inline Claim read_claim(const Game& game, TokenReader& output, const CellObserver& observer) {
  const std::string word = output.read_word();
  if (word == "Impossible") return {false, 0};
  if (word != "Possible") output.reject_token("Possible or Impossible", word);
  Bitmap presses(game.lights.rows(), game.lights.columns());
  const long long count = read_cells(output, "press", presses, observer);
  output.read_end();
  expect_solution(game, presses);
  return {true, count};
}

/// Rejects whichever of two replayed claims the other one refutes.
inline void expect_agreement(Claim output, Claim jury) {
  if (output.possible && !jury.possible)
    reject(Status::failed, "the jury's answer is wrong: it says Impossible, but the output solves the board");
  if (!output.possible && jury.possible)
    reject(Status::wrong, "the output says Impossible, but the board can be solved");
}

inline std::string describe_claim(Claim claim) {
  return claim.possible ? "solved in " + counted(claim.presses, "press", "presses") : "Impossible";
}

}  // namespace flip
}  // namespace contest
}  // namespace gridsmith
