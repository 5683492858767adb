#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "gridsmith/flip_system.hpp"
#include "modular/equations.hpp"

// The press rule on hexagons, stated once for every solver. The checker states it again, on its own.
namespace gridsmith::flip::general {

/// Throws ArgumentError unless the rule's rows can be centred on each other, and all cells past their ends are holes.
void check_hexagons(const GridRule& rule, const Hexagons& hexagons);

/// The indices of a cell and of its neighbours that are no holes, in order. They are kept in `room`.
[[nodiscard]] std::span<const std::size_t> hexagons_round(const GridRule& rule, Cell cell,
                                                          std::array<std::size_t, 7>& room);

/// `rule` must outlive them.
[[nodiscard]] modular::Equations hexagon_equations(const GridRule& rule, bool same);

}  // namespace gridsmith::flip::general
