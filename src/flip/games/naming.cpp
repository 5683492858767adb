#include "flip/games/naming.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "flip/options.hpp"
#include "flip/output/game_writer.hpp"

namespace gridsmith::flip {
namespace {

bool has_own_buttons(const Settings& settings) { return settings.has(kButtonsMember) || settings.has(kMatrixMember); }

/// The first option that makes the rule another than the game's; empty if there is none.
std::string_view find_other_rule(const KnownGame& game, const Settings& settings, unsigned states) {
  const std::optional<Shape> pattern = settings.get(kPatternOption);
  const std::optional<std::uint64_t> distance = settings.get(kDistanceOption);
  if (pattern && pattern != game.shape) return kPatternOption.name;
  if (distance && (distance != 1U || game.shape != Shape(Pattern::plus))) return kDistanceOption.name;
  if (settings.is_on(kHexOption) && !game.is_hexagon()) return kHexOption.name;
  if (settings.is_on(kTorusOption) && !game.torus && !game.choices.torus) return kTorusOption.name;
  if (states != game.states && !game.choices.states)
    return settings.has(kStatesOption) ? kStatesOption.name : kSymbolsOption.name;
  if (!has_own_buttons(settings) || game.choices.buttons) return {};
  if (game.toy != nullptr && has_wiring(System(read_button_rule(settings, game.size, game.states)), game.toy().buttons))
    return {};
  return settings.has(kMatrixMember) ? kMatrixMember.name : kButtonsMember.name;
}

}  // namespace

const KnownGame* named_game(const Settings& settings) {
  const Given* given = settings.find(kGameOption.name);
  if (given == nullptr) return nullptr;
  if (const KnownGame* game = find_game(given->value.whole() ? given->value.json() : given->word())) return game;
  std::string names;
  for (const KnownGame& game : known_games()) names += (names.empty() ? "" : ", ") + std::string(game.name);
  given->reject("a known game (" + names + ")");
}

Settings with_game(Settings settings) {
  const KnownGame* game = named_game(settings);
  if (game == nullptr) return settings;
  const Given name = *settings.find(kGameOption.name);
  const std::string title(game->title);
  const bool has_states = settings.has(kStatesOption) || settings.has(kSymbolsOption);
  const unsigned states = has_states ? style_of(settings).state_count() : game->states;
  if (const std::string_view other = find_other_rule(*game, settings, states); !other.empty()) {
    const Given& given = *settings.find(other);
    given.fail(given.label + " makes this another game than " + title + "; leave out that or " + name.label);
  }
  if (!game->sample_buttons.empty() && !has_own_buttons(settings))
    name.fail(
        title + " has other buttons in every game, so it needs " +
        (game->buttons_on_cells ? "the game's ID or saved file" : R"(a problem file with "buttons" or "matrix")"));

  Settings usual = rule_of(usual_setup(*game));
  usual.set(kStatesOption.name, states);
  usual.erase(kSymbolsOption.name);
  if (states <= game->symbols.size()) usual.set(kSymbolsOption.name, std::string(game->symbols.substr(0, states)));
  // A state's number may be the symbol of another state, and a word cannot.
  if (const All* all = std::get_if<All>(&game->target)) usual.set(kTargetOption.name, all->value == 0 ? "off" : "on");
  if (settings.has(kSymbolsOption) && std::holds_alternative<Values>(game->target))
    usual.set(kTargetOption.name, spelt_target(usual_setup(*game), style_of(settings)));
  if (has_own_buttons(settings))
    for (const std::string_view rule : {kButtonsMember.name, kPatternOption.name}) usual.erase(rule);
  settings.complete_from(usual, kOptions);
  return settings;
}

Size size_in_game(const KnownGame& game, Size size, const Settings& settings) {
  const bool has_grid = game.shape || game.buttons_on_cells;
  const bool is_row = game.size.rows == 1;
  if (game.choices.size && !is_row) {
    const auto side = static_cast<std::size_t>(std::lround(std::sqrt(size.columns)));
    const bool is_flat_square = size.rows == 1 && side * side == size.columns && !game.buttons_on_cells;
    return is_flat_square ? Size{side, side} : size;
  }
  if (game.choices.size && size.rows == 1) return size;
  if (size == game.size || (size.area() == game.size.area() && (size.rows == 1 || !has_grid))) return game.size;
  std::string expected = has_grid ? fmt::format("{}x{} lights", game.size.rows, game.size.columns)
                                  : fmt::format("{} lights", game.size.area());
  if (game.choices.size) expected = "one row";
  settings.find(kGameOption.name)
      ->fail(fmt::format("{} has {}, but this board is {}x{}", game.title, expected, size.rows, size.columns));
}

io::Lights off_cube_net(io::Lights lights) {
  constexpr std::size_t kLights = 54;
  if (lights.cells.size() != kCubeNet || lights.holes.count() != kCubeNet.area() - kLights) return lights;
  Values states(kLights);
  for (std::size_t light = 0; light < kLights; ++light) {
    if (lights.holes[place_on_cube_net(light)]) return lights;
    states[light] = static_cast<std::uint8_t>(lights.cells[place_on_cube_net(light)]);
  }
  return {ValueGrid::from_values({1, kLights}, 2, states)};
}

}  // namespace gridsmith::flip
