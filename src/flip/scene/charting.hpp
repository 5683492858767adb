#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "flip/games/toys.hpp"
#include "puzzle/scene.hpp"

/// From a Drawing, which places lights, to a Chart, which places a window's cells.
namespace gridsmith::flip {

/// A cell for each light: lights at about one height share a row, from left to right.
[[nodiscard]] std::vector<Cell> arrange_in_rows(const Drawing& drawing);

/// `lights` has the light of each cell of the window, or none for a blank. The chart just holds those lights.
[[nodiscard]] Chart make_chart(const Drawing& drawing, const Grid<std::optional<std::size_t>>& lights, bool is_whole);

}  // namespace gridsmith::flip
