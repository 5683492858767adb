#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "io/layout.hpp"
#include "io/survey/lines.hpp"

namespace gridsmith::io {

/// The shape of the first few lines of a board.
struct Outline {
  std::vector<Widths> lines = {};
  /// The board has no more lines than these.
  bool is_whole = false;
  /// The first two fields, or 0 for one that is no whole number. A gap also clears the one before, as no header has
  /// one.
  std::array<std::uint64_t, 2> numbers = {};

  /// Whether the lines from `first_line` on, of which there is at least one, have this many cells each.
  [[nodiscard]] bool has_rows(std::size_t first_line, std::uint64_t width) const;
  [[nodiscard]] bool is_rectangle() const { return !lines.empty() && has_rows(0, lines.front().cells); }
  /// The lines that a contest header takes, if it is laid out as in the puzzle's statement; otherwise 0.
  [[nodiscard]] std::size_t header_lines(const BoardRules& rules) const;
  /// Whether a header of so many lines stands above this many rows and columns, a row a line.
  [[nodiscard]] bool has_header(std::size_t header, std::uint64_t rows, std::uint64_t columns) const;
  [[nodiscard]] bool has_contest_header(const BoardRules& rules) const {
    return has_header(header_lines(rules), numbers[0], numbers[rules.square ? 0 : 1]);
  }
  /// Whether the first line is one number, above wider rows.
  [[nodiscard]] bool starts_with_count() const;
  /// The length of each line from `first_line` on, if each is one number and all are equally long; otherwise 0.
  [[nodiscard]] std::size_t digits_per_line(std::size_t first_line) const;
};

/// The first line, which may be very long, has been measured already.
[[nodiscard]] Outline outline_of(Lines lines, const Splitter& splitter, bool many, const Widths& first);

}  // namespace gridsmith::io
