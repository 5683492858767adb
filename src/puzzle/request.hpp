#pragma once

#include <optional>

#include "gridsmith/options.hpp"
#include "io/board_reader.hpp"
#include "io/source.hpp"
#include "puzzle/settings.hpp"

namespace gridsmith {

/// A problem as the user states it: an input, and the options that complete or change it.
struct Request {
  io::InputFile input;
  Settings settings = {};
  Options options = {};
  io::NoteSink note = [](std::string_view /*note*/) {};

  /// From --format, or else from the input's extension.
  [[nodiscard]] io::Format format() const;
  /// As `format`, for a puzzle that is no bitmap. Throws ArgumentError for PBM.
  [[nodiscard]] io::Format text_format() const;
};

/// What `check` judges, and the jury's answer if there is one.
struct Submission {
  io::InputFile output;
  std::optional<io::InputFile> answer = {};
};

}  // namespace gridsmith
