#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/bits.hpp"
#include "io/output.hpp"

namespace gridsmith::even {

/// A sink for Pusher that writes the contest's lines, on a board of at most kMaxCells.
/// Along a row only a column's last three digits change, and a table holds those.
class MoveWriter {
 public:
  MoveWriter(io::Output& output, std::size_t columns);

  void take(Cell first, Word picked) { narrow_.empty() ? take_by_rows(first, picked) : take_narrow(first, picked); }

 private:
  /// A row, a space and a column's thousands have at most 12 characters.
  using Head = std::array<char, 16>;

  /// Writes numbers that change slowly, by keeping the text of their thousands.
  class NumberWriter {
   public:
    /// Writes a space after the number, and may write over up to 12 bytes in all.
    char* write(char* end, std::size_t number);

   private:
    std::size_t thousands_ = 0;
    std::array<char, 8> text_{};
    std::size_t length_ = 0;
  };

  /// A move from a cell of a narrow board, with its rows counted from the first of a word.
  struct NarrowMove {
    std::uint8_t from_row;
    std::uint8_t to_row;
    std::uint8_t from_column;
    std::uint8_t to_column;
  };

  /// Room for a move from every cell of a word.
  [[nodiscard]] char* reserve_for_word();
  void take_narrow(Cell first, Word picked);
  void take_by_rows(Cell first, Word picked);
  void right(Cell first, Word mask);
  void down(Cell cell);
  void set_head(std::size_t row, std::size_t thousands);
  /// `offset` plus a bit's index is the last three digits of its column.
  void write_within_thousand(std::size_t offset, Word mask);

  io::Output& output_;
  std::size_t width_;
  std::vector<NarrowMove> narrow_;  // By place in reading order. Empty unless the board is narrow.
  NumberWriter rows_;
  NumberWriter columns_;
  std::size_t row_ = 0;
  std::size_t thousands_ = 0;
  Head head_{};
  std::size_t head_length_ = 0;
};

}  // namespace gridsmith::even
