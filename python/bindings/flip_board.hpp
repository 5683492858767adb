#pragma once

#include <string>

#include "arrays.hpp"
#include "flip/counters/machine.hpp"
#include "flip/game.hpp"
#include "io/lights_reader.hpp"
#include "request/request.hpp"

/// Flip's games and lights, from Python and back.
namespace gridsmith::python {

/// `lights` is None for a dark board of the option "size". `holes` is None, or marks further holes.
[[nodiscard]] flip::Game to_game(nb::handle lights, nb::handle holes, const Request& request);

/// The members of a Problem.
[[nodiscard]] nb::dict flip_members(const flip::Game& game);

/// A board for this setup, which may be flat.
[[nodiscard]] ValueGrid to_lights(const flip::Setup& setup, nb::handle lights, const std::string& name,
                                  const io::LightStyle& style);

/// The shape of an array in this layout: flat, unless the setup has a grid.
[[nodiscard]] Shape shape_in(const flip::Setup& setup, Size layout);
[[nodiscard]] nb::object to_array(const flip::Setup& setup, const ValueGrid& values);
[[nodiscard]] nb::object to_array(const flip::Machine& machine, const flip::PressCounts& counts);

[[nodiscard]] inline io::NumberRule state_rule(unsigned states) { return {"a state", 0, states - 1}; }

}  // namespace gridsmith::python
