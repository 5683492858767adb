#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "contest/token_reader.hpp"
#include "contest/verdict.hpp"

namespace gridsmith {
namespace contest {
namespace knight {

/// Row and column, from 1.
typedef std::pair<long long, long long> Square;

/// Told of each legal square of a list, in order. May be empty.
typedef std::function<void(long long row, long long column)> SquareObserver;

/// Reads a whole output: squares on the board, in order, none twice.
inline std::vector<Square> read_squares(TokenReader& output, long long rows, long long columns,
                                        const SquareObserver& observer) {
  std::vector<Square> squares;
  const long long count = output.read_number("the number of squares", {0, rows * columns});
  for (long long index = 1; index <= count; ++index) {
    const long long row = output.read_integer("the row of square", index);
    const long long column = output.read_integer("the column of square", index);
    const auto refuse = [&](const std::string& why) {
      reject_cell(row, column, "square " + std::to_string(index) + " is " + place(row, column) + ", " + why);
    };
    if (row < 1 || row > rows || column < 1 || column > columns) refuse("off the board; rows and columns count from 1");
    const Square square(row, column);
    if (!squares.empty() && square == squares.back()) refuse("a second time");
    if (!squares.empty() && square < squares.back())
      refuse("after " + place(squares.back().first, squares.back().second) + "; sort by row and then by column");
    squares.push_back(square);
    if (observer) observer(row, column);
  }
  output.read_end();
  return squares;
}

/// Rejects `listed` unless it holds every square of `certain` and none outside `possible`. All three are sorted.
inline void expect_between(const std::vector<Square>& listed, const std::vector<Square>& certain,
                           const std::vector<Square>& possible) {
  for (const Square& square : listed)
    if (!std::binary_search(possible.begin(), possible.end(), square))
      reject_cell(square.first, square.second,
                  "square " + place(square.first, square.second) + " is listed, but the knight cannot be there");
  for (const Square& square : certain)
    if (!std::binary_search(listed.begin(), listed.end(), square))
      reject_cell(square.first, square.second,
                  "square " + place(square.first, square.second) + " is missing: the knight can be there");
}

inline std::string describe_squares(const std::vector<Square>& squares) {
  return counted(static_cast<long long>(squares.size()), "square", "squares");
}

}  // namespace knight
}  // namespace contest
}  // namespace gridsmith
