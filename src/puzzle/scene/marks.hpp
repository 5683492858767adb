#pragma once

#include <cstdint>

namespace gridsmith {

/// A set of the marks below. view/looks.hpp says how each is drawn.
using Marks = std::uint32_t;

namespace mark {
enum : Marks {
  none = 0,
  // What a cell is. One with none of these is bare.
  lit = 1U << 0,
  coin = lit,
  lit_second = 1U << 1,
  lit_third = 1U << 2,
  open = 1U << 3,
  closed = 1U << 4,
  piece = 1U << 5,
  maybe = 1U << 6,
  button = 1U << 7,
  hole = 1U << 8,
  /// Outside every bank.
  blank = 1U << 9,
  // What is said about it.
  right = 1U << 10,
  down = 1U << 11,
  left = 1U << 12,
  up = 1U << 13,
  went_right = 1U << 14,
  went_down = 1U << 15,
  went_left = 1U << 16,
  went_up = 1U << 17,
  press = 1U << 18,
  pressed = 1U << 19,
  proof = 1U << 20,
  start = 1U << 21,
  target = 1U << 22,
  listed = 1U << 23,
  fault = 1U << 24,
  // These have room for a layer's number.
  presses = 1U << 25,
  weight = 1U << 26,
  goal = 1U << 27,
  // The renderers place these themselves, so a puzzle only names them in its legend.
  focus = 1U << 28,
  reached = 1U << 29,
  route = 1U << 30,
  hint = 1U << 31,
};

/// A heat map has no arrows and no goal, and puts their bits to uses of its own: shades from the earliest to the
/// latest, and room for a second number.
inline constexpr Marks kHeat[] = {down, left, up, went_down, went_left, went_up};
inline constexpr Marks unreached = pressed;
inline constexpr Marks footnote = goal;

/// Cells that hold no light and no number.
inline constexpr Marks kUnlit = button | hole | blank;
}  // namespace mark

}  // namespace gridsmith
