#pragma once

#include <optional>
#include <string_view>

#include "io/board_reader.hpp"
#include "io/source.hpp"

namespace gridsmith {

/// Throws OptionError if there is none.
[[nodiscard]] io::Format format_named(std::string_view name);
[[nodiscard]] std::string_view name_of(io::Format format);

/// The format that a file's extension stands for when a board is written.
[[nodiscard]] io::Format format_of(std::string_view path);

/// The bytes of a problem, in a file or in memory, and how to read them.
struct Input {
  io::InputFile file;
  /// Empty unless the user named one.
  std::optional<io::Format> stated_format = {};
  io::NoteSink note = io::drop_note;
  /// Called now and then during a long read. An exception from it cancels the read.
  io::ProgressSink progress = {};

  /// The stated format, or the extension's, or else `unstated`.
  [[nodiscard]] io::Format format() const;
  /// As `format`, for the readers of text, to which JSON is a grid. Throws ArgumentError for flip's own formats.
  [[nodiscard]] io::Format text_format() const;
  [[nodiscard]] io::Listener listener() const { return {note, progress}; }
};

/// What a checker judges, and the jury's answer if there is one.
struct Submission {
  io::InputFile output;
  std::optional<io::InputFile> answer = {};
};

/// Throws OptionError for the option `name` unless the cell is on the board. The message counts from 1.
void require_on_board(std::string_view name, Cell cell, Size board);

}  // namespace gridsmith
