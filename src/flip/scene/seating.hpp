#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "flip/game.hpp"
#include "flip/games/toys.hpp"
#include "puzzle/scene.hpp"

namespace gridsmith::flip {

/// Where a scene draws a system's lights and buttons: on its grid, in a toy's shape, or else in a bank of each.
class Seating {
 public:
  /// Throws LimitError if the system is too large to draw.
  explicit Seating(const Setup& setup);

  [[nodiscard]] Size board() const { return board_; }
  [[nodiscard]] const std::vector<Bank>& banks() const { return banks_; }
  /// None for a grid, or for banks in rows.
  [[nodiscard]] std::optional<Chart> chart(const Window& window) const;

  [[nodiscard]] Cell button_cell(std::size_t button) const { return buttons_.cell_of(button, board_); }

  /// Hole, blank, button, or none for a light.
  [[nodiscard]] Marks kind_of(Cell cell) const;

  /// A value for each light, or for each button, as the window shows them.
  [[nodiscard]] StateGrid lay_out_lights(std::span<const std::uint8_t> values, const Window& window) const {
    return lay_out(lights_, values, window);
  }
  [[nodiscard]] StateGrid lay_out_buttons(std::span<const std::uint8_t> values, const Window& window) const {
    return lay_out(buttons_, values, window);
  }

  /// What System::changes says of each press, for the lights in the window at least.
  [[nodiscard]] Reach reach(const Window& window) const;
  /// None unless all presses have one pattern, which is small enough to draw.
  [[nodiscard]] std::optional<PressPattern> pattern() const;

 private:
  void seat_as_drawn(const Drawing& drawing);
  void seat_in_banks();
  [[nodiscard]] StateGrid lay_out(const Bank& bank, std::span<const std::uint8_t> values, const Window& window) const;
  [[nodiscard]] Reach reach_of_buttons(const Window& window) const;

  System system_;
  /// Null unless the cells are hexagons.
  const Hexagons* hexagons_;
  std::optional<Drawing> drawing_;
  Size board_;
  Bank lights_;
  Bank buttons_;
  /// Where the two banks lie on each other, a toy has one, and a grid none.
  std::vector<Bank> banks_;
};

}  // namespace gridsmith::flip
