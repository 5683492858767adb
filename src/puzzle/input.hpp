#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "io/board_reader.hpp"
#include "io/source.hpp"

namespace gridsmith {

/// For one of the choices of the option "format".
[[nodiscard]] io::Format format_named(std::string_view name);
[[nodiscard]] std::string_view name_of(io::Format format);

/// The format that a file's extension stands for.
[[nodiscard]] io::Format format_of(std::string_view path);

/// The bytes of a problem, in a file or in memory, and how to read them.
struct Input {
  io::InputFile file;
  io::Layout layout = {};
  io::NoteSink note = io::drop_note;
  /// Called now and then during a long read. An exception from it cancels the read.
  io::ProgressSink progress = {};

  /// For the readers of numbers. Throws ArgumentError for flip's own formats.
  [[nodiscard]] io::Layout text_layout() const;
  [[nodiscard]] io::Listener listener() const { return {note, progress}; }
};

/// What a checker judges, and the jury's answer if there is one.
struct Submission {
  io::InputFile output;
  std::optional<io::InputFile> answer = {};
  /// In place of `output`, an answer that is already in memory: the presses of each button, a 1 for each square, or a
  /// row for each move or second. Its rows and columns count from 0.
  std::optional<Grid<std::uint64_t>> table = {};
};

}  // namespace gridsmith
