#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/value_grid.hpp"
#include "flip/system/engine.hpp"
#include "gridsmith/flip_system.hpp"

/// A flip problem as the front ends hold it.
namespace gridsmith::flip {

using general::Engine;
struct KnownGame;

/// Everything about a game but the lights that it starts from.
struct Setup {
  System system;
  Target target = All{};
  /// Set if the lights and the buttons are the cells of a grid, as they may be for buttons that follow no pattern.
  std::optional<Size> grid = {};
  /// The character for each state, if the board is written in symbols. Pictures show them.
  std::vector<std::string> symbols = {};
  /// Set if the problem says which game it is.
  const KnownGame* game = nullptr;
  /// Set if each light, with the button of its number, is a node of a graph. The user's nodes count from this.
  std::optional<std::size_t> first_node = {};

  /// Without a grid, each of these is one row.
  [[nodiscard]] Size light_layout() const { return grid.value_or(Size{1, system.lights()}); }
  [[nodiscard]] Size button_layout() const { return grid.value_or(Size{1, system.buttons()}); }

  /// Empty, or as large as the grid.
  [[nodiscard]] const BitGrid& holes() const { return general::holes_of(system); }
  [[nodiscard]] bool is_hole(Cell cell) const { return holes().rows() != 0 && holes()[cell]; }
  /// For the number of a light or a button.
  [[nodiscard]] bool is_hole(std::size_t index) const {
    return holes().rows() != 0 && holes()[{index / holes().columns(), index % holes().columns()}];
  }

  /// Null unless the cells are hexagons.
  [[nodiscard]] const Hexagons* hexagons() const {
    return system.grid_rule() != nullptr ? std::get_if<Hexagons>(&system.grid_rule()->shape) : nullptr;
  }
  /// Of the lights' layout, without the holes that fill up a row of hexagons.
  [[nodiscard]] std::size_t row_length(std::size_t row) const {
    return hexagons() != nullptr ? hexagons()->row_lengths[row] : light_layout().columns;
  }

  /// The board with every light at this state.
  [[nodiscard]] ValueGrid all_at(unsigned state) const {
    ValueGrid lights(light_layout(), system.states(), state);
    lights.clear(holes());
    return lights;
  }
  /// Both take a value for each light or button, in order.
  [[nodiscard]] ValueGrid on_lights(std::span<const std::uint8_t> values) const {
    return ValueGrid::from_values(light_layout(), system.states(), values);
  }
  [[nodiscard]] ValueGrid on_buttons(std::span<const std::uint8_t> values) const {
    return ValueGrid::from_values(button_layout(), system.states(), values);
  }

  /// Answers every question about boards of this setup, and keeps the work that they share.
  [[nodiscard]] Engine engine() const { return {system, target, grid}; }
};

struct Game {
  Setup setup;
  /// In the lights' layout. A hole holds 0.
  ValueGrid lights;
};

/// Boards that share a setup, and so an engine.
struct Series {
  Setup setup;
  /// End to end.
  Values boards;

  [[nodiscard]] std::size_t size() const { return boards.size() / setup.system.lights(); }
  [[nodiscard]] ValueGrid board(std::size_t index) const {
    return setup.on_lights(std::span(boards).subspan(index * setup.system.lights(), setup.system.lights()));
  }
};

}  // namespace gridsmith::flip
