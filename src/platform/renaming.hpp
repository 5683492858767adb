#pragma once

#include <string>

/// For the command, which the plain platform lacks. Both may throw std::system_error.
namespace gridsmith::platform {

/// Whether anything has this name, even a link that leads nowhere.
[[nodiscard]] bool is_taken(const std::string& path);

void rename_file(const std::string& from, const std::string& to);

}  // namespace gridsmith::platform
