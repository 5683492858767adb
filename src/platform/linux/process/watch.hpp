#pragma once

#include "platform/linux/process/confinement.hpp"
#include "platform/linux/process/descendants.hpp"
#include "platform/linux/process/spawn.hpp"
#include "platform/process.hpp"

namespace gridsmith::platform {

/// What a server keeps from run to run.
struct WatchContext {
  /// Becomes readable when the command has gone.
  int channel = -1;
  /// A signalfd for SIGCHLD.
  int child_signals = -1;
  /// Files in memory that the command shares.
  StandardFiles files;
  /// Null unless this is process 1 of a sandbox.
  const Confinement* confinement = nullptr;
  Descendants descendants = {};
};

struct WatchReport {
  /// An errno, if the program could not be started or its errors could not be kept.
  int start_error = 0;
  int write_error = 0;
  Ending ending = {};
  bool has_leftovers = false;
};

/// Runs the program until it ends or passes its allowance, and then kills every process below this one.
[[nodiscard]] WatchReport watch(const Launch& launch, const Allowance& allowance, WatchContext& context);

}  // namespace gridsmith::platform
