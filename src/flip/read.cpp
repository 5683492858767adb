#include "flip/read.hpp"

#include <utility>

#include "flip/calls.hpp"
#include "flip/formats/game_maker.hpp"
#include "flip/formats/game_text.hpp"
#include "flip/games/naming.hpp"
#include "flip/options.hpp"
#include "io/pbm.hpp"

namespace gridsmith::flip {
namespace {

using Kind = Question::Kind;

/// The problems of a format that brings its own rule; none for any other statement.
std::vector<Settings> rules_in(const StatedProblem& statement) {
  const auto& [settings, input] = statement;
  const bool many = settings.is_on(kManyOption);
  if (input.layout.format == io::Format::tatham) return read_tatham_games(input.file, many);
  if (input.layout.format == io::Format::machines)
    return read_machine_lines(input.file, settings.is_on(kCountersOption), many);
  return {};
}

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
    return take_game(Game{setup, setup.all_at(0)});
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

/// Reads boards that follow one another, and adds them to `games`.
void read_games(const Input& input, const Settings& settings, std::vector<Series>& games) {
  read_boards(
      input, settings, true, [&](const Game& game) { append_game(game, games); },
      [&](const GameMaker& maker, const io::Lights& lights, io::LightsReader& reader) {
        maker.append(lights, games);
        if (lights.holes.rows() == 0) reader.append_repeats(games.back().boards);
      });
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

Kind kind_of(const Settings& settings) {
  if (settings.is_on(kNullityOption)) return Kind::nullity;
  if (settings.is_on(kQuietPatternsOption)) return Kind::quiet_patterns;
  if (settings.is_on(kAllOption)) return Kind::all;
  return settings.is_on(kCountOption) ? Kind::count : Kind::presses;
}

bool needs_board(const Settings& settings) {
  const bool needs_lights = Question{kind_of(settings)}.needs_lights() && !settings.is_on(kAllOnOption);
  if (settings.has(kGraphOption)) return needs_lights || settings.has(kLightsMember);
  settings.forbid_together(kAllOnOption.name, kManyOption.name);
  const KnownGame* game = named_game(settings);
  const bool has_size = settings.has(kSizeOption) || game != nullptr;
  if (settings.has(kAllOnOption) && !has_size)
    throw io::UsageError(io::option(kAllOnOption.name) + " needs " + io::option(kSizeOption.name));
  if (settings.has(kLightsMember) || settings.has(kManyOption)) return true;
  if (settings.is_on(kAllOnOption)) return false;
  const bool has_whole_rule =
      settings.has(kSizeOption) || (game != nullptr && !game->choices.size && !game->choices.buttons);
  return needs_lights || !has_whole_rule;
}

std::vector<StatedProblem> statements_of(const Request& request) {
  std::vector<StatedProblem> statements = read_statements(kCalls, request);
  const std::vector<Settings> rules = rules_in(statements.front());
  if (rules.empty()) return statements;

  std::vector<StatedProblem> completed;
  for (const Settings& rule : rules) {
    completed.push_back({statements.front().settings, {.file = {}, .note = request.note}});
    completed.back().settings.complete_from(rule, {});
  }
  completed.front().settings.refuse_conflicts(kOptions);
  return completed;
}

bool has_counters(std::span<const StatedProblem> statements) {
  return statements.front().settings.is_on(kCountersOption);
}

Setup setup_of(const StatedProblem& statement) {
  return statement.settings.quoting_values(
      [&] { return GameMaker(statement.settings, statement.input.note).setup_by_size(); });
}

Game game_of(const Request& request, const StatedProblem& statement) {
  if (needs_board(request.settings))
    return statement.settings.quoting_values([&] { return read_game(statement.input, statement.settings); });
  const Setup setup = setup_of(statement);
  if (setup.system.states() > 2) setup.engine().require_room();  // Before the lights take a byte each.
  return {setup, setup.all_at(1)};
}

std::vector<Series> series_of(const Request& request, std::span<const StatedProblem> statements) {
  std::vector<Series> games;
  if (!needs_board(request.settings)) {
    const GameMaker maker(request.settings, request.note);
    for (const Setup& setup : maker.graphs()) games.push_back({setup, Values(setup.system.lights(), 1)});
    return games;
  }
  for (const StatedProblem& statement : statements)
    statement.settings.quoting_values([&] { read_games(statement.input, statement.settings, games); });
  return games;
}

std::vector<Game> games_of(const Request& request, std::span<const StatedProblem> statements) {
  std::vector<Game> games;
  if (!request.settings.is_on(kManyOption)) {
    games.push_back(game_of(request, statements.front()));
    return games;
  }
  for (const Series& series : series_of(request, statements))
    for (std::size_t index = 0; index < series.size(); ++index) games.push_back({series.setup, series.board(index)});
  return games;
}

}  // namespace gridsmith::flip
