#pragma once

#include "gridsmith/flip_system.hpp"
#include "modular/equations.hpp"

namespace gridsmith::flip::general {

/// A rule as a linear system. The first unknowns are the buttons, and they determine any others. A light's equation has
/// its index as the label, and the steps that it needs as the right-hand side. Every other equation has the label after
/// the last light's, whose right-hand side is 0.
///
/// With `same`, one more unknown is the value at which the lights end, and the right-hand sides aim at 0.
/// `system` must outlive the result.
[[nodiscard]] modular::Equations equations_of(const System& system, bool same, const Context& context);
/// The same for a grid, in time that does not grow with its cells.
[[nodiscard]] modular::Equations grid_equations(const GridRule& rule, bool same);

}  // namespace gridsmith::flip::general
