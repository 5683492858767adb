#include "flip_games.hpp"

#include <fmt/ranges.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "arguments.hpp"
#include "flip/formats/game_maker.hpp"
#include "flip/formats/shape_text.hpp"

namespace gridsmith::python {
namespace {

struct Parts {
  explicit Parts(const nb::tuple& tuple)
      : lights(tuple[0]),
        distance(tuple[1]),
        pattern(tuple[2]),
        torus(PyObject_IsTrue(tuple[3].ptr()) == 1),
        states(tuple[4]),
        target(tuple[5]),
        holes(tuple[6]),
        buttons(tuple[7]) {}

  nb::handle lights;
  nb::handle distance;
  nb::handle pattern;
  bool torus;
  nb::handle states;
  nb::handle target;
  nb::handle holes;
  nb::handle buttons;
};

std::vector<std::vector<std::size_t>> to_buttons(nb::handle value, std::size_t lights) {
  std::vector<std::vector<std::size_t>> buttons;
  for (const nb::handle button : value) {
    const std::string name = "buttons[" + std::to_string(buttons.size()) + "]";
    const nb::object listed = PyAnySet_Check(button.ptr()) ? nb::list(button) : nb::borrow(button);
    const std::vector<std::uint64_t> changed = Numbers(listed, name, 1).words({0, lights - 1});
    buttons.emplace_back(changed.begin(), changed.end());
  }
  return buttons;
}

flip::GridRule to_grid_rule(const Parts& parts, Size size) {
  flip::GridRule rule{size,
                      to_shape(parts.distance, parts.pattern).value_or(flip::Diamond{}),
                      parts.torus,
                      {},
                      to_states(parts.states).value_or(2)};
  if (parts.holes.is_none()) return rule;
  const Numbers holes(parts.holes, "holes", 2);
  require_shape(holes, "holes", shape_of(size));
  rule.holes = holes.low_bits({0, 1});
  if (rule.holes.count() == 0) rule.holes = {};
  return rule;
}

flip::Setup to_grid_setup(const Parts& parts, flip::GridRule rule) {
  const Size size = rule.size;
  flip::Target target = to_target(parts.target, rule.states, shape_of(size)).value_or(flip::All{});
  return {flip::System(std::move(rule)), std::move(target), size};
}

flip::Setup to_button_setup(const Parts& parts, const Shape& shape) {
  if (!parts.distance.is_none() || !parts.pattern.is_none() || parts.torus || !parts.holes.is_none())
    throw ArgumentError("buttons list what each press changes, so they take no distance, pattern, torus or holes");
  const Size layout{shape.size() == 1 ? 1 : shape.front(), shape.back()};
  const unsigned states = to_states(parts.states).value_or(2);
  flip::Setup setup{flip::System(flip::ButtonRule{layout.area(), to_buttons(parts.buttons, layout.area()), states}),
                    to_target(parts.target, states, shape).value_or(flip::All{})};
  if (shape.size() == 1) return setup;
  if (setup.system.buttons() != layout.area())
    throw ArgumentError("a grid of lights needs a button for each cell; for other buttons, give the lights in one row");
  setup.grid = layout;
  return setup;
}

nb::object from_target(const flip::Setup& setup) {
  if (const auto* all = std::get_if<flip::All>(&setup.target)) return nb::int_(all->value);
  if (const auto* values = std::get_if<flip::Values>(&setup.target))
    return to_array<std::uint8_t>(*values, light_shape(setup));
  return nb::str("same");
}

nb::object from_pattern(const flip::Shape& shape) {
  if (const auto* pattern = std::get_if<flip::Pattern>(&shape)) return nb::cast(std::string(flip::name_of(*pattern)));
  const auto* stencil = std::get_if<flip::Stencil>(&shape);
  if (stencil == nullptr) return nb::none();
  return to_array<std::uint8_t>(std::vector(stencil->values().begin(), stencil->values().end()),
                                shape_of(stencil->size()));
}

nb::tuple from_buttons(const flip::ButtonRule& rule) {
  nb::list buttons;
  for (const std::vector<std::size_t>& button : rule.buttons) buttons.append(nb::tuple(nb::cast(button)));
  return nb::tuple(buttons);
}

}  // namespace

std::optional<flip::Shape> to_shape(nb::handle distance, nb::handle pattern) {
  if (pattern.is_none()) {
    if (distance.is_none()) return std::nullopt;
    return flip::Diamond{to_number(distance, "distance")};
  }
  if (!distance.is_none()) throw ArgumentError("give either distance or pattern");
  if (nb::isinstance<nb::str>(pattern)) return flip::parse_pattern(nb::cast<std::string>(pattern));
  const Numbers steps(pattern, "pattern", 2);
  return flip::Stencil::from_values(steps.board_size(flip::kMaxSide), steps.bytes({0, flip::kMaxStates}));
}

std::optional<unsigned> to_states(nb::handle states) {
  if (states.is_none()) return std::nullopt;
  return static_cast<unsigned>(to_number(states, "states", {2, flip::kMaxStates}));
}

std::optional<flip::Target> to_target(nb::handle target, unsigned states, const Shape& lights) {
  if (target.is_none()) return std::nullopt;
  if (nb::isinstance<nb::str>(target)) {
    flip::Target named = flip::parse_target(nb::cast<std::string>(target));
    flip::require_target(named, states);
    return named;
  }
  if (lights.empty() || depth_of(target) == 0)
    return flip::All{static_cast<unsigned>(to_number(target, "target", {0, states - 1}))};
  const Numbers values(target, "target", lights.size());
  require_shape(values, "target", lights);
  return values.bytes({0, states - 1});
}

Shape light_shape(const flip::Setup& setup) {
  return setup.grid ? shape_of(*setup.grid) : Shape{setup.system.lights()};
}

Shape button_shape(const flip::Setup& setup) {
  return setup.grid ? shape_of(*setup.grid) : Shape{setup.system.buttons()};
}

void require_shape(const Numbers& numbers, std::string_view name, const Shape& shape) {
  const std::span<const std::size_t> found = numbers.shape().last(shape.size());
  if (!std::ranges::equal(found, shape))
    throw ArgumentError(
        fmt::format("{}: expected the size {}, found {}", name, fmt::join(shape, "x"), fmt::join(found, "x")));
}

flip::Game to_game(const nb::tuple& tuple) {
  const Parts parts(tuple);
  if (!parts.buttons.is_none()) {
    const Numbers lights(parts.lights, "lights", depth_of(parts.lights) == 2 ? 2 : 1);
    static_cast<void>(lights.board_size(flip::kMaxLights));
    flip::Setup setup = to_button_setup(parts, {lights.shape().begin(), lights.shape().end()});
    ValueGrid values = setup.on_lights(lights.bytes({0, setup.system.states() - 1}));
    return flip::Game{std::move(setup), std::move(values)};
  }
  const Numbers lights(parts.lights, "lights", 2);
  flip::GridRule rule = to_grid_rule(parts, lights.board_size(flip::kMaxSide));
  const Range states{0, rule.states - 1};
  flip::Setup setup = to_grid_setup(parts, std::move(rule));
  ValueGrid values = states.highest == 1 ? lights.low_bits(states) : setup.on_lights(lights.bytes(states));
  return {std::move(setup), std::move(values)};
}

flip::Setup to_setup(const nb::tuple& tuple) {
  const Parts rule(tuple);
  const bool has_buttons = !rule.buttons.is_none();
  const std::optional<Size> size = to_optional_size(rule.lights, has_buttons ? flip::kMaxLights : flip::kMaxSide);
  if (!size) throw nb::type_error("a solver needs a size");
  if (!has_buttons) return to_grid_setup(rule, to_grid_rule(rule, *size));
  return to_button_setup(rule, depth_of(rule.lights) == 0 ? Shape{size->columns} : shape_of(*size));
}

nb::tuple from_game(const flip::Game& game) {
  const nb::object none = nb::none();
  const auto& [setup, values] = game;
  const nb::object lights = to_array<std::uint8_t>(values.values(), light_shape(setup));
  const unsigned states = setup.system.states();
  const flip::GridRule* rule = setup.system.grid_rule();
  if (rule == nullptr)
    return nb::make_tuple(lights, none, none, false, states, from_target(setup), none,
                          from_buttons(*setup.system.button_rule()));
  const auto* diamond = std::get_if<flip::Diamond>(&rule->shape);
  return nb::make_tuple(lights, diamond != nullptr ? nb::cast(diamond->distance) : none, from_pattern(rule->shape),
                        rule->torus, states, from_target(setup),
                        rule->holes.rows() != 0 ? to_array<bool>(rule->holes) : none, none);
}

}  // namespace gridsmith::python
