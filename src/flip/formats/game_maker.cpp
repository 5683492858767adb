#include "flip/formats/game_maker.hpp"

#include <cmath>
#include <numeric>
#include <string>
#include <utility>

#include "flip/formats/graph_text.hpp"
#include "flip/games/naming.hpp"
#include "flip/options.hpp"
#include "flip/puzzle.hpp"
#include "io/text.hpp"

namespace gridsmith::flip {
namespace {

std::string sides_of(Size size) { return std::to_string(size.rows) + "x" + std::to_string(size.columns); }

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

bool is_same_rule(const GridRule& first, const GridRule& second) {
  return first.size == second.size && first.shape == second.shape && first.torus == second.torus &&
         first.holes == second.holes;
}

/// The side of the regular hexagon that has this many cells, if one has.
std::optional<std::size_t> side_of_hexagon(std::size_t cells) {
  const auto side = static_cast<std::size_t>(std::sqrt(static_cast<double>(cells) / 3)) + 1;
  return 3 * side * (side - 1) + 1 == cells ? std::optional(side) : std::nullopt;
}

/// One row of as many lights as `rows` have is spread over them. Other lights stay as they are.
HexLights shaped(HexLights board, const Hexagons& rows, unsigned states) {
  const std::size_t count = std::accumulate(rows.row_lengths.begin(), rows.row_lengths.end(), std::size_t{0});
  if (board.rows.row_lengths != std::vector{count}) return board;
  Values cells = board.lights.cells.values();
  for (const Cell hole : board.lights.holes.cells()) cells[hole.column] = io::kHole;
  return fill_hexagons(rows, cells, states);
}

void add_board(const ValueGrid& lights, Series& series) {
  const Values values = lights.values();
  series.boards.insert(series.boards.end(), values.begin(), values.end());
}

}  // namespace

GameMaker::GameMaker(const Settings& settings, const io::NoteSink& note)
    : settings_(with_game(settings)),
      game_(named_game(settings)),
      style_(style_of(settings_)),
      states_(style_.state_count()),
      shape_(settings_.get(kPatternOption)),
      torus_(settings_.is_on(kTorusOption)),
      size_(settings_.get(kSizeOption)) {
  if (settings_.is_on(kCountersOption))
    settings_.find(kCountersOption.name)->fail("counters can only be solved and checked");
  const bool is_hex = settings_.is_on(kHexOption);
  if (is_hex && size_ && size_->rows != size_->columns)
    settings_.reject(kSizeOption.name, "one number, the hexagon's side");
  const auto take_hex_target = [&](HexLights target) {
    target_grid_ = std::move(target.lights);
    target_rows_ = std::move(target.rows);
  };
  if (const std::optional<std::uint64_t> distance = settings_.get(kDistanceOption)) shape_ = Diamond{*distance};
  if (const std::optional<std::string> path = settings_.get(kTargetFileOption); path && is_hex) {
    take_hex_target(std::move(read_hexagons(io::Document::read({*path}), style_, false).front()));
  } else if (path) {
    const io::InputFile file{*path};
    io::Source source(file);
    target_grid_ = io::read_state_grid(source, style_, size_, kMaxSide, {note});
  } else if (const std::optional<Given> given = settings_.get(kTargetOption)) {
    const Given target = given->word() == "[" ? *given : given->with_list_parsed();
    if (target.value.is_list() && is_hex) {
      take_hex_target(read_hex_lights(target, style_));
    } else if (target.value.is_list()) {
      target_grid_ = read_lights(target, style_);
    } else {
      uniform_target_ = read_uniform_target(target, style_);
    }
  }
  if (const std::optional<Given> graphs = settings_.get(kGraphOption))
    read_graphs(*graphs, [&, steps_itself = steps_own_node(settings_)](const Graph& graph) {
      graphs_.push_back({.system = System(buttons_of(graph, steps_itself, states_)), .first_node = graph.first_number});
      complete(graphs_.back());
    });
}

Setup GameMaker::setup_by_size() const {
  if (graphs_.size() > 1)
    throw io::UsageError("there are " + std::to_string(graphs_.size()) + " graphs" +
                         io::advice("; " + io::option(kManyOption.name) + " answers for each, where no board is read"));
  if (!graphs_.empty()) return graphs_.front();
  if (settings_.is_on(kHexOption))
    return make(fill_hexagons(size_ ? hexagon_of_side(size_->rows) : std::get<Hexagons>(game_->shape.value()), {},
                              states_))
        .setup;
  if (game_ == nullptr) return setup_for(rule_for(size_.value(), {}, {}));
  return make(io::Lights{ValueGrid(size_.value_or(game_->size), states_)}).setup;
}

Game GameMaker::make(HexLights hexagons) const {
  const bool has_fixed_size = game_ != nullptr && !game_->choices.size;
  const std::vector<std::size_t>& lengths = hexagons.rows.row_lengths;
  const std::optional<std::size_t> flat_side = lengths.size() == 1 ? side_of_hexagon(lengths[0]) : std::nullopt;
  if (size_ || has_fixed_size) {
    const Hexagons wanted = has_fixed_size ? std::get<Hexagons>(game_->shape.value()) : hexagon_of_side(size_->rows);
    hexagons = shaped(std::move(hexagons), wanted, states_);
    const Given& given = *settings_.find(has_fixed_size ? kGameOption.name : kSizeOption.name);
    if (hexagons.rows != wanted || (size_ && size_->rows != wanted.row_lengths[0]))
      given.fail(given.label + " needs the hexagon of side " + std::to_string(wanted.row_lengths[0]) +
                 ", and this board is another");
  } else if (flat_side > 1U) {
    throw io::UsageError("these " + std::to_string(lengths[0]) + " lights may be one row or a hexagon; give " +
                         io::option(kSizeOption.name, std::to_string(*flat_side)) + ", or put a hole at the row's end");
  }
  ValueGrid& cells = hexagons.lights.cells;
  Setup setup = setup_for({cells.size(), std::move(hexagons.rows), false, std::move(hexagons.lights.holes), states_});
  return {std::move(setup), std::move(cells)};
}

Game GameMaker::make(io::Lights lights, bool is_flat) const {
  if (!graphs_.empty()) return make_graph_game(lights);
  if (game_ != nullptr && game_->toy == make_cube) lights = off_cube_net(std::move(lights));
  if (size_) {
    lights = shaped(std::move(lights), *size_, states_);
    if (lights.cells.size() != *size_)
      settings_.reject(kSizeOption.name, "the size of the board, " + sides_of(lights.cells.size()));
    is_flat = false;
  }
  if (game_ != nullptr) {
    const Size size = size_in_game(*game_, lights.cells.size(), settings_);
    if (lights.holes.count() != 0)
      settings_.find(kGameOption.name)->fail(std::string(game_->title) + " has no holes, and this board has");
    lights = shaped(std::move(lights), size, states_);
    if (!game_->buttons_on_cells) is_flat = true;
  }
  if (settings_.has(kButtonsMember) || settings_.has(kMatrixMember)) return make_button_game(lights, is_flat);
  if (is_flat && game_ == nullptr) refuse_flat_square(lights.cells.size());
  Setup setup = setup_for(rule_for(lights.cells.size(), std::move(lights.holes), lights.distance));
  return {std::move(setup), std::move(lights.cells)};
}

Game GameMaker::make_target() const {
  return settings_.is_on(kHexOption) ? make(HexLights{target_grid_.value(), target_rows_}) : make(target_grid_.value());
}

Game GameMaker::make_stated() const {
  const Given lights = settings_.get(kLightsMember).value();
  if (settings_.is_on(kHexOption)) return make(read_hex_lights(lights, style_));
  return make(read_lights(lights, style_), !has_rows(lights.value));
}

void GameMaker::append(const io::Lights& lights, std::vector<Series>& games) const {
  if (game_ != nullptr || !graphs_.empty() || (size_ && lights.cells.size() != *size_))
    return append_game(make(lights), games);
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
  complete(setup);
  return setup;
}

Game GameMaker::make_button_game(const io::Lights& lights, bool is_flat) const {
  const Size size = lights.cells.size();
  const Given& buttons = *settings_.find(settings_.has(kMatrixMember) ? kMatrixMember.name : kButtonsMember.name);
  if (lights.holes.rows() != 0) buttons.fail("a game with " + buttons.label + " has no holes; leave those lights out");
  ButtonRule rule = read_button_rule(settings_, size, states_);
  const bool buttons_are_cells = !is_flat && rule.buttons.size() == rule.lights;
  Setup setup{System(std::move(rule)), All{}, buttons_are_cells ? std::optional(size) : std::nullopt};
  complete(setup);
  ValueGrid cells = setup.on_lights(lights.cells.values());
  return {std::move(setup), std::move(cells)};
}

Game GameMaker::make_graph_game(const io::Lights& lights) const {
  Setup setup = setup_by_size();
  const std::size_t count = lights.cells.size().area() - lights.holes.count();
  if (count != setup.system.lights() || lights.holes.count() != 0)
    throw io::UsageError("the graph has " + io::count_of(setup.system.lights(), "node") +
                         ", and needs a light for each and no hole, but the board has " + io::count_of(count, "light"));
  ValueGrid cells = setup.on_lights(lights.cells.values());
  return {std::move(setup), std::move(cells)};
}

void GameMaker::complete(Setup& setup) const {
  setup.target = target_for(setup);
  setup.game = game_;
  // Plain numbers need no symbols, but a game that shows its states otherwise is still drawn so.
  setup.symbols = style_.symbols == digits_below(states_) ? symbols_of(game_, states_) : style_.symbol_list();
}

Target GameMaker::target_for(const Setup& setup) const {
  if (!target_grid_) return uniform_target_;
  const Given& given = *settings_.find(settings_.has(kTargetOption) ? kTargetOption.name : kTargetFileOption.name);
  io::Lights goals = shaped(*target_grid_, setup.light_layout(), states_);
  if (game_ != nullptr && game_->toy == make_cube) goals = off_cube_net(std::move(goals));
  if (const Hexagons* rows = setup.hexagons()) {
    HexLights hexagons = shaped(HexLights{*target_grid_, target_rows_}, *rows, states_);
    if (hexagons.rows != *rows) given.fail("the target's rows are not as long as the board's");
    goals = std::move(hexagons.lights);
  }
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

bool is_same_setup(const Setup& first, const Setup& second) {
  const System& one = first.system;
  const System& other = second.system;
  if (one.states() != other.states() || one.lights() != other.lights() || first.grid != second.grid) return false;
  if ((one.grid_rule() == nullptr) != (other.grid_rule() == nullptr) || first.target != second.target) return false;
  return one.grid_rule() != nullptr ? is_same_rule(*one.grid_rule(), *other.grid_rule())
                                    : one.button_rule()->buttons == other.button_rule()->buttons;
}

void append_game(const Game& game, std::vector<Series>& games) {
  if (games.empty() || !is_same_setup(games.back().setup, game.setup)) games.push_back({game.setup, {}});
  add_board(game.lights, games.back());
}

bool steps_own_node(const Settings& settings) {
  const Shape pattern = settings.get(kPatternOption).value_or(Pattern::plus);
  if (pattern != Shape(Pattern::plus) && pattern != Shape(Pattern::neighbours))
    settings.reject(kPatternOption.name, "plus or neighbours, on a graph");
  return pattern == Shape(Pattern::plus);
}

bool is_lights_out(const Settings& settings) {
  const Given* name = settings.find(kPuzzleMember.name);
  return name != nullptr && name->word() == kPuzzle.alias;
}

}  // namespace gridsmith::flip
