#pragma once

#include <string>

#include "kit/export/package.hpp"

namespace gridsmith::kit {

/// The bytes of a zip. They hold no clock time, so the same files always give the same bytes.
[[nodiscard]] std::string zipped(const Files& files);

}  // namespace gridsmith::kit
