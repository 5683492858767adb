#include "flip/read.hpp"

#include <utility>

#include "flip/formats/game_maker.hpp"
#include "flip/options.hpp"
#include "io/pbm.hpp"

namespace gridsmith::flip {
namespace {

io::Layout layout_of(const Input& input, const Settings& settings, bool many) {
  io::Layout layout = input.layout;
  const bool names_game = settings.has(kGameOption) || settings.has(kGraphOption);
  const bool has_shape = settings.has(kDistanceOption) || settings.has(kPatternOption) || names_game;
  layout.size = settings.get(kSizeOption);
  layout.many = many;
  layout.distance_is_usual = !has_shape && is_lights_out(settings);
  layout.lacks_parameters = !has_shape && !is_lights_out(settings);
  layout.rule_is_not_contest = settings.has(kStatesOption) || settings.has(kPatternOption) || names_game;
  layout.names_game = names_game;
  return layout;
}

/// Calls `take_game` with each game that brings its own rule, and `take_lights` with the lights of any other board.
template <typename TakeGame, typename TakeLights>
void read_boards(const Input& input, const Settings& settings, bool many, TakeGame take_game, TakeLights take_lights) {
  const GameMaker maker(settings, input.note);
  if (settings.has(kLightsMember)) return take_game(maker.make_stated());
  const bool has_target = settings.has(kTargetOption) || settings.has(kTargetFileOption);
  if (!maker.graphs().empty() && has_target && input.file.path == "-" && input.file.text == "") {
    const Setup setup = maker.setup_by_size();
    return take_game(Game{setup, ValueGrid(setup.light_layout(), setup.system.states())});
  }
  if (maker.settings().is_on(kHexOption)) {
    for (HexLights& hexagons : read_hexagons(io::Document::read(input.file), maker.style(), many))
      take_game(maker.make(std::move(hexagons)));
    return;
  }
  io::Source source(input.file);
  if (input.layout.format == io::Format::pbm) {
    if (settings.has(kSymbolsOption) || settings.has(kHoleOption))
      throw io::UsageError("a bitmap has no characters for " + io::option(kSymbolsOption.name) + " or " +
                           io::option(kHoleOption.name));
    ValueGrid cells = io::read_pbm_board(source, kMaxSide, input.listener());
    if (const unsigned states = maker.style().state_count(); states != 2)
      cells = ValueGrid::from_values(cells.size(), states, cells.values());
    return take_game(maker.make(io::Lights{std::move(cells)}));
  }
  io::LightsReader reader(source, layout_of(input, settings, many), maker.style(), kMaxSide, input.listener());
  while (std::optional<io::Lights> lights = reader.next()) take_lights(maker, std::move(*lights), reader);
}

}  // namespace

Game read_game(const Input& input, const Settings& settings) {
  std::optional<Game> game;
  read_boards(
      input, settings, false, [&](Game read) { game = std::move(read); },
      [&](const GameMaker& maker, io::Lights lights, io::LightsReader& /*reader*/) {
        game = maker.make(std::move(lights));
      });
  return std::move(game).value();
}

void read_games(const Input& input, const Settings& settings, std::vector<Series>& games) {
  read_boards(
      input, settings, true, [&](const Game& game) { append_game(game, games); },
      [&](const GameMaker& maker, const io::Lights& lights, io::LightsReader& reader) {
        maker.append(lights, games);
        if (lights.holes.rows() == 0) reader.append_repeats(games.back().boards);
      });
}

}  // namespace gridsmith::flip
