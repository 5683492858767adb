#pragma once

#include "kit/compile/workbench.hpp"
#include "kit/language/language.hpp"

namespace gridsmith::kit {

/// A language whose tools have been found on this machine.
struct Toolchain {
  /// Its commands start with absolute paths, and its environment has a PATH that leads to them.
  Language language;
  /// It shows what the tools need, and hides any copy of gridsmith among that.
  SandboxView view = {};
};

/// Throws ArgumentError, which names the tool, if one is missing or cannot run on the workbench.
[[nodiscard]] Toolchain find_toolchain(const Language& language, Workbench& workbench);

}  // namespace gridsmith::kit
