#include "knight/scene/heat_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "io/text.hpp"
#include "puzzle/scene/numerals.hpp"

namespace gridsmith::knight {
namespace {

/// The last second of each shade. They hold about equally many squares, since a few arrivals are often far later than
/// all the rest.
std::vector<std::uint64_t> choose_shades(std::vector<std::uint64_t> seconds) {
  constexpr std::size_t kShades = std::size(mark::kHeat);
  std::erase(seconds, kUnreached);
  std::ranges::sort(seconds);
  std::vector<std::uint64_t> ends;
  for (std::size_t shade = 1; shade <= kShades && !seconds.empty(); ++shade)
    ends.push_back(seconds[(seconds.size() * shade - 1) / kShades]);
  ends.erase(std::unique(ends.begin(), ends.end()), ends.end());
  return ends;
}

void describe_shades(const std::vector<std::uint64_t>& ends, Scene& scene) {
  std::vector<LegendEntry> entries;
  std::uint64_t first = 0;
  for (const std::uint64_t last : ends) {
    const std::string seconds = first == last ? fmt::format("second {}", readable(last))
                                              : fmt::format("seconds {} to {}", readable(first), readable(last));
    entries.push_back({mark::kHeat[entries.size()], seconds});
    first = last + 1;
  }
  entries.push_back({mark::unreached, "not reached"});
  scene.legend.insert(scene.legend.begin(), entries.begin(), entries.end());
}

class HeatMap {
 public:
  HeatMap(const Problem& problem, const Context& context, SceneBuilder& builder)
      : problem_(problem), builder_(builder), scene_(builder.scene()), arrivals_(problem, context) {
    arrivals_.find_all();
  }

  [[nodiscard]] std::uint64_t arrival_at(Cell square) const {
    const std::optional<Cell> cell = arrivals_.board().from_problem(square);
    return cell ? arrivals_[*cell] : kUnreached;
  }

  void paint() {
    std::vector<std::uint64_t> seconds;
    scene_.window.for_each([&](Cell square) { seconds.push_back(arrival_at(square)); });
    const std::vector<std::uint64_t> ends = choose_shades(std::move(seconds));
    describe_shades(ends, scene_);
    scene_.window.for_each([&](Cell square) {
      const std::uint64_t second = arrival_at(square);
      const bool is_wall = problem_.periods[square] == kWall;
      if (!is_wall) builder_.put(square, mark::footnote);
      if (!is_wall) builder_.set_number(square, problem_.periods[square], 1);
      if (second == kUnreached) return builder_.put(square, is_wall ? mark::hole : mark::unreached);
      builder_.put(square, mark::kHeat[std::ranges::lower_bound(ends, second) - ends.begin()]);
      builder_.set_number(square, second);
    });
  }

  void add_trails() {
    const Board& board = arrivals_.board();
    Trails& trails = *scene_.trails;
    scene_.window.for_each([&](Cell square) {
      const std::uint64_t second = arrival_at(square);
      std::span<const Cell> leg;
      if (second != 0 && second != kUnreached) leg = tracer_.leg_before(*board.from_problem(square), second);
      for (const Cell stop : leg) trails.stops.push_back(board.to_problem(stop));
      trails.lengths.push_back(leg.size());
    });
  }

  void add_route_to(Cell target) {
    if (arrival_at(target) == kUnreached) return;
    for (const Stop& stop : tracer_.route_to(*arrivals_.board().from_problem(target), arrival_at(target))) {
      std::vector<Leg>& legs = scene_.route;
      if (legs.empty() || legs.back().first + legs.back().stops.size() != stop.second) legs.push_back({stop.second});
      legs.back().stops.push_back(stop.square);
    }
  }

  void conclude_route_to(Cell target) {
    const std::string square = fmt::format("{},{}", target.row + 1, target.column + 1);
    if (arrival_at(target) == kUnreached) {
      builder_.conclude(Headline::Tone::impossible,
                        fmt::format("Impossible: no route reaches {} by second {}.", square, readable(problem_.time)));
    } else {
      builder_.conclude(Headline::Tone::solved, fmt::format("The knight can first be on {} at second {}.", square,
                                                            readable(arrival_at(target))));
    }
  }

  /// Uses up the arrivals.
  void conclude_board() {
    const Grid<std::uint64_t> seconds = arrivals_.take();
    std::uint64_t latest = 0;
    for (const std::uint64_t second : seconds.values()) latest = std::max(latest, second == kUnreached ? 0 : second);
    builder_.conclude(
        Headline::Tone::solved,
        fmt::format("By second {} the knight can reach {}, the last at second {}.", readable(problem_.time),
                    io::count_of(reached_in(seconds).count(), "square"), readable(latest)));
  }

 private:
  const Problem& problem_;
  SceneBuilder& builder_;
  Scene& scene_;
  Arrivals arrivals_;
  RouteTracer tracer_{arrivals_};
};

}  // namespace

Scene record_heat_map(const Posed& posed, const SceneRequest& wanted, const std::vector<Cell>& given_route,
                      const Context& context, SceneBuilder& builder) {
  Scene& scene = builder.scene();
  scene.trails.emplace();
  scene.layers = {{"earliest second"}, {"period", mark::footnote}};
  scene.caption.before = "Up to second ";
  Problem problem = posed.problem;
  problem.time = builder.choose_moment("a second", problem.time, problem.time);
  builder.choose_window(posed.target.value_or(problem.start));
  scene.timeline.spans = {{problem.time, problem.time}};

  HeatMap map(problem, context, builder);
  map.paint();
  builder.put(problem.start, mark::start);
  if (wanted.animated) map.add_trails();
  if (posed.target) {
    builder.put(*posed.target, mark::target);
    if (!wanted.answer) map.add_route_to(*posed.target);
    if (!given_route.empty()) scene.route = {{0, given_route}};
    map.conclude_route_to(*posed.target);
  }
  map.conclude_board();
  return builder.record([](std::uint64_t /*second*/) { return std::nullopt; });
}

}  // namespace gridsmith::knight
