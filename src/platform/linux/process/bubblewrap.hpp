#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "platform/sandbox.hpp"

namespace gridsmith::platform {

/// The user and the group nobody.
inline constexpr uid_t kNobody = 65534;
/// Each is a file system in memory that only one sandbox has.
inline constexpr const char* kTemporaryFolders[] = {"/tmp", "/dev/shm"};

/// False also for a root of a user namespace that holds no other user, who is an ordinary user outside it.
[[nodiscard]] bool is_real_root();

/// The words that run the one which is to follow them as process 1 of the sandbox. Under root, that process keeps
/// the right to change its user, and no other.
[[nodiscard]] std::vector<std::string> bubblewrap_command(const Sandbox& sandbox);

}  // namespace gridsmith::platform
