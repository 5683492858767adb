#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "core/bits.hpp"
#include "knight/solver/board.hpp"
#include "knight/solver/square_sets.hpp"
#include "knight/solver/stepping/kernels/kernels.hpp"

namespace gridsmith::knight {

/// Bytes `begin`..`end - 1` of a string, in whole vectors.
struct ByteRange {
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] std::size_t size() const { return end - begin; }
  [[nodiscard]] ByteRange widened(std::size_t bytes, std::size_t limit) const {
    const std::size_t halo = round_up(bytes, kVectorBytes);
    return {begin - std::min(begin, halo), std::min(limit, end + halo)};
  }
};

/// Lays the squares of one parity out as a string of bits, in which a move is the same shift for every square.
///
/// Squares are numbered row by row, with enough unused numbers after each row to catch the moves that leave it. The
/// pitch is chosen so that a number's parity is its square's; half the number is then the square's bit.
class WideLayout {
 public:
  explicit WideLayout(const Board& board);

  /// The length of the string: a whole number of vectors.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  /// A byte depends on none further away than this.
  [[nodiscard]] std::size_t reach() const { return reach_; }
  /// How many bytes of zeros a string needs on each side.
  [[nodiscard]] std::size_t margin() const { return round_up(reach_, kVectorBytes) + kVectorBytes; }
  /// The moves that land at seconds of this parity.
  [[nodiscard]] const MovePairs& moves(std::uint64_t parity) const { return moves_[parity]; }

  [[nodiscard]] std::uint32_t bit_of(Cell cell) const { return static_cast<std::uint32_t>(number_of(cell) / 2); }

  [[nodiscard]] Cell cell_of(std::size_t bit, std::uint64_t second) const {
    const std::size_t number = 2 * bit + static_cast<std::size_t>(second % 2) - first_number_;
    return {number / pitch_, number % pitch_};
  }

  /// `string` must hold zeros.
  void pack(const Snapshot& state, std::uint8_t* string) const;
  /// Fills `state.squares` for `state.second`.
  void unpack(const std::uint8_t* string, Snapshot& state) const;

 private:
  [[nodiscard]] std::size_t number_of(Cell cell) const { return first_number_ + cell.row * pitch_ + cell.column; }
  [[nodiscard]] std::size_t first_column(std::size_t row, std::uint64_t second) const {
    return (number_of({row, 0}) + second) % 2;
  }

  std::size_t pitch_ = 0;
  std::size_t first_number_ = 0;
  std::size_t bytes_ = 0;
  std::size_t reach_ = 0;
  std::array<MovePairs, 2> moves_;
};

}  // namespace gridsmith::knight
