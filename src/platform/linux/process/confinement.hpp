#pragma once

#include <sys/types.h>

#include <cstddef>
#include <cstdint>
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

/// A file or a folder counts for this much at least, which bounds their number too.
inline constexpr std::uint64_t kLeastEntryBytes = 64 << 10;

/// What process 1 of a sandbox does beside supervising.
class Confinement {
 public:
  /// Gives up root if asked to, and puts this process out of its programs' reach. Throws std::system_error.
  Confinement(bool leaves_root, std::size_t most_threads);

  /// What programs keep in the temporary folders, open files with no name included.
  [[nodiscard]] std::uint64_t temporary_bytes() const;
  /// Whether a program has left something, outside its own folder, that the next one could find.
  [[nodiscard]] bool has_leftovers() const;

 private:
  std::uint64_t bytes_at_start_ = 0;
};

}  // namespace gridsmith::platform
