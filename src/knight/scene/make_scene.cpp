#include "knight/scene/make_scene.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "core/bits.hpp"
#include "core/context.hpp"
#include "io/text.hpp"
#include "knight/answer.hpp"
#include "knight/check.hpp"
#include "knight/scene/heat_map.hpp"
#include "puzzle/scene/numerals.hpp"
#include "puzzle/scene_builder.hpp"

namespace gridsmith::knight {
namespace {

using std::to_string;
using Tone = Headline::Tone;

constexpr std::size_t kMostFrames = 600;
/// About how many edits a page can hold.
constexpr std::size_t kMostEdits = 2'000'000;
/// A page holds the whole of a route up to the contest's longest, at two bytes a stop.
constexpr std::uint64_t kLongestWholeRoute = 1'000'000;
/// Each frame visits every square of the board, not just those in the window.
constexpr std::size_t kMostVisits = 100'000'000;
constexpr std::size_t kRouteMovesInStill = 40;

/// The leaps are their own reverses, so they also lead back.
Reach leaps_of(const Problem& problem) {
  const auto a = static_cast<std::int32_t>(std::min(problem.leap.a, kMaxSide));
  const auto b = static_cast<std::int32_t>(std::min(problem.leap.b, kMaxSide));
  std::set<std::pair<std::int32_t, std::int32_t>> leaps;
  for (const auto& [rows, columns] : {std::pair(a, b), std::pair(b, a)})
    for (const std::int32_t down : {-rows, rows})
      for (const std::int32_t across : {-columns, columns}) leaps.emplace(down, across);
  Reach reach;
  for (const auto& [down, across] : leaps) reach.runs.push_back({down, across});
  return reach;
}

/// The knight's squares at seconds that only increase. The solver crosses the gaps, and single seconds are stepped
/// here, since the solver cannot go on from a state.
class Squares {
 public:
  Squares(Problem problem, const Context& context) : problem_(std::move(problem)), context_(context) {
    BitGrid start(problem_.periods.size());
    start.set(problem_.start);
    bounds_ = {start, start, ""};
  }

  /// The last second is solved afresh if stepping leaves it unproved, so an earlier one spends only half of what is
  /// left of the budget.
  const Answer& at(std::uint64_t second, bool is_last) {
    const std::uint64_t gap = second - std::exchange(second_, second);
    if (gap == 1) {
      const bool proved = bounds_.proved();
      bounds_.certain = step(bounds_.certain);
      bounds_.possible = proved ? bounds_.certain : step(bounds_.possible);
    }
    if (gap > 1 || (is_last && !bounds_.proved())) {
      problem_.time = second;
      Options options = context_.rest();
      if (options.budget_seconds && !is_last) *options.budget_seconds /= 2;
      bounds_ = solve(problem_, options);
    }
    return bounds_;
  }

 private:
  [[nodiscard]] BitGrid step(const BitGrid& squares) const {
    BitGrid next = problem_.wait ? squares : BitGrid(squares.size());
    for_each_cell(squares, [&](Cell from) {
      for (const auto& leap : leaps_.runs) {
        const Cell to{from.row + static_cast<std::size_t>(leap.down),
                      from.column + static_cast<std::size_t>(leap.across)};
        if (next.size().contains(to) && !next[to]) next.set(to, second_ % problem_.periods[to] == 0);
      }
    });
    return next;
  }

  Problem problem_;
  Reach leaps_ = leaps_of(problem_);
  const Context& context_;
  std::uint64_t second_ = 0;
  Answer bounds_;
};

/// Takes a route's stops in order. It may have 10^9, so of a long one only those of the chosen seconds are kept.
class RouteRecorder {
 public:
  RouteRecorder(Scene& scene, bool whole) : scene_(scene), whole_(whole) {}

  void add(Cell square) {
    const std::uint64_t second = next_second_++;
    const auto holds = [&](const Span& span) { return second >= span.first && second <= span.last; };
    if (!whole_ && std::ranges::none_of(scene_.timeline.spans, holds)) return;
    std::vector<Leg>& route = scene_.route;
    if (route.empty() || route.back().first + route.back().stops.size() != second) route.push_back({second});
    route.back().stops.push_back(square);
  }

