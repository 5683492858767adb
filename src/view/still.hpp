#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/scene.hpp"

/// What the renderers share in drawing a scene's shown moment.
namespace gridsmith::view {

/// The picture's marks, with the focus, its reach and the route added.
[[nodiscard]] Grid<Marks> shown_marks(const Scene& scene);

/// The route's cells up to the shown moment, on the board.
[[nodiscard]] std::vector<Cell> shown_route(const Scene& scene);

/// The legend's entries that occur in `marks` or in `also`, with their counts written in.
[[nodiscard]] std::vector<LegendEntry> shown_key(const Scene& scene, const Grid<Marks>& marks, Marks also = mark::none);

[[nodiscard]] std::string shown_caption(const Scene& scene);

/// The scene's notes, after the route in words.
[[nodiscard]] std::vector<std::string> shown_notes(const Scene& scene);

/// The terminal columns that valid UTF-8 takes.
[[nodiscard]] std::size_t text_width(std::string_view text);

/// Printable lines of at most `width` columns, broken at spaces where it can be.
[[nodiscard]] std::vector<std::string> wrap(std::string_view text, std::size_t width);

/// Printable, and only ever text in XML or HTML.
[[nodiscard]] std::string escape_markup(std::string_view text);

/// The least of 1, 2, 5, 10, 20, ... cells that gives a ruler's label the room it needs.
[[nodiscard]] std::size_t ruler_step(std::size_t label_width, std::size_t cell_width);

}  // namespace gridsmith::view
