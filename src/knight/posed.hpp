#pragma once

#include <optional>

#include "gridsmith/knight.hpp"
#include "knight/solver/arrivals/route.hpp"

namespace gridsmith::knight {

/// A problem, and what is asked about it.
struct Posed {
  Problem problem;
  /// The square to which a route is wanted.
  std::optional<Cell> target = {};
  /// Whether it is about earliest arrivals, and not about second T.
  bool earliest = false;

  /// There must be a target.
  [[nodiscard]] Route find_route(const Options& options) const {
    return knight::find_route(problem, *target, earliest ? RouteEnd::earliest : RouteEnd::at_time, Context(options));
  }
};

}  // namespace gridsmith::knight
