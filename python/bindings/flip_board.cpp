#include "flip_board.hpp"

#include <fmt/format.h>

#include "flip/formats/game_maker.hpp"
#include "flip/options.hpp"
#include "values.hpp"

namespace gridsmith::python {
namespace {

struct GivenLights {
  io::Lights lights;
  /// Whether they came as one list or word, and so have no shape of their own.
  bool is_flat = false;
};

GivenLights read_given_lights(nb::handle object, const std::string& name, const io::LightStyle& style) {
  std::optional<NumberArray> array = NumberArray::of(object, name);
  // Under symbols a number may be one of them, which only the reader of lists knows.
  if (!array || array->shape().size() != 2 || style.symbols) {
    const Given given = to_given(object, name);
    return {flip::read_lights(given, style), !flip::has_rows(given.value)};
  }
  const unsigned states = style.state_count();
  const Size size = array->board_size(flip::kMaxSide);
  // A board past the limits is refused before it is copied.
  if (size.area() > flip::kMaxLights) static_cast<void>(flip::System(flip::GridRule{.size = size, .states = states}));
  return {{ValueGrid::from_values(size, states, array->low_bytes(state_rule(states)))}};
}

GivenLights read_given_hexagons(nb::handle object, const std::string& name, const io::LightStyle& style,
                                const flip::Hexagons& rows) {
  flip::HexLights board = flip::read_hex_lights(to_given(object, name), style);
  if (board.rows != rows) throw ArgumentError(name + ": the rows are not as long as the solver's");
  return {std::move(board.lights)};
}

[[noreturn]] void reject_size(const std::string& name, Size expected, Size found) {
  throw ArgumentError(fmt::format("{}: expected the size {}x{}, found {}x{}", name, expected.rows, expected.columns,
                                  found.rows, found.columns));
}

void add_holes(nb::handle marks, io::Lights& lights) {
  BitGrid holes = read_given_lights(marks, "holes", {}).lights.cells.bits();
  if (holes.size() != lights.cells.size()) reject_size("holes", lights.cells.size(), holes.size());
  for_each_cell(lights.holes, [&](Cell hole) { holes.set(hole); });
  lights.cells.clear(holes);
  if (holes.count() != 0) lights.holes = std::move(holes);
}

}  // namespace

flip::Game to_game(nb::handle lights, nb::handle holes, const Request& request) {
  const flip::GameMaker maker(request.settings, request.note);
  const bool is_hex = maker.settings().is_on(flip::kHexOption);
  if (is_hex && !holes.is_none()) throw ArgumentError("holes: in rows of hexagons, write None for each hole");
  GivenLights given;
  if (lights.is_none()) {
    if (!request.settings.has(flip::kSizeOption) && !request.settings.has(flip::kGameOption) && maker.graphs().empty())
      throw nb::type_error("expected lights or a size, found None");
    flip::Setup setup = maker.setup_by_size();
    given.lights.cells = setup.all_at(0);
    if (holes.is_none()) return {std::move(setup), std::move(given.lights.cells)};
  } else if (is_hex) {
    return maker.make(flip::read_hex_lights(to_given(lights, "lights"), maker.style()));
  } else {
    given = read_given_lights(lights, "lights", maker.style());
  }
  if (!holes.is_none()) add_holes(holes, given.lights);
  return maker.make(std::move(given.lights), given.is_flat);
}

nb::dict flip_members(const flip::Game& game) {
  const flip::Setup& setup = game.setup;
  Settings rule = flip::rule_of(setup);
  // Rows of hexagons differ in length, so they make no array.
  if (setup.hexagons() != nullptr) rule.set(flip::kLightsMember.name, flip::lights_value(setup, game.lights));
  nb::dict members = to_keywords(rule);
  if (setup.hexagons() != nullptr) return members;
  members["lights"] = to_array(setup, game.lights);
  if (const auto* goals = std::get_if<flip::Values>(&setup.target))
    members["target"] = to_array(setup, setup.on_lights(*goals));
  if (setup.holes().rows() != 0) members["holes"] = to_array<bool>(setup.holes());
  return members;
}

ValueGrid to_lights(const flip::Setup& setup, nb::handle lights, const std::string& name, const io::LightStyle& style) {
  auto [read, is_flat] = setup.hexagons() != nullptr ? read_given_hexagons(lights, name, style, *setup.hexagons())
                                                     : read_given_lights(lights, name, style);
  const Size layout = setup.light_layout();
  const Size size = read.cells.size();
  if (is_flat || !setup.grid ? size.area() != layout.area() : size != layout) reject_size(name, layout, size);
  for_each_cell(read.holes, [&](Cell hole) {
    const std::size_t light = hole.row * size.columns + hole.column;
    if (!setup.is_hole(light))
      throw ArgumentError(fmt::format("{}: light {} is a hole, but the solver has none there", name, light));
  });
  ValueGrid cells = size == layout ? std::move(read.cells) : setup.on_lights(read.cells.values());
  cells.clear(setup.holes());
  return cells;
}

Shape shape_in(const flip::Setup& setup, Size layout) { return setup.grid ? shape_of(layout) : Shape{layout.columns}; }

nb::object to_array(const flip::Setup& setup, const ValueGrid& values) {
  if (values.is_packed() && setup.grid) return to_array<std::uint8_t>(values.bits());
  return to_array<std::uint8_t>(values.values(), shape_in(setup, values.size()));
}

nb::object to_array(const flip::Machine& machine, const flip::PressCounts& counts) {
  return to_array<std::int64_t>(std::vector(counts.values().begin(), counts.values().end()),
                                machine.grid ? shape_of(counts.size()) : Shape{counts.columns()});
}

}  // namespace gridsmith::python
