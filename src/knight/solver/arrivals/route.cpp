#include "knight/solver/arrivals/route.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "knight/solver/planner.hpp"

namespace gridsmith::knight {
namespace {

void require_short(std::uint64_t seconds) {
  if (seconds > kMaxPathTime) throw LimitError("a route may last at most 10^9 seconds");
}

/// The shortcuts of `solve` rule a square out far sooner than all arrivals are found. They only save time here, so they
/// get little of it.
bool is_ruled_out(const Problem& problem, Cell target, const Context& context) {
  constexpr double kUsualSeconds = 2;
  return !solve(problem, context.with_default_budget(kUsualSeconds).with_share_of_budget(0.5)).possible[target];
}

bool visit_route(const Route& route, const std::function<void(Cell)>& visit) {
  require_listable(route);
  for_each_second(route, visit);
  return !route.empty();
}

}  // namespace

bool RouteTracer::is_anchor(Cell square, std::uint64_t second) const {
  const std::uint64_t arrival = arrivals_[square];
  if (arrival >= second) return arrival == second;
  return arrivals_.board().allows_waiting() || arrivals_.pockets()[square];
}

// A pocket that is no anchor is not known to be reached by then, and a search would shuttle in it back to second 0.
bool RouteTracer::can_pass(Cell square, std::uint64_t second) const {
  const Board& board = arrivals_.board();
  if (board.allows_waiting() || second == 0 || arrivals_.pockets()[square]) return false;
  return second % board.given_period(square) == 0;
}

// Breadth first. It ends soon, since a knight cannot live long outside the pockets.
std::span<const Cell> RouteTracer::leg_before(Cell square, std::uint64_t second) {
  nodes_.assign(1, {square});
  leg_.clear();
  for (std::size_t begin = 0, end = 1; begin != end; begin = std::exchange(end, nodes_.size())) {
    --second;
    std::optional<Node> anchor;
    for (std::size_t index = begin; index < end; ++index)
      arrivals_.board().for_each_neighbour(nodes_[index].square, [&](Cell before) {
        if (is_anchor(before, second)) {
          if (!anchor || arrivals_[before] < arrivals_[anchor->square]) anchor = {before, index};
        } else if (!anchor && can_pass(before, second)) {
          nodes_.push_back({before, index});
        }
      });
    if (anchor) {
      leg_.push_back(anchor->square);
      for (std::size_t index = anchor->next; index != 0; index = nodes_[index].next)
        leg_.push_back(nodes_[index].square);
      std::ranges::reverse(leg_);
      break;
    }
    const auto layer = nodes_.begin() + static_cast<std::ptrdiff_t>(end);
    const auto is_before = [](Node left, Node right) {
      return std::pair(left.square, left.next) < std::pair(right.square, right.next);
    };
    std::sort(layer, nodes_.end(), is_before);
    nodes_.erase(std::unique(layer, nodes_.end(), [](Node left, Node right) { return left.square == right.square; }),
                 nodes_.end());
  }
  return leg_;
}

Stop RouteTracer::stop_at_anchor(Cell square) const {
  Stop stop{square, arrivals_[square], square};
  if (arrivals_.board().allows_waiting()) return stop;
  arrivals_.board().for_each_neighbour(square, [&](Cell other) {
    if (arrivals_.pockets()[other]) stop.partner = other;
  });
  return stop;
}

Route RouteTracer::route_to(Cell square, std::uint64_t second) {
  const Board& board = arrivals_.board();
  if (!board.allows_waiting() && board.parity_of(square) != second % 2) return {};
  if (!is_anchor(square, second) && !can_pass(square, second)) return {};
  Route route{{square, second, square}};
  if (is_anchor(square, second) && arrivals_[square] != second) route.push_back(stop_at_anchor(square));
  while (route.back().second != 0) {
    const std::span<const Cell> leg = leg_before(route.back().square, route.back().second);
    if (leg.empty()) return {};
    for (const Cell passed : leg.first(leg.size() - 1)) route.push_back({passed, route.back().second - 1, passed});
    route.push_back(stop_at_anchor(leg.back()));
  }
  std::ranges::reverse(route);
  for (Stop& stop : route) stop = {board.to_problem(stop.square), stop.second, board.to_problem(stop.partner)};
  return route;
}

Route find_route(const Problem& problem, Cell target, RouteEnd end, const Context& context) {
  if (end == RouteEnd::at_time) require_short(problem.time);
  const std::optional<Cell> square = Board(problem).from_problem(target);
  if (!problem.periods.size().contains(target)) throw ArgumentError("the target is off the board");
  if (end == RouteEnd::at_time && !problem.wait && is_ruled_out(problem, target, context)) return {};
  Arrivals arrivals(problem, context);
  RouteTracer tracer(arrivals);
  while (square && arrivals.find_more()) {
    const std::uint64_t second = end == RouteEnd::earliest ? arrivals[*square] : problem.time;
    if (second == kUnreached) continue;
    if (Route route = tracer.route_to(*square, second); !route.empty()) return route;
  }
  return {};
}

void require_listable(const Route& route) {
  if (!route.empty()) require_short(route.back().second);
}

void for_each_second(const Route& route, const std::function<void(Cell)>& visit) {
  for (std::size_t index = 0; index < route.size(); ++index) {
    const Stop& stop = route[index];
    const std::uint64_t seconds = index + 1 < route.size() ? route[index + 1].second - stop.second : 1;
    for (std::uint64_t passed = 0; passed < seconds; ++passed) visit(passed % 2 == 0 ? stop.square : stop.partner);
  }
}

bool trace_path(const Problem& problem, Cell target, const std::function<void(Cell)>& visit, const Options& options) {
  return visit_route(find_route(problem, target, RouteEnd::at_time, Context(options)), visit);
}

bool trace_earliest_path(const Problem& problem, Cell target, const std::function<void(Cell)>& visit,
                         const Options& options) {
  return visit_route(find_route(problem, target, RouteEnd::earliest, Context(options)), visit);
}

}  // namespace gridsmith::knight
