#pragma once

#include <dirent.h>
#include <sys/types.h>

#include <cstdint>
#include <map>
#include <memory>
#include <vector>

namespace gridsmith::platform {

struct ProcessState {
  pid_t id = 0;
  pid_t parent = 0;
  /// 1 for a child of this process, 2 for a grandchild, and so on.
  int generation = 0;
  /// Some thread of it runs, or waits only for a core or a disk.
  bool active = false;
  bool ended = false;
  std::size_t threads = 0;
  /// With that of the children it has waited for.
  double cpu_seconds = 0;
  std::uint64_t resident_bytes = 0;
};

/// The resident bytes of them all, with a page that several share counted once. It reads their page tables, so it is
/// slow.
[[nodiscard]] std::uint64_t shared_out_bytes(const std::vector<ProcessState>& processes);

/// Finds every process below this one, in whatever group or session, by reading /proc.
class Descendants {
 public:
  [[nodiscard]] std::vector<ProcessState> list();

 private:
  struct Close {
    void operator()(DIR* folder) const { closedir(folder); }
  };

  std::unique_ptr<DIR, Close> folder_{opendir("/proc")};
  /// Processes known not to be below this one, which they can never come to be, so they need not be read again.
  /// Each has the inode of its folder, which tells it from a later process of the same id.
  std::map<pid_t, ino_t> strangers_;
};

}  // namespace gridsmith::platform
