#pragma once

#include <sys/types.h>

#include <span>

#include "platform/process.hpp"

namespace gridsmith::platform {

struct StandardFiles {
  int input = -1;
  int output = -1;
  int errors = -1;
};

/// Starts the program in a session of its own, with every signal as a fresh process has it, and with `files` as its
/// descriptors from 0 up. Returns 0 and sets `program`, or returns an errno.
[[nodiscard]] int spawn(const Launch& launch, std::span<const int> files, pid_t& program);

/// The same, within the allowance and with no core dump. For a server alone, since it changes its own limits.
[[nodiscard]] int spawn_limited(const Launch& launch, const Allowance& allowance, StandardFiles files, pid_t& program);

}  // namespace gridsmith::platform
