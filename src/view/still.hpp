#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/scene.hpp"

/// What the renderers share in drawing a scene's shown moment.
namespace gridsmith::view {

/// The picture's marks, with the focus, its reach and the route added.
[[nodiscard]] Grid<Marks> shown_marks(const Scene& scene);

/// Marks the lights that a press of this cell of the board changes.
void mark_reach(const Scene& scene, Cell press, Grid<Marks>& marks);

struct ShownRoute {
  /// On the board. A stay on one cell is one stop.
  std::vector<Cell> stops;
  bool is_cut = false;
};

/// The last stops up to the shown moment.
[[nodiscard]] ShownRoute shown_route(const Scene& scene);

/// The number of a cell of the board in its bank, if it is in one.
[[nodiscard]] std::optional<std::size_t> seat_of(const Scene& scene, Cell cell);

/// The bank whose heading goes in this row of the board, or null.
[[nodiscard]] const Bank* bank_headed_at(const Scene& scene, std::size_t row);

/// The layer that is drawn in the middle of every cell, or null.
[[nodiscard]] const Layer* middle_layer(const Scene& scene);

/// The legend's entries that occur in `marks`, with their counts written in.
[[nodiscard]] std::vector<LegendEntry> shown_key(const Scene& scene, const Grid<Marks>& marks);

[[nodiscard]] std::string shown_caption(const Scene& scene);

/// The headline, or the goal of a scene that shows no solution.
[[nodiscard]] const std::string& shown_headline(const Scene& scene);

/// What each of a few buttons changes, in words, since a still cannot be pointed at.
[[nodiscard]] std::vector<std::string> describe_wiring(const Scene& scene);

/// What the layer in the cells' middles holds, as a sentence.
[[nodiscard]] std::string describe_layer(const Layer& layer);

/// The scene's notes, after the route in words.
[[nodiscard]] std::vector<std::string> shown_notes(const Scene& scene);

/// Printable lines of at most `width` columns, broken at spaces where it can be.
[[nodiscard]] std::vector<std::string> wrap(std::string_view text, std::size_t width);

/// Printable, and only ever text in XML or HTML.
[[nodiscard]] std::string escape_markup(std::string_view text);

/// The least of 1, 2, 5, 10, 20, ... cells that gives a ruler's label the room it needs.
[[nodiscard]] std::size_t ruler_step(std::size_t label_width, std::size_t cell_width);

}  // namespace gridsmith::view
