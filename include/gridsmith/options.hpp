#pragma once

#include <functional>
#include <optional>
#include <string_view>

namespace gridsmith {

/// How a solver may spend the machine. No option changes a proved answer.
struct Options {
  /// The most threads to use, up to 1024. 0 means all cores. Small jobs stay on the calling thread.
  unsigned threads = 0;

  /// Wall-clock seconds, 0 or more; infinity means no limit. When empty, each solver applies the default it states.
  std::optional<double> budget_seconds = {};

  /// Called now and then on the calling thread, with the name of a stage and the share of it that is done, 0 to 1.
  /// An exception thrown here cancels the call and reaches the caller.
  std::function<void(std::string_view stage, double fraction)> on_progress = {};
};

}  // namespace gridsmith