  [[nodiscard]] std::optional<Cell> at(std::uint64_t second) const {
    for (const Leg& leg : scene_.route)
      if (second >= leg.first && second - leg.first < leg.stops.size())
        return leg.stops[static_cast<std::size_t>(second - leg.first)];
    return std::nullopt;
  }

 private:
  Scene& scene_;
  bool whole_;
  std::uint64_t next_second_ = 0;
};

std::string name_of(Cell square) { return to_string(square.row + 1) + "," + to_string(square.column + 1); }

void trace_and_conclude(const Problem& problem, Cell target, const Options& options, RouteRecorder& route,
                        SceneBuilder& builder) {
  const auto visit = [&](Cell square) { route.add(square); };
  const std::string goal = name_of(target) + " at second " + readable(problem.time) + ".";
  if (trace_path(problem, target, visit, options)) {
    builder.conclude(Tone::solved, "A route reaches " + goal);
  } else {
    builder.conclude(Tone::impossible, "Impossible: no route reaches " + goal);
  }
}

/// The square that a legal list is rejected for lacking, if a route to it is short enough to draw.
std::optional<Cell> find_missing_square(const Problem& problem, const Entries& entries, const SceneBuilder& builder) {
  const std::optional<Cell> blamed = builder.blamed();
  if (!blamed || !entries.are_whole_list || problem.time > kLongestWholeRoute) return std::nullopt;
  return std::ranges::count(entries.legal, *blamed) == 0 ? blamed : std::nullopt;
}

void trace_to_missing_square(const Problem& problem, Cell missing, const Options& options, RouteRecorder& route,
                             Scene& scene) {
  try {
    if (trace_path(
            problem, missing, [&](Cell square) { route.add(square); }, options))
      scene.notes.emplace_back("The route shows how the knight gets to " + name_of(missing) +
                               ", which the answer lacks.");
  } catch (const BudgetError&) {
    // The verdict stands without a route.
    scene.route.clear();
  }
}

/// A rejected route ends on its illegal square, if that is on the board, or else on the one before.
std::uint64_t last_second(const Problem& problem, std::size_t legal_stops, const SceneBuilder& builder) {
  if (builder.blamed()) return std::min<std::uint64_t>(problem.time, legal_stops);
  return builder.rejected() && legal_stops != 0 ? legal_stops - 1 : problem.time;
}

void conclude_second(const Answer& answer, std::uint64_t second, SceneBuilder& builder) {
  const std::string moment = "At second " + readable(second);
  const std::size_t count = answer.certain.count();
  if (!answer.proved()) return builder.conclude(Tone::unproved, moment + " " + describe_unproved(answer) + ".");
  builder.conclude(Tone::solved, moment + " the knight can be on " +
                                     (count == 0 ? "no square" : io::count_of(count, "square")) + ".");
}

void describe(Scene& scene, const Posed& posed) {
  const Problem& problem = posed.problem;
  const std::string time = readable(problem.time);
  scene.facts +=
      fmt::format(", T = {}, leap {},{}{}", time, problem.leap.a, problem.leap.b, problem.wait ? ", may wait" : "");
  const std::string square = posed.target ? name_of(*posed.target) : "each square";
  if (posed.earliest) {
    scene.goal = fmt::format("Find how soon the knight can be on {}, up to second {}.", square, time);
  } else {
    scene.goal = posed.target ? fmt::format("Find a route that is on {} at second {}.", square, time)
                              : fmt::format("Find every square on which the knight can be at second {}.", time);
  }
  scene.layers = {{"period"}};
  scene.caption = {"Second ", " of " + time, "the route is on"};
  if (std::ranges::count(problem.periods.values(), kWall) != 0) scene.legend = {{mark::hole, "wall"}};
  scene.legend.push_back({mark::start, "start"});
}

void describe_marks(Scene& scene, const Problem& problem, bool is_solved, bool has_route) {
  scene.legend.insert(scene.legend.begin(), {{mark::open, "open"}, {mark::closed, "closed"}});
  if (!is_solved) return;
  scene.leaps = leaps_of(problem);
  scene.legend.insert(scene.legend.begin(), {mark::piece, "reachable"});
  scene.legend.push_back({mark::route, "route, open on arrival"});
  if (has_route) scene.legend.push_back({mark::focus, "on the route now"});
}

void paint(const Problem& problem, const Answer& answer, std::uint64_t second, SceneBuilder& builder) {
  builder.scene().window.for_each([&](Cell square) {
    const bool is_wall = problem.periods[square] == kWall;
    const bool open = !is_wall && second % problem.periods[square] == 0;
    builder.put(square, mark::open, open);
    builder.put(square, is_wall ? mark::hole : mark::closed, !open);
    builder.put(square, mark::piece, answer.certain[square]);
    builder.put(square, mark::maybe, (open || problem.wait) && answer.possible[square] && !answer.certain[square]);
  });
}

Scene record_seconds(const Posed& posed, const SceneRequest& wanted, const Entries& entries, const Context& context,
                     SceneBuilder& builder) {
  const Problem& problem = posed.problem;
  const std::optional<Cell> target = posed.target;
  const Size size = problem.periods.size();
  Scene& scene = builder.scene();
  const std::optional<Cell> missing = find_missing_square(problem, entries, builder);
  const bool has_route = (target || missing) && !wanted.board_only;
  describe_marks(scene, problem, !wanted.board_only, has_route);
  if (target) scene.legend.push_back({mark::target, "target"});
  // The checker stops reading at an illegal entry, so a rejected list may hold more than is marked.
  if (wanted.answer && !target)
    scene.legend.push_back(
        {mark::listed, entries.are_whole_list ? "in the answer" : "in the answer before any illegal entry"});

  const std::uint64_t last = target ? last_second(problem, entries.legal.size(), builder) : problem.time;
  const std::uint64_t shown = builder.choose_moment("a second", last, last);
  builder.choose_window(shown == problem.time ? target.value_or(problem.start) : problem.start);
  builder.choose_spans("seconds",
                       std::min({kMostFrames, kMostEdits / scene.window.size.area(), kMostVisits / size.area()}),
                       has_route ? kRouteMovesInStill : 0);

  // A knight that waits may not have moved in the last seconds of a still.
  RouteRecorder route(scene, (wanted.animated || problem.wait) && last <= kLongestWholeRoute);
  if (target && has_route && !wanted.answer) trace_and_conclude(problem, *target, context.rest(), route, builder);
  if (missing) trace_to_missing_square(problem, *missing, context.rest(), route, scene);
  if (target)
    for (const Cell square : entries.legal) route.add(square);

  scene.window.for_each([&](Cell square) {
    if (problem.periods[square] != kWall) builder.set_number(square, problem.periods[square]);
  });
  builder.put(problem.start, mark::start);
  Squares squares(problem, context);
  const Answer unsolved{BitGrid(size), BitGrid(size), ""};
  bool doubtful = false;
  return builder.record([&](std::uint64_t second) {
    const bool is_final = second == scene.timeline.spans.back().last;
    const Answer& answer = wanted.board_only ? unsolved : squares.at(second, is_final);
    paint(problem, answer, second, builder);
    if (!answer.proved() && !std::exchange(doubtful, true)) scene.legend.push_back({mark::maybe, "unproved"});
    if (!target && second == problem.time)
      for (const Cell square : entries.legal) builder.put(square, mark::listed);
    if (is_final && !wanted.board_only) conclude_second(answer, second, builder);
    if (is_final && doubtful && answer.proved())
      builder.conclude(Tone::unproved, "The budget ran out for some of the earlier seconds.");
    const std::optional<Cell> stop = route.at(second);
    if (target) builder.put(*target, mark::target, stop != target);
    return stop;
  });
}

}  // namespace

Scene make_scene(const Posed& posed, const SceneRequest& wanted, const Options& options) {
  SceneBuilder builder(wanted, "Knight", posed.problem.periods.size(), 1);
  Scene& scene = builder.scene();
  const Context context(options);
  Entries entries;
  if (wanted.answer)
    builder.judge([&](const Submission& submission) { return check(posed, submission, options, &entries); });
  describe(scene, posed);
  if (!posed.earliest || wanted.board_only) return record_seconds(posed, wanted, entries, context, builder);
  scene.legend.push_back({mark::route, "route"});
  if (posed.target) scene.legend.push_back({mark::target, "target"});
  return record_heat_map(posed, wanted, entries.legal, context, builder);
}

}  // namespace gridsmith::knight
