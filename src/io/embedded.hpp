#pragma once

#include <span>
#include <string>
#include <string_view>

#include "gridsmith/error.hpp"

namespace gridsmith::io {

/// A file of the source tree that gridsmith_embed, in cmake/Embed.cmake, compiled into the command.
struct EmbeddedFile {
  /// From the project's root.
  std::string_view path;
  std::string_view text;
};

[[nodiscard]] inline std::string_view find_embedded(std::span<const EmbeddedFile> files, std::string_view path) {
  for (const EmbeddedFile& file : files)
    if (file.path == path) return file.text;
  throw Error("the build did not embed " + std::string(path));
}

}  // namespace gridsmith::io
