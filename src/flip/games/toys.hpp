#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "gridsmith/flip_system.hpp"
#include "puzzle/scene/chart.hpp"

/// The wiring and the shapes of games whose lights do not lie on a square grid.
namespace gridsmith::flip {

using Wiring = std::vector<std::vector<std::size_t>>;

/// How a game's lights are drawn. The origin is anywhere.
struct Drawing {
  /// The centre of each light.
  std::vector<Place> places;
  Outline outline = Outline::square;
  /// Pairs of lights with a line between them.
  std::vector<std::pair<std::size_t, std::size_t>> links = {};
  /// The lights that have a ball drawn round them.
  std::vector<std::size_t> ball_centres = {};
  /// How to hold the toy to the picture.
  std::string note = {};
};

/// The radius of a ball.
inline constexpr std::int32_t kBallRadius = 190;

/// Each light is also the button with the same number.
struct Toy {
  Wiring buttons;
  Drawing drawing;
};

[[nodiscard]] Toy make_merlin();
[[nodiscard]] Toy make_cube();
[[nodiscard]] Toy make_orbix();
/// Cubes in a row or a ring, each of which turns itself and its neighbours.
[[nodiscard]] Toy make_turning_cubes(std::size_t count, bool ring);

/// With a place for each cell of the grid, also those past the end of a row.
[[nodiscard]] Drawing draw_hexagons(const Hexagons& hexagons, Size grid);

/// The nodes on a circle, in the order of a depth-first walk, so that the edges of a tree or a cycle never cross.
[[nodiscard]] Drawing draw_graph(const Wiring& neighbours);

/// The Lights Out Cube, unfolded into a cross that lies on its side.
inline constexpr Size kCubeNet{9, 12};
[[nodiscard]] Cell place_on_cube_net(std::size_t light);

}  // namespace gridsmith::flip
