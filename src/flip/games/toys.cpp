#include "flip/games/toys.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

namespace gridsmith::flip {
namespace {

constexpr std::size_t kCubeLights = 54;

/// `turns` counts clockwise from the top.
Place on_circle(Place centre, double radius, double turns) {
  const double angle = 2 * std::numbers::pi * turns;
  return {centre.x + static_cast<std::int32_t>(std::lround(radius * std::sin(angle))),
          centre.y - static_cast<std::int32_t>(std::lround(radius * std::cos(angle)))};
}

/// Points on a circle, clockwise from the top, with at least `gap` between their centres.
std::vector<Place> places_on_ring(std::size_t count, double gap) {
  const auto sides = static_cast<double>(std::max<std::size_t>(count, 2));
  const double radius = gap / (2 * std::sin(std::numbers::pi / sides));
  std::vector<Place> places(count);
  for (std::size_t index = 0; index < count; ++index)
    places[index] = on_circle({}, radius, static_cast<double>(index) / sides);
  return places;
}

Place in_grid(Cell cell) {
  return {kCellWidth * static_cast<std::int32_t>(cell.column), kCellWidth * static_cast<std::int32_t>(cell.row)};
}

/// On a cube from -3 to 3. A light's neighbours are at most 2 away, also across an edge, and all others are farther.
std::array<int, 3> place_on_cube(std::size_t light) {
  const int row = 2 * static_cast<int>(light % 9 / 3) - 2;
  const int column = 2 * static_cast<int>(light % 3) - 2;
  const std::array<int, 3> on_faces[] = {{column, row, 3}, {row, -3, column}, {-3, row, column},
                                         {row, 3, column}, {3, row, column},  {column, row, -3}};
  return on_faces[light / 9];
}

bool touch_on_cube(std::size_t first, std::size_t second) {
  int squared_distance = 0;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const int gap = place_on_cube(first)[axis] - place_on_cube(second)[axis];
    squared_distance += gap * gap;
  }
  return squared_distance <= 4;
}

}  // namespace

Cell place_on_cube_net(std::size_t light) {
  const std::size_t row = light % 9 / 3;
  const std::size_t column = light % 3;
  const Cell on_faces[] = {{3 + row, 3 + column}, {column, 3 + row},     {3 + row, column},
                           {8 - column, 3 + row}, {3 + row, 8 - column}, {3 + row, 11 - column}};
  return on_faces[light / 9];
}

Drawing draw_hexagons(const Hexagons& hexagons, Size grid) {
  constexpr std::int32_t kRowHeight = 87;
  Drawing drawing{.places = {}, .outline = Outline::hexagon};
  for (std::size_t row = 0; row < grid.rows; ++row) {
    const std::int32_t left = -kCellWidth / 2 * static_cast<std::int32_t>(hexagons.row_lengths[row]);
    for (std::size_t column = 0; column < grid.columns; ++column)
      drawing.places.push_back({left + in_grid({row, column}).x, kRowHeight * static_cast<std::int32_t>(row)});
  }
  return drawing;
}

Drawing draw_graph(const Wiring& neighbours) {
  const std::size_t nodes = neighbours.size();
  // The wider the gaps, the farther an edge that skips a node passes from it.
  const std::vector<Place> ring = places_on_ring(nodes, 1.8 * kCellWidth);
  Drawing drawing{.places = std::vector<Place>(nodes), .outline = Outline::disc};
  std::vector<bool> is_placed(nodes);
  std::size_t placed = 0;
  std::vector<std::size_t> waiting(nodes);
  std::iota(waiting.rbegin(), waiting.rend(), 0);
  while (!waiting.empty()) {
    const std::size_t node = waiting.back();
    waiting.pop_back();
    if (is_placed[node]) continue;
    is_placed[node] = true;
    drawing.places[node] = ring[placed++];
    waiting.insert(waiting.end(), neighbours[node].rbegin(), neighbours[node].rend());
    for (const std::size_t other : neighbours[node])
      if (other < node) drawing.links.emplace_back(other, node);
  }
  return drawing;
}

Toy make_merlin() {
  Toy toy{{{0, 1, 3, 4},
           {0, 1, 2},
           {1, 2, 4, 5},
           {0, 3, 6},
           {1, 3, 4, 5, 7},
           {2, 5, 8},
           {3, 4, 6, 7},
           {6, 7, 8},
           {4, 5, 7, 8}},
          {}};
  for (std::size_t light = 0; light < 9; ++light) toy.drawing.places.push_back(in_grid({light / 3, light % 3}));
  return toy;
}

Toy make_cube() {
  constexpr std::int32_t kGapBetweenFaces = 24;
  Toy toy{Wiring(kCubeLights), {}};
  toy.drawing.note = "The cube is unfolded. A press also reaches across the edges that were cut open.";
  for (std::size_t light = 0; light < kCubeLights; ++light) {
    for (std::size_t other = 0; other < kCubeLights; ++other)
      if (touch_on_cube(light, other)) toy.buttons[light].push_back(other);
    const Place place = in_grid(place_on_cube_net(light));
    toy.drawing.places.push_back({place.x + place.x / (3 * kCellWidth) * kGapBetweenFaces,
                                  place.y + place.y / (3 * kCellWidth) * kGapBetweenFaces});
  }
  return toy;
}

// The corners of an icosahedron: 0 has 1 to 5 round it, and 11, which is opposite, has 6 to 10.
Toy make_orbix() {
  constexpr double kSpoke = 128;
  constexpr Place kFront{0, 0};
  constexpr Place kBack{2 * kBallRadius + 20, 0};
  Toy toy{Wiring(12), {.places = std::vector<Place>(12, kFront), .outline = Outline::disc, .ball_centres = {0, 11}}};
  Drawing& drawing = toy.drawing;
  drawing.note = "On the left is the ball's front. On the right is its back, as you see it after half a turn sideways.";
  drawing.places[11] = kBack;
  const auto join = [&](std::size_t first, std::size_t second) {
    toy.buttons[first].push_back(second);
    toy.buttons[second].push_back(first);
    if ((first <= 5) == (second <= 5)) drawing.links.emplace_back(first, second);
  };
  for (std::size_t step = 0; step < 5; ++step) {
    const std::size_t next = (step + 1) % 5;
    drawing.places[1 + step] = on_circle(kFront, kSpoke, static_cast<double>(step) / 5);
    drawing.places[6 + step] = on_circle(kBack, kSpoke, -(static_cast<double>(step) + 0.5) / 5);
    for (const std::size_t other : {std::size_t{0}, 1 + next, 6 + step}) join(1 + step, other);
    for (const std::size_t other : {std::size_t{11}, 6 + next, 1 + next}) join(6 + step, other);
  }
  for (std::vector<std::size_t>& lights : toy.buttons) std::ranges::sort(lights);
  return toy;
}

Toy make_turning_cubes(std::size_t count, bool ring) {
  Toy toy{Wiring(count), {}};
  const System rule(GridRule{{1, count}, Pattern::plus, ring});
  for (std::size_t cube = 0; cube < count; ++cube) {
    for (const Change& change : rule.changes(cube)) toy.buttons[cube].push_back(change.light);
    toy.drawing.places.push_back(in_grid({0, cube}));
    if (ring) toy.drawing.links.emplace_back(cube, (cube + 1) % count);
  }
  if (ring) toy.drawing.places = places_on_ring(count, 1.6 * kCellWidth);
  if (ring) toy.drawing.note = "The cubes stand in a ring, and count clockwise from the top.";
  return toy;
}

}  // namespace gridsmith::flip
