#include "platform/linux/process/spawn.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "platform/linux/descriptor.hpp"

namespace gridsmith::platform {
namespace {

/// posix_spawn cannot set a limit, so the program inherits it from this process, which has it only for a moment.
class SoftLimit {
 public:
  SoftLimit(decltype(RLIMIT_STACK) resource, rlim_t value) : resource_(resource) {
    getrlimit(resource_, &earlier_);
    const rlimit limit{std::min(value, earlier_.rlim_max), earlier_.rlim_max};
    setrlimit(resource_, &limit);
  }
  ~SoftLimit() { setrlimit(resource_, &earlier_); }
  SoftLimit(const SoftLimit&) = delete;
  SoftLimit& operator=(const SoftLimit&) = delete;

 private:
  decltype(RLIMIT_STACK) resource_;
  rlimit earlier_{};
};

std::vector<char*> null_ended(const std::vector<std::string>& words) {
  std::vector<char*> pointers;
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace

int spawn_limited(const Launch& launch, const Allowance& allowance, StandardFiles files, pid_t& program) {
  const SoftLimit stack(RLIMIT_STACK, allowance.stack_bytes);
  const SoftLimit core(RLIMIT_CORE, 0);
  std::optional<SoftLimit> file_size;
  if (allowance.folder_bytes != 0) file_size.emplace(RLIMIT_FSIZE, allowance.folder_bytes);
  const int standard[] = {files.input, files.output, files.errors};
  return spawn(launch, standard, program);
}

int spawn(const Launch& launch, std::span<const int> files, pid_t& program) {
  const auto count = static_cast<int>(files.size());
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  std::vector<Descriptor> copies;
  for (int number = 0; number < count; ++number) {
    int file = files[static_cast<std::size_t>(number)];
    // By now another file has taken its place.
    if (file < number) file = copies.emplace_back(fcntl(file, F_DUPFD_CLOEXEC, count)).get();
    posix_spawn_file_actions_adddup2(&actions, file, number);
  }
  if (launch.environment) posix_spawn_file_actions_addclosefrom_np(&actions, count);
  if (!launch.folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, launch.folder.c_str());

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);

  const std::vector<char*> arguments = null_ended(launch.command);
  const std::vector<char*> variables = launch.environment ? null_ended(*launch.environment) : std::vector<char*>();
  const int error = posix_spawnp(&program, arguments[0], &actions, &attributes, arguments.data(),
                                 launch.environment ? variables.data() : environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

}  // namespace gridsmith::platform
