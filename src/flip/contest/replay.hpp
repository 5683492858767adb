#pragma once

#include <functional>
#include <string>
#include <utility>

#include "contest/token_reader.hpp"
#include "contest/verdict.hpp"
#include "flip/contest/bitmap.hpp"
#include "flip/contest/diamonds.hpp"

namespace gridsmith {
namespace contest {
namespace flip {

struct Game {
  Game(Bitmap cells, unsigned long long reach, bool wraps, Progress hook = nullptr)
      : lights(std::move(cells)), distance(reach), torus(wraps), progress(std::move(hook)) {}

  /// The cells that must change.
  Bitmap lights;
  unsigned long long distance;
  bool torus;
  Progress progress;
};

/// What an output says, once all that a replay can test has held.
struct Claim {
  bool possible;
  long long presses;
};

/// Told of each legal entry of a list, in order. May be empty.
typedef std::function<void(long long row, long long column)> CellObserver;

/// Reads a count and that many cells into `cells`, where a repeat cancels. Returns the count.
inline long long read_cells(TokenReader& output, const std::string& noun, Bitmap& cells, const CellObserver& observer,
                            const Progress& progress = nullptr) {
  const long long entries_between_reports = 1 << 16;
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
    if (progress && index % entries_between_reports == 0)
      progress(static_cast<double>(index) / static_cast<double>(count));
  }
  return count;
}

inline bool is_transpose_of_lights(const Game& game, const Bitmap& flipped) {
  if (flipped.rows() != flipped.columns() || flipped.count() != game.lights.count()) return false;
  for (long long row = 0; row < flipped.rows(); ++row) {
    for (long long column = 0; column < flipped.columns(); ++column)
      if (flipped.get(row, column) && !game.lights.get(column, row)) return false;
    report_row(game.progress, flipped, row);
  }
  return true;
}

/// Rejects presses that do not solve the game.
inline void expect_solution(const Game& game, const Bitmap& presses) {
  Bitmap wrong = flipped_by(presses, game.distance, game.torus, game.progress);
  if (wrong == game.lights) return;
  const bool swapped = is_transpose_of_lights(game, wrong);
  for (long long row = 0; row < wrong.rows(); ++row) xor_shifted(wrong[row], game.lights[row], 0);
  wrong.for_each([&](long long row, long long column) {
    reject_cell(row, column,
                "the presses leave " + counted(wrong.count(), "cell", "cells") + " wrong, first " + place(row, column) +
                    (swapped ? "; they would be right if transposed: an input line is a row, so print the "
                               "line's number first"
                             : ""));
  });
}

/// Reads "Possible" or "Impossible".
inline bool read_possible(TokenReader& output) {
  const std::string word = output.read_word();
  if (word != "Possible" && word != "Impossible") output.reject_token("Possible or Impossible", word);
  return word == "Possible";
}

/// For the fault in an output that says Possible of an impossible board, where that is the first thing to know.
[[noreturn]] inline void reject_as_impossible(const Rejection& fault) {
  reject(fault.verdict.status, "the board is impossible, but the output says Possible; " + fault.verdict.message,
         fault.verdict.place);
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
