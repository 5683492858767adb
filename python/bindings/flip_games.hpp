#pragma once

#include "arrays.hpp"
#include "flip/game.hpp"
#include "flip/read.hpp"
#include "numbers.hpp"

/// Flip's games, to and from (lights, distance, pattern, torus, states, target, holes, buttons).
namespace gridsmith::python {

[[nodiscard]] flip::Game to_game(const nb::tuple& tuple);
/// This tuple has a size in place of the lights.
[[nodiscard]] flip::Setup to_setup(const nb::tuple& tuple);
[[nodiscard]] nb::tuple from_game(const flip::Game& game);

/// Nothing if neither is given.
[[nodiscard]] std::optional<flip::Shape> to_shape(nb::handle distance, nb::handle pattern);
[[nodiscard]] std::optional<unsigned> to_states(nb::handle states);
/// Nothing for None. An array must have the given shape.
[[nodiscard]] std::optional<flip::Target> to_target(nb::handle target, unsigned states, const Shape& lights);

[[nodiscard]] Shape light_shape(const flip::Setup& setup);
[[nodiscard]] Shape button_shape(const flip::Setup& setup);
/// Throws ArgumentError unless the last dimensions of `numbers` are these.
void require_shape(const Numbers& numbers, std::string_view name, const Shape& shape);

}  // namespace gridsmith::python
