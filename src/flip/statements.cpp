#include "flip/statements.hpp"

#include <utility>

#include "flip/calls.hpp"
#include "flip/formats/game_maker.hpp"
#include "flip/formats/machine_lines.hpp"
#include "flip/formats/tatham.hpp"
#include "flip/games/naming.hpp"
#include "flip/options.hpp"
#include "flip/read.hpp"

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

}  // namespace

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
  Setup setup = setup_of(statement);
  if (setup.system.states() > 2) setup.engine().require_room();  // Before the lights take a byte each.
  ValueGrid lights(setup.light_layout(), setup.system.states(), 1);
  lights.clear(setup.holes());
  return {std::move(setup), std::move(lights)};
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
