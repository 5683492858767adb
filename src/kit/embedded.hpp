#pragma once

#include <span>
#include <string_view>

#include "io/embedded.hpp"

namespace gridsmith::kit {

/// The files that embedded.cmake lists, sorted by path.
[[nodiscard]] std::span<const io::EmbeddedFile> embedded_files();

[[nodiscard]] inline std::string_view embedded(std::string_view path) {
  return io::find_embedded(embedded_files(), path);
}

}  // namespace gridsmith::kit
