#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "gridsmith/grid.hpp"

/// Flip where nothing wraps: a press adds to some counters, and each must reach its target exactly.
namespace gridsmith::flip {

/// The most counters, and the most buttons.
inline constexpr std::size_t kMostCounters = 256;
inline constexpr std::uint64_t kMostCount = 10'000'000;
/// The most that one press adds to one counter.
inline constexpr std::uint64_t kMostSteps = 255;

struct Machine {
  /// Each lists its counters, once for each step.
  std::vector<std::vector<std::size_t>> buttons;
  /// A value for each counter.
  std::vector<std::uint64_t> start;
  std::vector<std::uint64_t> target;
  /// Set if the counters and the buttons are the cells of a grid.
  std::optional<Size> grid = {};
};

}  // namespace gridsmith::flip
