#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "gridsmith/grid.hpp"

namespace gridsmith::io {

enum class Format {
  contest,
  grid,
  pbm,
  json,
  tatham,
  problem,
  /// Only for reading: lines of Advent of Code 2025, day 10.
  machines,
  /// Only for reading: the text alone decides.
  unstated,
};

/// What the user has said, outside a text, that bears on how it is read.
struct Layout {
  Format format = Format::unstated;
  /// The format comes only from the file's name, so a contest header may still overrule it.
  bool by_extension = false;
  /// The leading rows and columns to drop. Everything else is then cells.
  std::optional<Size> skip = {};
  /// The size of each board of lights, which may then be written as one row.
  std::optional<Size> size = {};
  bool many = false;
  /// No option gives what a contest header would, such as D, so a bare grid is not a whole problem.
  bool lacks_parameters = false;
  /// D is 1 only because the puzzle was called Lights Out.
  bool distance_is_usual = false;
  /// An option gives a rule that no contest input has.
  bool rule_is_not_contest = false;
  /// A named game gives the board its shape.
  bool names_game = false;
  /// Whatever can be a cell is one, as in a file that gridsmith wrote.
  bool all_are_cells = false;
  /// The text is another board's target, whose size is checked anyway.
  bool is_target = false;

  [[nodiscard]] bool states_grid() const { return (format == Format::grid && !by_extension) || skip; }
};

/// A puzzle's limits, and the shape of its contest header.
struct BoardRules {
  std::uint64_t most_side = 0;
  std::uint64_t most_cells = 0;
  /// 0 if not known.
  std::size_t header_numbers = 0;
  /// Whether the header starts with one side, rather than with the rows and the columns.
  bool square = false;
  std::uint64_t lowest_cell = 0;
  /// Whether "_" is a cell too, which holds no number.
  bool has_gaps = false;
};

}  // namespace gridsmith::io
