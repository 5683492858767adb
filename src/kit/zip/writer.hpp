#pragma once

#include <map>
#include <string>

namespace gridsmith::kit {

/// Each file's bytes, by its relative path.
using Files = std::map<std::string, std::string>;

/// The bytes of a zip. They hold no clock time, so the same files always give the same bytes.
[[nodiscard]] std::string zipped(const Files& files);

}  // namespace gridsmith::kit
