#pragma once

#include <span>

#include "io/embedded.hpp"

namespace gridsmith::kit {

/// The files that embedded.cmake lists, sorted by path.
[[nodiscard]] std::span<const io::EmbeddedFile> embedded_files();

}  // namespace gridsmith::kit
