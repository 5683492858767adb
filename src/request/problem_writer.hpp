#pragma once

#include <functional>

#include "puzzle/board_writer.hpp"
#include "request/puzzle_calls.hpp"

namespace gridsmith {

/// From the format that is given, or the extension of the output. A board that the contest format cannot hold is
/// written as a grid; `unless` says why it cannot, and is empty if it can.
[[nodiscard]] BoardStyle board_style(const Settings& writing, std::string_view unless = {});

/// A board in a layout that may not say all of its problem.
struct LaidOutBoard {
  BoardStyle style;
  /// The options that state the rest.
  Settings rest;
  std::function<void(io::Output&)> write;
};

/// Writes the board under a title line with the rest. If `writing` names a format, that asks for the bare layout, and
/// the rest goes to `note`.
void write_titled(const PuzzleCalls& calls, const Settings& writing, const LaidOutBoard& board,
                  const io::NoteSink& note, io::Output& output);

}  // namespace gridsmith
