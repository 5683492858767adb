#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

/// The sandbox is bubblewrap, which only Linux has.
namespace gridsmith::platform {

/// A place with no network, no sight of other processes or of this program, and nothing to write but one folder and
/// its own /tmp and /dev/shm. Under root, its programs run as the user nobody.
/// All paths are absolute, and keep their places.
struct Sandbox {
  std::filesystem::path bubblewrap;
  std::filesystem::path writable;
  /// Shown beside the system's programs and libraries.
  std::vector<std::filesystem::path> readable = {};
  /// Kept out of sight even where they lie in a folder that is shown. What is shown below one of them stays shown.
  std::vector<std::filesystem::path> hidden = {};
  /// A cap on all its threads together, where Linux can count them apart from the user's others.
  std::size_t most_threads = 0;

  bool operator==(const Sandbox&) const = default;
};

/// The sandbox did not start. The message is what bubblewrap said.
class SandboxError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Makes a folder, with all that it holds, the property of the user as whom a sandbox's programs run.
void give_to_sandbox_user(const std::filesystem::path& folder);

/// Whether every sandbox shows this path, which has no links in it.
[[nodiscard]] bool is_system_path(const std::filesystem::path& path);

/// The executable file that a shell would run for `name`, as an absolute path.
[[nodiscard]] std::optional<std::filesystem::path> find_program(const std::string& name);

/// The user's home, by HOME and by the list of users.
[[nodiscard]] std::vector<std::filesystem::path> home_folders();

}  // namespace gridsmith::platform
