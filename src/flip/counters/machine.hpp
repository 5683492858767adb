#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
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
  /// A row for each button, with what it adds to each counter.
  Grid<std::uint64_t> steps;
  /// A value for each counter.
  std::vector<std::uint64_t> start;
  std::vector<std::uint64_t> target;
  /// Set if the counters and the buttons are the cells of a grid.
  std::optional<Size> grid = {};

  [[nodiscard]] Size button_layout() const { return grid.value_or(Size{1, steps.rows()}); }
};

/// How often to press each button. It is read as a ValueGrid is, whose values are too small for counters.
struct PressCounts : Grid<std::uint64_t> {
  [[nodiscard]] std::uint64_t total() const {
    return std::accumulate(values().begin(), values().end(), std::uint64_t{0});
  }
  template <typename Visit>
  void for_each_nonzero(Visit visit) const {
    for (std::size_t button = 0; button < values().size(); ++button)
      if (values()[button] != 0) visit(Cell{button / columns(), button % columns()}, values()[button]);
  }
};

}  // namespace gridsmith::flip
