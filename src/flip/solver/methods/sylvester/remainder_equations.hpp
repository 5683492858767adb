#pragma once

#include "flip/solver/methods/sylvester/border.hpp"
#include "flip/solver/methods/sylvester/remainder_cells.hpp"

namespace gridsmith::flip {

/// Equations in the presses of the remainder cells, with the holes and the lights as right sides. On a board that can
/// be solved, they hold exactly when every block closes and the free choices can then clear the border.
[[nodiscard]] gf2::BitMatrix remainder_equations(const SylvesterEquation& equation, const RemainderCells& remainder,
                                                 const BorderChoices& choices, const gf2::BitMatrix& lights,
                                                 const Context& context);

}  // namespace gridsmith::flip
