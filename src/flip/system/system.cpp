#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/bits.hpp"
#include "flip/solver/solver.hpp"
#include "flip/system/footprint.hpp"
#include "flip/system/hexagons.hpp"
#include "gridsmith/flip_system.hpp"

namespace gridsmith::flip {

struct System::State {
  std::variant<GridRule, ButtonRule> rule;
  std::size_t lights;
  std::size_t buttons;
  unsigned states;
  std::optional<Rules> rules = {};
};

namespace {

void check_states(unsigned states) {
  if (states < 2 || states > kMaxStates)
    throw ArgumentError(fmt::format("a light has 2 to {} states, not {}", kMaxStates, states));
}

void check_count(std::uint64_t count, std::string_view things) {
  if (count > kMaxLights)
    throw LimitError(fmt::format("a rule may have at most {} {}, not {}", kMaxLights, things, count));
}

void check_shape(const Shape& shape) {
  if (const auto* pattern = std::get_if<Pattern>(&shape))
    if (*pattern < Pattern::plus || *pattern > Pattern::lines) throw ArgumentError("there is no such pattern");
  const auto* stencil = std::get_if<Stencil>(&shape);
  if (stencil == nullptr) return;
  if (stencil->rows() % 2 == 0 || stencil->columns() % 2 == 0)
    throw ArgumentError(fmt::format("a pattern needs odd sides, so that it has a centre, but this one is {}x{}",
                                    stencil->rows(), stencil->columns()));
  check_count(stencil->values().size(), "cells in its pattern");
}

std::vector<Change> changes_on_grid(const GridRule& rule, std::size_t button) {
  const auto [rows, columns] = rule.size;
  const Cell press{button / columns, button % columns};
  std::vector<Change> changes;
  if (general::is_hole(rule, press)) return changes;
  if (std::holds_alternative<Hexagons>(rule.shape)) {
    std::array<std::size_t, 7> room{};
    for (const std::size_t light : general::hexagons_round(rule, press, room)) changes.push_back({light});
    return changes;
  }
  for (const general::Offset& offset : general::footprint_of(rule)) {
    const Cell cell{general::moved(press.row, offset.rows, rows, rule.torus),
                    general::moved(press.column, offset.columns, columns, rule.torus)};
    if (rule.size.contains(cell) && !general::is_hole(rule, cell))
      changes.push_back({cell.row * columns + cell.column, offset.steps});
  }
  std::ranges::sort(changes, {}, &Change::light);
  return changes;
}

std::vector<Change> changes_of_button(std::vector<std::size_t> lights, unsigned states) {
  std::ranges::sort(lights);
  std::vector<Change> changes;
  for (const std::size_t light : lights) {
    if (changes.empty() || changes.back().light != light) changes.push_back({light, 0});
    if (++changes.back().steps == states) changes.pop_back();
  }
  return changes;
}

}  // namespace

System::System(GridRule rule) {
  check_size(rule.size);
  check_states(rule.states);
  const std::uint64_t area = std::uint64_t{rule.size.rows} * rule.size.columns;
  if (rule.states > 2) check_count(area, "cells");
  check_shape(rule.shape);
  if (rule.holes.size() != Size{} && rule.holes.size() != rule.size)
    throw ArgumentError("the grid of holes must be as large as the board");
  if (const auto* hexagons = std::get_if<Hexagons>(&rule.shape)) general::check_hexagons(rule, *hexagons);
  std::optional<Rules> rules;
  if (const auto distance = general::diamond_distance(rule.shape);
      distance && rule.states == 2 && rule.holes.count() == 0)
    rules = Rules{*distance, rule.torus};
  const std::size_t cells = saturated_size(area);
  const unsigned states = rule.states;
  state_ = std::make_shared<State>(State{std::move(rule), cells, cells, states, rules});
}

System::System(ButtonRule rule) {
  const std::size_t lights = rule.lights;
  const std::size_t buttons = rule.buttons.size();
  const unsigned states = rule.states;
  if (lights == 0) throw ArgumentError("a flip puzzle needs at least one light");
  check_count(lights, "lights");
  check_count(buttons, "buttons");
  check_states(states);
  for (std::size_t button = 0; button < buttons; ++button)
    for (const std::size_t light : rule.buttons[button])
      if (light >= lights)
        throw ArgumentError(
            fmt::format("button {} lists light {}, but the lights are 0 to {}", button, light, lights - 1));
  state_ = std::make_shared<State>(State{std::move(rule), lights, buttons, states});
}

const GridRule* System::grid_rule() const noexcept { return std::get_if<GridRule>(&state_->rule); }
const ButtonRule* System::button_rule() const noexcept { return std::get_if<ButtonRule>(&state_->rule); }
std::size_t System::lights() const noexcept { return state_->lights; }
std::size_t System::buttons() const noexcept { return state_->buttons; }
unsigned System::states() const noexcept { return state_->states; }
std::optional<Rules> System::as_rules() const noexcept { return state_->rules; }

std::vector<Change> System::changes(std::size_t button) const {
  if (button >= buttons()) throw ArgumentError(fmt::format("there is no button {} among {}", button, buttons()));
  if (const GridRule* rule = grid_rule()) return changes_on_grid(*rule, button);
  return changes_of_button(button_rule()->buttons[button], states());
}

}  // namespace gridsmith::flip
