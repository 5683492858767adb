#pragma once

#include <cstdint>
#include <limits>
#include <string>

#include "platform/linux/process/spawn.hpp"
#include "platform/sandbox.hpp"

/// The process behind a Supervisor, and what the two say to each other. It sends one WatchReport when it is ready, and
/// one for each Order. It ends when the channel closes.
namespace gridsmith::platform {

/// All but the channel are files in memory, which both sides share.
struct ServerFiles {
  StandardFiles standard;
  int channel = -1;
  /// What `encode_words` made, which may be too long for the channel.
  int words = -1;
};

struct Order {
  Allowance allowance;
  std::size_t command_words = 0;
  bool has_environment = false;
};

/// The folder, the command and then the environment, each word ended by a NUL.
[[nodiscard]] std::string encode_words(const Launch& launch);

[[nodiscard]] std::string read_memory_file(int file,
                                           std::uint64_t most_bytes = std::numeric_limits<std::uint64_t>::max());

/// Call it in a fresh fork, with every signal blocked: those meant for the command must leave it alive to clean up.
[[noreturn]] void serve_in_fork(const ServerFiles& files) noexcept;

/// Starts this executable again, as process 1 of the sandbox. Returns the id of bubblewrap, which complains to the file
/// of errors. Throws SandboxError.
[[nodiscard]] pid_t serve_in_sandbox(const ServerFiles& files, const Sandbox& sandbox);

}  // namespace gridsmith::platform
