#include "flip/formats/game_maker.hpp"

#include <cmath>
#include <string>
#include <utility>

#include "flip/options.hpp"
#include "flip/puzzle.hpp"

namespace gridsmith::flip {
namespace {

std::string sides_of(Size size) { return std::to_string(size.rows) + "x" + std::to_string(size.columns); }

io::LightStyle style_of(const Settings& settings) {
  io::LightStyle style{.symbols = settings.get(kSymbolsOption), .hole = settings.get(kHoleOption)};
  if (const std::optional<std::uint64_t> states = settings.get(kStatesOption))
    style.states = static_cast<unsigned>(*states);
  return style;
}

bool has_rows(const io::Value& lights) {
  return lights.size() != 0 && (lights[0].is_list() || lights[0].string() != nullptr);
}

/// One row of as many lights as `size` has becomes that board, by rows. Other lights stay as they are.
io::Lights shaped(io::Lights lights, Size size, unsigned states) {
  if (size.rows == 1 || lights.cells.size() != Size{1, size.area()}) return lights;
  io::Lights board{ValueGrid::from_values(size, states, lights.cells.values())};
  if (lights.holes.rows() != 0) board.holes = BitGrid(size);
  for (const Cell hole : lights.holes.cells())
    board.holes.set({hole.column / size.columns, hole.column % size.columns});
  return board;
}

void refuse_flat_square(Size size) {
  const auto side = static_cast<std::size_t>(std::lround(std::sqrt(size.columns)));
  if (size.rows != 1 || side < 3 || side * side != size.columns) return;
  throw io::UsageError("these " + std::to_string(size.columns) + " lights may be one row or a square; give " +
                       io::option(kSizeOption.name, sides_of(size)) + " or " +
                       io::option(kSizeOption.name, std::to_string(side)));
}

bool is_same_shape(const Shape& first, const Shape& second) {
  if (first.index() != second.index()) return false;
  if (const auto* diamond = std::get_if<Diamond>(&first))
    return diamond->distance == std::get<Diamond>(second).distance;
  if (const auto* pattern = std::get_if<Pattern>(&first)) return *pattern == std::get<Pattern>(second);
  return std::get<Stencil>(first) == std::get<Stencil>(second);
}

bool is_same_rule(const GridRule& first, const GridRule& second) {
  return first.size == second.size && is_same_shape(first.shape, second.shape) && first.torus == second.torus &&
         first.holes == second.holes;
}

bool is_same_target(const Target& first, const Target& second) {
  if (first.index() != second.index()) return false;
  if (const All* all = std::get_if<All>(&first)) return all->value == std::get<All>(second).value;
  const Values* values = std::get_if<Values>(&first);
  return values == nullptr || *values == std::get<Values>(second);
}

bool is_same_setup(const Setup& first, const Setup& second) {
  const System& one = first.system;
  const System& other = second.system;
  if (one.states() != other.states() || one.lights() != other.lights() || first.grid != second.grid) return false;
  if ((one.grid_rule() == nullptr) != (other.grid_rule() == nullptr) || !is_same_target(first.target, second.target))
    return false;
  return one.grid_rule() != nullptr ? is_same_rule(*one.grid_rule(), *other.grid_rule())
                                    : one.button_rule()->buttons == other.button_rule()->buttons;
}

void add_board(const ValueGrid& lights, Series& series) {
  const Values values = lights.values();
  series.boards.insert(series.boards.end(), values.begin(), values.end());
}

}  // namespace

GameMaker::GameMaker(const Settings& settings, const io::NoteSink& note)
    : settings_(settings),
      style_(style_of(settings)),
      states_(style_.state_count()),
      shape_(settings.get(kPatternOption)),
      torus_(settings.is_on(kTorusOption)),
      size_(settings.get(kSizeOption)) {
  if (const std::optional<std::uint64_t> distance = settings.get(kDistanceOption)) shape_ = Diamond{*distance};
  if (const std::optional<std::string> path = settings.get(kTargetFileOption)) {
    const io::InputFile file{*path};
    io::Source source(file);
    target_grid_ = io::read_state_grid(source, style_, size_, kMaxSide, {note});
  } else if (const std::optional<Given> given = settings.get(kTargetOption)) {
    const Given target = given->word() == "[" ? *given : given->with_list_parsed();
    if (target.value.is_list()) {
      target_grid_ = read_lights(target, style_);
    } else {
      uniform_target_ = read_uniform_target(target, style_);
    }
  }
}

Game GameMaker::make(io::Lights lights, bool is_flat) const {
  if (size_) {
    lights = shaped(std::move(lights), *size_, states_);
    if (lights.cells.size() != *size_)
      settings_.reject(kSizeOption.name, "the size of the board, " + sides_of(lights.cells.size()));
  }
  if (settings_.has(kButtonsMember) || settings_.has(kMatrixMember)) return make_button_game(lights, is_flat && !size_);
  if (is_flat && !size_) refuse_flat_square(lights.cells.size());
  Setup setup = setup_for(rule_for(lights.cells.size(), std::move(lights.holes), lights.distance));
  return {std::move(setup), std::move(lights.cells)};
}

Game GameMaker::make_stated() const {
  const Given lights = settings_.get(kLightsMember).value();
  return make(read_lights(lights, style_), !has_rows(lights.value));
}

void GameMaker::append(const io::Lights& lights, std::vector<Series>& games) const {
  if (size_ && lights.cells.size() != *size_) return append_game(make(lights), games);
  GridRule rule = rule_for(lights.cells.size(), lights.holes, lights.distance);
  if (games.empty() || !is_same_rule(*games.back().setup.system.grid_rule(), rule))
    games.push_back({setup_for(std::move(rule)), {}});
  add_board(lights.cells, games.back());
}

GridRule GameMaker::rule_for(Size size, BitGrid holes, std::optional<std::uint64_t> header_distance) const {
  if (!shape_ && !header_distance && !is_lights_out(settings_))
    throw io::UsageError("only the contest format states D, so give " + io::option(kDistanceOption.name, "D") + " or " +
                         io::option(kPatternOption.name) + "; Lights Out is " + io::option(kDistanceOption.name, "1"));
  return {size, shape_.value_or(Diamond{header_distance.value_or(1)}), torus_, std::move(holes), states_};
}

Setup GameMaker::setup_for(GridRule rule) const {
  const Size size = rule.size;
  Setup setup{System(std::move(rule)), All{}, size};
  setup.target = target_for(setup);
  return setup;
}

Game GameMaker::make_button_game(const io::Lights& lights, bool is_flat) const {
  const Size size = lights.cells.size();
  const std::optional<Given> matrix = settings_.get(kMatrixMember);
  const Given buttons = matrix ? *matrix : *settings_.get(kButtonsMember);
  if (lights.holes.rows() != 0) buttons.fail("a game with " + buttons.label + " has no holes; leave those lights out");
  ButtonRule rule = matrix ? read_matrix(buttons, size, states_) : read_buttons(buttons, size.area(), states_);
  const bool buttons_are_cells = !is_flat && rule.buttons.size() == rule.lights;
  Setup setup{System(std::move(rule)), All{}, buttons_are_cells ? std::optional(size) : std::nullopt};
  setup.target = target_for(setup);
  ValueGrid cells = setup.on_lights(lights.cells.values());
  return {std::move(setup), std::move(cells)};
}

Target GameMaker::target_for(const Setup& setup) const {
  if (!target_grid_) return uniform_target_;
  const Given& given = *settings_.find(settings_.has(kTargetOption) ? kTargetOption.name : kTargetFileOption.name);
  io::Lights goals = shaped(*target_grid_, setup.light_layout(), states_);
  const Size size = goals.cells.size();
  if (setup.grid ? size != *setup.grid : size.area() != setup.system.lights())
    given.fail("the target is " + sides_of(size) + ", but the board is " + sides_of(setup.light_layout()));
  for (const Cell cell : goals.holes.cells())
    if (!setup.is_hole(cell))
      given.fail("the target has a hole in row " + std::to_string(cell.row + given.origin) + ", column " +
                 std::to_string(cell.column + given.origin) + ", where the board has a light");
  goals.cells.clear(setup.holes());
  return std::move(goals.cells).values();
}

void append_game(const Game& game, std::vector<Series>& games) {
  if (games.empty() || !is_same_setup(games.back().setup, game.setup)) games.push_back({game.setup, {}});
  add_board(game.lights, games.back());
}

bool is_lights_out(const Settings& settings) {
  const Given* name = settings.find(kPuzzleMember.name);
  return name != nullptr && name->word() == kPuzzle.alias;
}

}  // namespace gridsmith::flip
