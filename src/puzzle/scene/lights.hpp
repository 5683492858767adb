#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gridsmith/grid.hpp"
#include "puzzle/scene/marks.hpp"
#include "puzzle/scene/reach.hpp"

namespace gridsmith {

/// A number below the count of states for each cell of the window; 0 where it does not apply.
using StateGrid = Grid<std::uint8_t>;

/// A sentence with a total in it, which a page keeps current: the sum, over the lights, of the weight times the steps
/// that the light is past its target.
struct ProofText {
  StateGrid weights;
  std::string before;
  std::string after;
};

/// The steps that a press adds to the cells round it, with the pressed cell in the middle.
struct PressPattern {
  StateGrid steps;
  /// Whether the scene's facts name it, so that text need not draw it.
  bool named = true;
};

/// Cells that presses step through states, in a ring. The timeline's edits leave their states out: within a span,
/// each frame presses its focus. So a film costs the same however many cells a press changes.
struct Lights {
  /// The marks of a light in each state. If the scene has a layer for every cell, that holds the states.
  std::vector<Marks> state_marks;
  Reach reach;
  /// The states at the first moment of each span.
  std::vector<StateGrid> keyframes = {};
  /// The states to reach; none if any one state for all will do, which counts as 0 in a proof.
  std::optional<StateGrid> target = {};
  std::optional<ProofText> proof = {};
  /// What a toy calls each state, if it names them. A state that is named after a colour is drawn in it.
  std::vector<std::string> state_names = {};
  /// Whether each light is a thing that turns: it points up in state 0, and each step turns it clockwise.
  bool turning = false;
  /// None if presses differ, or reach too far to draw.
  std::optional<PressPattern> pattern = {};
};

/// Lets the reader of a page press the lights of the first frame, or its buttons if it has them.
struct Challenge {
  /// How often to press each cell to win, if any presses do; and what no winning presses are fewer than.
  std::optional<StateGrid> solution = {};
  std::uint64_t lower_bound = 0;
  /// Generators of the presses that leave a won board won, from which a page finds the shortest way to win from any
  /// position. None if they are unknown or too many.
  std::optional<std::vector<StateGrid>> quiet_patterns = {};
};

}  // namespace gridsmith
