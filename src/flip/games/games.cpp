#include "flip/games/games.hpp"

#include <cctype>

#include "flip/formats/hexagon_text.hpp"

namespace gridsmith::flip {
namespace {

/// A ring of more would not fit a picture.
constexpr std::size_t kMostDrawnCubes = 24;
constexpr std::size_t kMostDrawnNodes = 40;

std::string letters_and_digits(std::string_view text) {
  std::string kept;
  for (const unsigned char byte : text)
    if (byte < 0x80 && std::isalnum(byte) != 0) kept += static_cast<char>(std::tolower(byte));
  return kept;
}

/// The row or the ring of cubes that has these buttons.
std::optional<Drawing> find_cubes(const System& system) {
  if (system.lights() > kMostDrawnCubes) return std::nullopt;
  for (const bool ring : {false, true})
    if (Toy cubes = make_turning_cubes(system.lights(), ring); has_wiring(system, cubes.buttons))
      return std::move(cubes.drawing);
  return std::nullopt;
}

}  // namespace

bool has_wiring(const System& system, const Wiring& wiring) {
  if (system.button_rule() == nullptr || system.lights() != wiring.size() || system.buttons() != wiring.size())
    return false;
  const System toy(ButtonRule{wiring.size(), wiring, system.states()});
  for (std::size_t button = 0; button < wiring.size(); ++button)
    if (system.changes(button) != toy.changes(button)) return false;
  return true;
}

std::vector<std::string> symbols_of(const KnownGame* game, unsigned states) {
  std::vector<std::string> symbols;
  if (game != nullptr && states <= game->symbols.size())
    for (const char symbol : game->symbols.substr(0, states)) symbols.emplace_back(1, symbol);
  return symbols;
}

const KnownGame* find_game(std::string_view name) {
  const std::string wanted = letters_and_digits(name);
  for (const KnownGame& game : known_games())
    if (wanted == letters_and_digits(game.name) || wanted == letters_and_digits(game.title)) return &game;
  return nullptr;
}

Setup usual_setup(const KnownGame& game) {
  const auto system = [&] {
    BitGrid holes;
    if (game.is_hexagon()) holes = fill_hexagons(std::get<Hexagons>(*game.shape), {}, game.states).lights.holes;
    if (game.shape) return System(GridRule{game.size, *game.shape, game.torus, std::move(holes), game.states});
    return System(
        ButtonRule{game.size.area(), game.toy != nullptr ? game.toy().buttons : game.sample_buttons, game.states});
  };
  Setup setup{system(), game.target};
  if (game.shape || game.buttons_on_cells) setup.grid = game.size;
  setup.symbols = symbols_of(&game, game.states);
  setup.game = &game;
  return setup;
}

const KnownGame* recognise_game(const Setup& setup) {
  const System& system = setup.system;
  if (setup.game != nullptr || setup.grid || setup.first_node) return setup.game;
  for (const KnownGame& game : known_games())
    if (game.toy != nullptr && system.states() == game.states && has_wiring(system, game.toy().buttons)) return &game;
  const bool has_cube_states = system.states() == 3 || system.states() == 4;
  if (has_cube_states && std::holds_alternative<Same>(setup.target) && find_cubes(system))
    return find_game("turning-cubes");
  return nullptr;
}

std::optional<Drawing> drawing_of(const Setup& setup) {
  if (setup.hexagons() != nullptr) return draw_hexagons(*setup.hexagons(), setup.light_layout());
  if (setup.first_node && setup.system.lights() <= kMostDrawnNodes)
    return draw_graph(setup.system.button_rule()->buttons);
  const KnownGame* game = recognise_game(setup);
  if (game != nullptr && game->toy != nullptr) return game->toy().drawing;
  if (game == nullptr || game != find_game("turning-cubes")) return std::nullopt;
  const GridRule* rule = setup.system.grid_rule();
  if (rule == nullptr) return find_cubes(setup.system);
  if (!rule->torus || setup.system.lights() > kMostDrawnCubes) return std::nullopt;
  return make_turning_cubes(setup.system.lights(), true).drawing;
}

}  // namespace gridsmith::flip
