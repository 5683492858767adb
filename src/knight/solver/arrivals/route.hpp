#pragma once

#include <span>
#include <vector>

#include "knight/solver/arrivals/arrivals.hpp"

namespace gridsmith::knight {

/// The knight is on `square` at `second`. Until the next stop it is on `partner` and `square` in turn, so a knight that
/// waits is its own partner.
struct Stop {
  Cell square;
  std::uint64_t second = 0;
  Cell partner;
};

/// From the start, in the problem's rows and columns. Empty if there is no route.
using Route = std::vector<Stop>;

enum class RouteEnd { at_time, earliest };

/// Time and memory do not grow with the seconds that the knight lingers. Throws as `trace_path` does, but an earliest
/// route of a knight that may wait can be of any length.
[[nodiscard]] Route find_route(const Problem& problem, Cell target, RouteEnd end, const Context& context);

/// Throws LimitError if the route lasts too long to list its seconds.
void require_listable(const Route& route);

/// Calls `visit` with the square of each second.
void for_each_second(const Route& route, const std::function<void(Cell)>& visit);

/// Finds routes backwards from the arrivals found so far, in the rows and columns of their board.
///
/// An anchor is a square at a second when the knight is sure to be able to be on it: at its earliest arrival, or later
/// if it can linger there. A leg is the squares, a second apart, that lead back to the nearest anchor.
class RouteTracer {
 public:
  /// The arrivals must outlive this.
  explicit RouteTracer(const Arrivals& arrivals) : arrivals_(arrivals) {}

  /// The square must be open at that second. The leg starts with the square of the second before, and is empty if
  /// there is none. It is valid until the next call.
  [[nodiscard]] std::span<const Cell> leg_before(Cell square, std::uint64_t second);

  [[nodiscard]] Route route_to(Cell square, std::uint64_t second);

 private:
  /// A square of the search, and the number of the one that follows it in time.
  struct Node {
    Cell square;
    std::size_t next = 0;
  };

  [[nodiscard]] bool is_anchor(Cell square, std::uint64_t second) const;
  [[nodiscard]] bool can_pass(Cell square, std::uint64_t second) const;
  [[nodiscard]] Stop stop_at_anchor(Cell square) const;

  const Arrivals& arrivals_;
  std::vector<Node> nodes_;
  std::vector<Cell> leg_;
};

}  // namespace gridsmith::knight
