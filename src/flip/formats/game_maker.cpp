#include "flip/formats/game_maker.hpp"

#include <string>
#include <utility>

#include "io/errors.hpp"

namespace gridsmith::flip {
namespace {

std::string sides_of(Size size) { return std::to_string(size.rows) + "x" + std::to_string(size.columns); }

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

void add_board(const ValueGrid& lights, Series& series) {
  const Values values = lights.values();
  series.boards.insert(series.boards.end(), values.begin(), values.end());
}

}  // namespace

GameMaker::GameMaker(const ReadOptions& given, const io::NoteSink& note)
    : given_(given), states_(given.style.state_count()) {
  if (!given.target_file) return;
  io::Source source(*given.target_file);
  target_grid_ = io::read_state_grid(source, given.style, kMaxSide, {note});
}

GridRule GameMaker::rule_for(Size size, BitGrid holes, std::optional<std::uint64_t> stated) const {
  if (!given_.shape && !stated && !given_.usual_shape)
    throw io::UsageError("only the contest format states D, so give " + io::option("distance", "D") + " or " +
                         io::option("pattern") + "; Lights Out is " + io::option("distance", "1"));
  Shape shape = given_.shape ? *given_.shape : stated ? Shape(Diamond{*stated}) : *given_.usual_shape;
  return {size, std::move(shape), given_.torus, std::move(holes), states_};
}

Game GameMaker::make(io::Lights lights) const {
  Setup setup = setup_for(rule_for(lights.cells.size(), std::move(lights.holes), lights.distance));
  return {std::move(setup), std::move(lights.cells)};
}

Game GameMaker::make(ButtonGame game) const {
  if (given_.shape || given_.torus)
    throw io::UsageError("this game lists what each press changes, so it takes no " + io::option("distance") + ", " +
                         io::option("pattern") + " or " + io::option("torus"));
  if (given_.style.states) game.rule.states = states_;
  Setup setup{System(std::move(game.rule)), std::move(game.target), game.grid};
  setup.target = target_for(setup);
  ValueGrid lights = setup.on_lights(game.lights);
  return {std::move(setup), std::move(lights)};
}

void GameMaker::append(const io::Lights& lights, std::vector<Series>& games) const {
  GridRule rule = rule_for(lights.cells.size(), lights.holes, lights.distance);
  if (games.empty() || !is_same_board_rule(*games.back().setup.system.grid_rule(), rule))
    games.push_back({setup_for(std::move(rule)), {}});
  add_board(lights.cells, games.back());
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
  const Size size = target_grid_->cells.size();
  const bool fits = setup.grid ? size == *setup.grid : size.area() == setup.system.lights();
  if (!fits)
    throw ArgumentError("the target is " + sides_of(size) + ", but the board is " + sides_of(setup.light_layout()));
  for (const Cell cell : target_grid_->holes.cells())
    if (!setup.is_hole(cell))
      throw ArgumentError("the target has a hole in row " + std::to_string(cell.row + 1) + ", column " +
                          std::to_string(cell.column + 1) + ", where the board has a light");
  ValueGrid goals = target_grid_->cells;
  goals.clear(setup.holes());
  return std::move(goals).values();
}

void require_target(const Target& target, unsigned states) {
  if (const All* all = std::get_if<All>(&target); all != nullptr && all->value >= states)
    throw io::OptionError("target", "off, on, same or a state from 0 to " + std::to_string(states - 1));
}

}  // namespace gridsmith::flip
