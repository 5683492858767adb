#pragma once

#include <cstdint>
#include <optional>

#include "flags/settings.hpp"
#include "gridsmith/options.hpp"
#include "puzzle/answer.hpp"
#include "puzzle/board_writer.hpp"
#include "puzzle/input.hpp"

namespace gridsmith {

/// A command line on its way to a puzzle, with the readers of the options that all puzzles share.
struct Request {
  io::InputFile file;
  Settings settings = {};
  Options options = {};
  io::NoteSink note = io::drop_note;

  /// The file, under --format.
  [[nodiscard]] Input input() const;
  /// From --json.
  [[nodiscard]] Notation notation() const;
  /// From --format and the extension of --output. A board that the contest format cannot hold is written as a grid;
  /// `unless` says why it cannot, and is empty if it can.
  [[nodiscard]] BoardStyle board_style(std::string_view unless = {}) const;
  /// " --format NAME" if `solve` would not take the format from the extension of --output; otherwise empty.
  [[nodiscard]] std::string format_flag(BoardStyle style) const;
};

/// The value of --seed, or a fresh one.
[[nodiscard]] std::uint64_t choose_seed(const Settings& settings);

}  // namespace gridsmith
