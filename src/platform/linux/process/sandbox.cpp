#include "platform/sandbox.hpp"

#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <map>
#include <sstream>
#include <utility>

#include "platform/files.hpp"
#include "platform/linux/descriptor.hpp"
#include "platform/linux/process/confinement.hpp"

namespace gridsmith::platform {
namespace {

namespace fs = std::filesystem;

/// All but the first are mostly links into it.
constexpr const char* kSystemFolders[] = {"/usr", "/bin", "/sbin", "/lib", "/lib64"};
/// The rest of /etc holds secrets that the user may be able to read.
constexpr const char* kSystemSettings[] = {"/etc/alternatives", "/etc/ld.so.cache"};

bool lies_in(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

enum class Access { read, write, temporary, none };

/// In the order of paths, a folder is mounted before what lies in it.
std::map<fs::path, Access> plan_mounts(const Sandbox& sandbox) {
  std::map<fs::path, Access> mounts;
  std::error_code missing;
  for (const char* folder : kSystemFolders)
    if (fs::is_directory(fs::symlink_status(folder, missing))) mounts[folder] = Access::read;
  for (const char* path : kSystemSettings) mounts[path] = Access::read;
  for (const fs::path& path : sandbox.readable) mounts[path] = Access::read;

  std::vector<fs::path> hidden = sandbox.hidden;
  // It solves every puzzle. It stays only if it is itself the program to run.
  if (fs::path self = fs::canonical("/proc/self/exe", missing); !self.empty() && !mounts.contains(self))
    hidden.push_back(std::move(self));
  for (const fs::path& path : hidden)
    if (std::ranges::any_of(mounts, [&](const auto& mount) { return lies_in(path, mount.first); }))
      mounts[path] = Access::none;
  mounts[sandbox.writable] = Access::write;

  for (const fs::path temporary : kTemporaryFolders) {
    mounts[temporary] = Access::temporary;
    // The folders that only lead to a mount would be writable there, and would keep files from run to run.
    for (const auto& mount : mounts)
      if (mount.first != temporary && lies_in(mount.first, temporary))
        mounts.try_emplace(temporary / *mount.first.lexically_relative(temporary).begin(), Access::none);
  }
  return mounts;
}

bool is_executable_file(const fs::path& path) {
  std::error_code missing;
  return fs::is_regular_file(path, missing) && access(path.c_str(), X_OK) == 0;
}

}  // namespace

bool is_real_root() {
  if (geteuid() != 0) return false;
  std::ifstream map("/proc/self/uid_map");
  for (std::uint64_t first = 0, outside = 0, count = 0; map >> first >> outside >> count;)
    if (first <= kNobody && kNobody < first + count) return true;
  // Linux that is built without user namespaces has no such file.
  return !map.is_open();
}

std::vector<std::string> bubblewrap_command(const Sandbox& sandbox) {
  std::vector<std::string> words = {sandbox.bubblewrap};
  const auto add = [&](std::initializer_list<std::string> more) { words.insert(words.end(), more); };
  add({"--as-pid-1", "--cap-drop", "ALL", "--proc", "/proc", "--dev", "/dev"});
  if (is_real_root()) {
    // A user namespace of bubblewrap's would hold root alone, and so no user to change to.
    add({"--unshare-ipc", "--unshare-pid", "--unshare-net", "--unshare-uts", "--unshare-cgroup-try"});
    add({"--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"});
  } else {
    add({"--unshare-all"});
  }
  std::error_code error;
  for (const char* folder : kSystemFolders)
    if (const fs::path target = fs::read_symlink(folder, error); !error) add({"--symlink", target, folder});

  // These are file systems in memory, which stay writable until all that goes in them is mounted.
  std::vector<std::string> made = {"/dev", "/"};
  for (const auto& [path, access] : plan_mounts(sandbox)) {
    // Left to itself, bubblewrap makes the folders above a mount for root alone.
    add({"--dir", path.parent_path()});
    if (access == Access::temporary) {
      add({"--tmpfs", path});
    } else if (access != Access::none) {
      add({access == Access::write ? "--bind" : "--ro-bind-try", path, path});
    } else if (fs::is_directory(path, error)) {
      add({"--tmpfs", made.emplace_back(path)});
    } else {
      add({"--ro-bind", "/dev/null", path});
    }
  }
  for (const std::string& path : made) add({"--remount-ro", path});
  add({"--chdir", "/", "--"});
  return words;
}

void give_to_sandbox_user(const fs::path& folder) {
  static const bool needed = is_real_root();
  if (!needed) return;
  checked(lchown(folder.c_str(), kNobody, kNobody));
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder))
    checked(lchown(entry.path().c_str(), kNobody, kNobody));
}

bool is_system_path(const fs::path& path) {
  return std::ranges::any_of(kSystemFolders, [&](const char* folder) { return lies_in(path, folder); });
}

std::optional<fs::path> find_program(const std::string& name) {
  if (name.find('/') != std::string::npos)
    return is_executable_file(name) ? std::optional(fs::absolute(name)) : std::nullopt;
  const char* variable = std::getenv("PATH");
  std::istringstream folders(variable != nullptr ? variable : "/usr/bin:/bin");
  for (std::string folder; std::getline(folders, folder, ':');)
    if (const fs::path path = fs::path(folder) / name; is_executable_file(path)) return fs::absolute(path);
  return std::nullopt;
}

std::vector<fs::path> home_folders() {
  std::vector<fs::path> homes;
  if (const char* home = std::getenv("HOME")) homes.emplace_back(home);
  // getpwuid would load shared libraries, which a static program cannot.
  if (const Stream users{std::fopen("/etc/passwd", "re")})
    while (const passwd* user = fgetpwent(users.get()))
      if (user->pw_uid == getuid()) homes.emplace_back(user->pw_dir);
  return homes;
}

}  // namespace gridsmith::platform
