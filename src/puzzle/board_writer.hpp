#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>

#include "gridsmith/grid.hpp"
#include "gridsmith/options.hpp"
#include "io/board_reader.hpp"
#include "io/errors.hpp"
#include "io/output.hpp"

namespace gridsmith {

/// How a problem is written.
struct BoardStyle {
  io::Format format = io::Format::contest;
  /// Between the cells of a row.
  char separator = ' ';
};

/// For a board of numbers. Throws ArgumentError for flip's own formats.
inline void require_text(BoardStyle style) {
  if (style.format == io::Format::pbm)
    throw io::UsageError("only a board of bits can be a PBM bitmap; use " + io::option("format", "contest") +
                         " or grid");
  if (style.format == io::Format::json || style.format == io::Format::tatham)
    throw io::OptionError("format", "contest, grid or problem");
}

/// Writes a row a line. `next_cell` is called once for each cell, row by row, so a board need not fit in memory.
/// `gap` stands for io::kGap.
template <typename NextCell>
void write_rows(Size size, char separator, const NextCell& next_cell, const Options& options, io::Output& output,
                char gap = '_') {
  constexpr std::size_t kMostDigits = 20;
  constexpr std::uint64_t kCellsPerReport = 1 << 20;
  const double cells = static_cast<double>(size.rows) * static_cast<double>(size.columns);
  std::uint64_t written = 0;
  for (std::size_t row = 0; row < size.rows; ++row)
    for (std::size_t column = 0; column < size.columns; ++column) {
      const std::uint64_t value = next_cell(Cell{row, column});
      char* end = output.reserve(kMostDigits + 1);
      if (value < 10) {
        *end++ = static_cast<char>('0' + value);
      } else if (value == io::kGap) {
        *end++ = gap;
      } else {
        end = std::to_chars(end, end + kMostDigits, value).ptr;
      }
      *end++ = column + 1 == size.columns ? '\n' : separator;
      output.advance_to(end);
      ++written;
      if (written % kCellsPerReport == 0 && options.on_progress)
        options.on_progress("writing", static_cast<double>(written) / cells);
    }
}

}  // namespace gridsmith
