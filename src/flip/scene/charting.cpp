#include "flip/scene/charting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace gridsmith::flip {
namespace {

/// The least rectangle round some squares.
struct Bounds {
  Place first{std::numeric_limits<std::int32_t>::max(), std::numeric_limits<std::int32_t>::max()};
  Place last{std::numeric_limits<std::int32_t>::min(), std::numeric_limits<std::int32_t>::min()};

  void add(Place centre, std::int32_t radius) {
    first = {std::min(first.x, centre.x - radius), std::min(first.y, centre.y - radius)};
    last = {std::max(last.x, centre.x + radius), std::max(last.y, centre.y + radius)};
  }
  [[nodiscard]] Place inner(Place place) const { return {place.x - first.x, place.y - first.y}; }
};

}  // namespace

std::vector<Cell> arrange_in_rows(const Drawing& drawing) {
  std::map<long, std::multimap<std::int32_t, std::size_t>> lights_at_height;
  for (std::size_t light = 0; light < drawing.places.size(); ++light) {
    const Place place = drawing.places[light];
    lights_at_height[std::lround(static_cast<double>(place.y) / kCellWidth)].emplace(place.x, light);
  }
  std::vector<Cell> cells(drawing.places.size());
  Cell next;
  for (const auto& [height, row] : lights_at_height) {
    for (const auto& [x, light] : row) cells[light] = {next.row, next.column++};
    next = {next.row + 1, 0};
  }
  return cells;
}

Chart make_chart(const Drawing& drawing, const Grid<std::optional<std::size_t>>& lights, bool is_whole) {
  // Room for a hexagon's corners, and for the cursor's frame.
  const std::int32_t radius = drawing.outline == Outline::hexagon ? 62 : 56;
  Bounds bounds;
  for (const std::optional<std::size_t>& light : lights.values())
    if (light) bounds.add(drawing.places[*light], radius);
  if (bounds.last.x < bounds.first.x) bounds.add({}, radius);
  if (is_whole)
    for (const std::size_t light : drawing.ball_centres) bounds.add(drawing.places[light], kBallRadius);

  const auto place_of = [&](std::size_t light) { return bounds.inner(drawing.places[light]); };
  Chart chart{Grid<std::optional<Place>>(lights.size()), bounds.inner(bounds.last), drawing.outline, drawing.note};
  Window{{}, lights.size()}.for_each([&](Cell cell) {
    if (const std::optional<std::size_t> light = lights[cell]) chart.places[cell] = place_of(*light);
  });
  if (!is_whole) return chart;
  for (const std::size_t light : drawing.ball_centres)
    chart.body += fmt::format("M{0} {1}a{2} {2} 0 1 0 {3} 0 {2} {2} 0 1 0 -{3} 0z", place_of(light).x - kBallRadius,
                              place_of(light).y, kBallRadius, 2 * kBallRadius);
  for (const auto& [from, to] : drawing.links)
    chart.wires += fmt::format("M{} {} {} {}", place_of(from).x, place_of(from).y, place_of(to).x, place_of(to).y);
  return chart;
}

}  // namespace gridsmith::flip
