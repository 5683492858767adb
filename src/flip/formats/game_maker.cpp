#include "flip/formats/game_maker.hpp"

#include <string>
#include <utility>

#include "io/errors.hpp"

namespace gridsmith::flip {
namespace {

std::string sides_of(Size size) { return std::to_string(size.rows) + "x" + std::to_string(size.columns); }

Size size_of(const io::Lights& lights) {
  return std::visit([](const auto& cells) { return cells.size(); }, lights.cells);
}

/// Marks the holes in `rule`, and gives them the value 0.
Values take_values(const io::Lights& lights, GridRule& rule) {
  if (const BitGrid* bits = std::get_if<BitGrid>(&lights.cells)) return unpacked(*bits);
  const auto cells = std::get<Grid<std::uint8_t>>(lights.cells).values();
  Values values(cells.begin(), cells.end());
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (values[index] != io::kHole) continue;
    if (rule.holes.rows() == 0) rule.holes = BitGrid(rule.size);
    rule.holes.set({index / rule.size.columns, index % rule.size.columns});
    values[index] = 0;
  }
  return values;
}

/// For two rules under the same options, where only the boards and their headers can differ.
bool is_same_board_rule(const GridRule& first, const GridRule& second) {
  const Diamond* diamond = std::get_if<Diamond>(&first.shape);
  const Diamond* other = std::get_if<Diamond>(&second.shape);
  const bool same_shape = diamond != nullptr && other != nullptr ? diamond->distance == other->distance
                                                                 : first.shape.index() == second.shape.index();
  return same_shape && first.size == second.size && first.holes == second.holes;
}

bool is_same_target(const Target& first, const Target& second) {
  if (first.index() != second.index()) return false;
  if (const All* all = std::get_if<All>(&first)) return all->value == std::get<All>(second).value;
  const Values* values = std::get_if<Values>(&first);
  return values == nullptr || *values == std::get<Values>(second);
}

bool has_same_buttons(const Setup& first, const Setup& second) {
  const ButtonRule& rule = *first.system.button_rule();
  const ButtonRule& other = *second.system.button_rule();
  return rule.lights == other.lights && rule.states == other.states && rule.buttons == other.buttons &&
         first.grid == second.grid && is_same_target(first.target, second.target);
}

void add_board(const Values& lights, Series& series) {
  series.boards.insert(series.boards.end(), lights.begin(), lights.end());
}

}  // namespace

GameMaker::GameMaker(const ReadOptions& given, const io::NoteSink& note)
    : given_(given), states_(given.style.state_count()) {
  if (!given.target_file) return;
  io::Source source(*given.target_file);
  target_grid_ = io::read_state_grid(source, given.style, kMaxSide, {note});
}

GridRule GameMaker::rule_for(Size size, std::optional<std::uint64_t> stated) const {
  if (!given_.shape && !stated && !given_.usual_shape)
    throw io::UsageError("only the contest format states D, so give " + io::option("distance", "D") + " or " +
                         io::option("pattern") + "; Lights Out is " + io::option("distance", "1"));
  Shape shape = given_.shape ? *given_.shape : stated ? Shape(Diamond{*stated}) : *given_.usual_shape;
  return {size, std::move(shape), given_.torus, {}, states_};
}

AnyGame GameMaker::make(io::Lights lights) const {
  GridRule rule = rule_for(size_of(lights), lights.distance);
  BitGrid* bits = std::get_if<BitGrid>(&lights.cells);
  const Target target = given_.target.value_or(All{});
  const All* all = std::get_if<All>(&target);
  if (bits != nullptr && !target_grid_ && all != nullptr && all->value <= 1)
    if (const std::optional<Rules> rules = bit_rules_of(rule)) {
      const bool wants_lit = all->value == 1;
      if (wants_lit) bits->invert();
      return BitGame{{std::move(*bits), *rules}, wants_lit};
    }
  require_lights(rule.size);
  Values values = take_values(lights, rule);
  return Game{setup_for(std::move(rule)), std::move(values)};
}

Game GameMaker::make(ButtonGame game) const {
  if (given_.shape || given_.torus)
    throw io::UsageError("this game lists what each press changes, so it takes no " + io::option("distance") + ", " +
                         io::option("pattern") + " or " + io::option("torus"));
  if (given_.style.states) game.rule.states = states_;
  Setup setup{System(std::move(game.rule)), std::move(game.target), game.grid};
  setup.target = target_for(setup);
  return {std::move(setup), std::move(game.lights)};
}

void GameMaker::append(const io::Lights& lights, std::vector<Series>& games) const {
  GridRule rule = rule_for(size_of(lights), lights.distance);
  require_lights(rule.size);
  const Values values = take_values(lights, rule);
  if (games.empty() || !is_same_board_rule(*games.back().setup.system.grid_rule(), rule))
    games.push_back({setup_for(std::move(rule)), {}});
  add_board(values, games.back());
}

void GameMaker::append(ButtonGame game, std::vector<Series>& games) const {
  auto [setup, lights] = make(std::move(game));
  if (games.empty() || !has_same_buttons(games.back().setup, setup)) games.push_back({std::move(setup), {}});
  add_board(lights, games.back());
}

Setup GameMaker::setup_for(GridRule rule) const {
  const Size size = rule.size;
  Setup setup{System(std::move(rule)), All{}, size};
  setup.target = target_for(setup);
  return setup;
}

Target GameMaker::target_for(const Setup& setup) const {
  if (!target_grid_) {
    Target target = given_.target.value_or(setup.target);
    require_target(target, setup.system.states());
    return target;
  }
  const Size size = target_grid_->size();
  const bool fits = setup.grid ? size == *setup.grid : size.area() == setup.system.lights();
  if (!fits)
    throw ArgumentError("the target is " + sides_of(size) + ", but the board is " + sides_of(setup.light_layout()));
  Values values(target_grid_->values().begin(), target_grid_->values().end());
  for (std::size_t index = 0; index < values.size(); ++index) {
    const Cell cell{index / size.columns, index % size.columns};
    if (setup.is_hole(cell)) values[index] = 0;
    if (values[index] == io::kHole)
      throw ArgumentError("the target has a hole in row " + std::to_string(cell.row + 1) + ", column " +
                          std::to_string(cell.column + 1) + ", where the board has a light");
  }
  return values;
}

void require_target(const Target& target, unsigned states) {
  if (const All* all = std::get_if<All>(&target); all != nullptr && all->value >= states)
    throw io::OptionError("target", "off, on, same or a state from 0 to " + std::to_string(states - 1));
}

std::optional<Rules> bit_rules_of(const GridRule& rule) {
  if (rule.states != 2 || rule.holes.rows() != 0) return std::nullopt;
  // These two go up to sizes that no System takes.
  if (const Diamond* diamond = std::get_if<Diamond>(&rule.shape)) return Rules{diamond->distance, rule.torus};
  if (const Pattern* pattern = std::get_if<Pattern>(&rule.shape); pattern != nullptr && *pattern == Pattern::plus)
    return Rules{1, rule.torus};
  return System(rule).as_rules();
}

}  // namespace gridsmith::flip
