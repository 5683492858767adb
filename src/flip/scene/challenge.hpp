#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "flip/scene/seating.hpp"
#include "gridsmith/flip_system.hpp"
#include "puzzle/scene.hpp"

namespace gridsmith::flip {

/// What a page needs to give hints on a shortest way. `known` is a solution with its bound, if the board has one.
/// A search that the budget cuts short only leaves the hints unproved.
[[nodiscard]] Challenge make_challenge(const Solver& solver, std::span<const std::uint8_t> lights,
                                       std::optional<Shortest> known, const Seating& seating, const Options& options);

}  // namespace gridsmith::flip
