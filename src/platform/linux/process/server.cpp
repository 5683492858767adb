#include "platform/linux/process/server.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <sstream>

#include "platform/linux/descriptor.hpp"
#include "platform/linux/process/confinement.hpp"
#include "platform/linux/process/watch.hpp"

namespace gridsmith::platform {
namespace {

// What process 1 of a sandbox inherits. The executable is a descriptor, so that no path in the sandbox leads to it.
constexpr ServerFiles kInheritedFiles{{0, 1, 2}, 3, 4};
constexpr int kInheritedExecutable = 5;
constexpr const char* kThreadsVariable = "GRIDSMITH_SANDBOX_THREADS";
constexpr const char* kRootVariable = "GRIDSMITH_SANDBOX_LEAVES_ROOT";

Launch decode_launch(const Order& order, const std::string& words) {
  Launch launch{.command = std::vector<std::string>(order.command_words)};
  std::istringstream stream(words);
  std::getline(stream, launch.folder, '\0');
  for (std::string& word : launch.command) std::getline(stream, word, '\0');
  if (order.has_environment) launch.environment.emplace();
  for (std::string word; std::getline(stream, word, '\0');) launch.environment->push_back(word);
  return launch;
}

[[noreturn]] void serve(const ServerFiles& files, const Confinement* confinement) noexcept {
  std::signal(SIGCHLD, SIG_DFL);
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  const int child_signals = signalfd(-1, &signals, SFD_NONBLOCK | SFD_CLOEXEC);
  WatchContext context{files.channel, child_signals, files.standard, confinement};
  WatchReport report{.start_error = child_signals < 0 ? errno : 0};
  for (Order order;;) {
    send(files.channel, &report, sizeof report, MSG_NOSIGNAL);
    if (recv(files.channel, &order, sizeof order, 0) != sizeof order) _exit(0);
    report = watch(decode_launch(order, read_memory_file(files.words)), order.allowance, context);
    report.has_leftovers = confinement != nullptr && confinement->has_leftovers();
  }
}

/// It runs before main, so any executable that can start a sandbox can also serve in one.
[[gnu::constructor]] void serve_if_in_sandbox() {
  const char* most_threads = std::getenv(kThreadsVariable);
  if (most_threads == nullptr || getpid() != 1) return;
  close(kInheritedExecutable);
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, nullptr);
  try {
    const Confinement confinement(std::getenv(kRootVariable) != nullptr, std::strtoul(most_threads, nullptr, 10));
    serve(kInheritedFiles, &confinement);
  } catch (const std::system_error& error) {
    std::fprintf(stderr, "cannot give up its rights: %s\n", error.what());
    _exit(1);
  }
}

}  // namespace

std::string encode_words(const Launch& launch) {
  std::string words = launch.folder + '\0';
  for (const std::string& word : launch.command) words += word + '\0';
  if (launch.environment)
    for (const std::string& word : *launch.environment) words += word + '\0';
  return words;
}

std::string read_memory_file(int file, std::uint64_t most_bytes) {
  const auto size = static_cast<std::uint64_t>(checked(lseek(file, 0, SEEK_END)));
  std::string bytes(static_cast<std::size_t>(std::min(size, most_bytes)), '\0');
  bytes.resize(static_cast<std::size_t>(checked(pread(file, bytes.data(), bytes.size(), 0))));
  return bytes;
}

void serve_in_fork(const ServerFiles& files) noexcept {
  setsid();
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  serve(files, nullptr);
}

pid_t serve_in_sandbox(const ServerFiles& files, const Sandbox& sandbox) {
  const Descriptor executable(checked(open("/proc/self/exe", O_PATH | O_CLOEXEC)));
  Launch launch{.command = bubblewrap_command(sandbox)};
  launch.command.push_back("/proc/self/fd/" + std::to_string(kInheritedExecutable));
  launch.environment = {{fmt::format("{}={}", kThreadsVariable, sandbox.most_threads)}};
  if (is_real_root()) launch.environment->push_back(fmt::format("{}=1", kRootVariable));
  const StandardFiles& standard = files.standard;
  const int inherited[] = {standard.input, standard.output, standard.errors,
                           files.channel,  files.words,     executable.get()};
  pid_t bubblewrap = 0;
  if (const int error = spawn(launch, inherited, bubblewrap))
    throw SandboxError("cannot run bwrap: " + std::generic_category().message(error));
  return bubblewrap;
}

}  // namespace gridsmith::platform
