#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <span>
#include <vector>

#include "gridsmith/knight.hpp"

namespace gridsmith::knight {

/// The period of a square that the knight can never land on.
inline constexpr std::uint64_t kNever = 0;

/// The first multiple of `unit` from `seconds` on. Unlike a size, a time needs 64 bits on every machine.
[[nodiscard]] constexpr std::uint64_t next_multiple(std::uint64_t seconds, std::uint64_t unit) {
  return (seconds + unit - 1) / unit * unit;
}

struct Move {
  std::ptrdiff_t down = 0;
  std::ptrdiff_t across = 0;

  /// Past the top or left edge the result wraps round, and so lies off every board.
  [[nodiscard]] Cell from(Cell cell) const {
    return {cell.row + static_cast<std::size_t>(down), cell.column + static_cast<std::size_t>(across)};
  }

  friend bool operator==(const Move&, const Move&) = default;
};

/// A view of a problem in the form that every method works on. It must not outlive the problem.
///
/// A leap whose sides share a factor g visits only every g-th row and column, so the view keeps those and divides the
/// leap by g. After that, unless it may wait, it can be on each square only at even seconds or only at odd ones: its
/// parity.
class Board {
 public:
  /// Throws ArgumentError or LimitError for a problem that the public header rules out.
  explicit Board(const Problem& problem);

  /// This board with each period K cut to gcd(K, modulus), so that squares open more often. `modulus` must be even.
  [[nodiscard]] Board relaxed(std::uint64_t modulus) const;

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] Cell start() const { return start_; }
  [[nodiscard]] std::uint64_t time() const { return problem_->time; }
  [[nodiscard]] bool allows_waiting() const { return problem_->wait; }
  /// The distinct moves that fit on the board. The reverse of each is among them.
  [[nodiscard]] std::span<const Move> moves() const { return moves_; }
  [[nodiscard]] bool is_knight() const { return leap_.a == 1 && leap_.b == 2; }
  /// If so, every move changes the parity of both the row and the column.
  [[nodiscard]] bool keeps_colour() const { return leap_.a % 2 == leap_.b % 2; }

  [[nodiscard]] std::uint64_t parity_of(Cell cell) const {
    return (cell.row + start_.row + (keeps_colour() ? 0 : cell.column + start_.column)) % 2;
  }

  [[nodiscard]] std::uint64_t given_period(Cell cell) const { return problem_->periods[to_problem(cell)]; }

  /// The period of a square that the knight can visit at seconds of this parity. It has the same parity, since a
  /// square that opens at even multiples of K has period lcm(K, 2). It is kNever if no such second is in 1..T.
  [[nodiscard]] std::uint64_t period(Cell cell, std::uint64_t parity) const {
    const std::uint64_t given = given_period(cell);
    // Arithmetic takes the place of branches, which random periods would defeat.
    const std::uint64_t odd = given % 2;
    const std::uint64_t period = parity == 0 ? given << odd : given * odd;
    const std::uint64_t in_time = period * static_cast<std::uint64_t>(period <= last_landing_);
    return modulus_ == 0 || in_time == kNever ? in_time : std::gcd(in_time, modulus_);
  }

  /// Calls `visit` with each square that is a move from `cell`.
  template <typename Visit>
  void for_each_neighbour(Cell cell, Visit visit) const {
    for (const Move move : moves_)
      if (size_.contains(move.from(cell))) visit(move.from(cell));
  }

  /// Calls `visit(cell, period)` for each square of this parity, by row and then by column.
  template <typename Visit>
  void for_each_square(std::uint64_t parity, Visit visit) const {
    for (std::size_t row = 0; row < size_.rows; ++row) {
      const std::size_t row_parity = (row + start_.row) % 2;
      if (keeps_colour() && row_parity != parity) continue;
      const std::size_t first = (start_.column + parity + (keeps_colour() ? 0 : row_parity)) % 2;
      for (Cell cell{row, first}; cell.column < size_.columns; cell.column += 2) visit(cell, period(cell, parity));
    }
  }

  [[nodiscard]] Cell to_problem(Cell cell) const {
    return {origin_.row + cell.row * spacing_, origin_.column + cell.column * spacing_};
  }
  [[nodiscard]] BitGrid to_problem(BitGrid squares) const;
  [[nodiscard]] Grid<std::uint64_t> to_problem(Grid<std::uint64_t> arrivals) const;
  /// Nothing for a cell in a row or column that the view leaves out.
  [[nodiscard]] std::optional<Cell> from_problem(Cell cell) const;

 private:
  const Problem* problem_;
  std::size_t spacing_ = 1;
  Cell origin_;
  Size size_;
  Cell start_;
  Leap leap_;
  std::vector<Move> moves_;
  std::uint64_t last_landing_ = 0;
  std::uint64_t modulus_ = 0;
};

}  // namespace gridsmith::knight
