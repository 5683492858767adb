#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "flip/game.hpp"
#include "flip/games/toys.hpp"
#include "io/json/value.hpp"

namespace gridsmith::flip {

/// A game that people own or meet, with its rule, its goal and its looks.
struct KnownGame {
  /// What a user may choose without making it another game. The target and the symbols always may be.
  struct Choices {
    bool size = false;
    bool states = false;
    bool torus = false;
    bool buttons = false;
  };

  /// Such as "xl-25".
  std::string_view name;
  std::string_view title;
  /// The rule, in a sentence for a player.
  std::string_view about;
  /// Where there is no grid, the lights are still typed and previewed in these rows and columns.
  Size size;

  /// The rule is a pattern on the grid, or a toy's, or else buttons that differ from one game to the next, of which
  /// `sample_buttons` is an example.
  std::optional<Shape> shape = {};
  Toy (*toy)() = nullptr;
  Wiring sample_buttons = {};
  /// Whether those buttons are the cells of the grid.
  bool buttons_on_cells = false;
  bool torus = false;
  unsigned states = 2;
  Choices choices = {};

  Target target = All{};
  /// If empty, the target is put into the usual words.
  std::string_view goal = {};
  /// A character for each state, as the game shows it; empty for 0, 1 and so on.
  std::string_view symbols = {};
  std::vector<std::string> state_names = {};
  /// Whether its lights are things that turn.
  bool turning = false;
  bool zero_is_lit = false;

  [[nodiscard]] bool is_hexagon() const { return shape && std::holds_alternative<Hexagons>(*shape); }
};

[[nodiscard]] std::span<const KnownGame> known_games();

/// Null if there is none. The title does as well as the name, and only letters and digits count, in either case.
[[nodiscard]] const KnownGame* find_game(std::string_view name);

/// How the game shows this many states; none for plain numbers, or if `game` is null.
[[nodiscard]] std::vector<std::string> symbols_of(const KnownGame* game, unsigned states);
/// The symbols "01", "012" and so on, which are the states' own numbers, as far as digits go.
[[nodiscard]] inline std::string digits_below(unsigned states) { return std::string("0123456789").substr(0, states); }

/// Whether the system's buttons do just this, in whatever order they list their lights.
[[nodiscard]] bool has_wiring(const System& system, const Wiring& wiring);

/// The game as it comes, at its usual size.
[[nodiscard]] Setup usual_setup(const KnownGame& game);

/// The setup's own game, or else the toy whose wiring its buttons have; null if there is none.
[[nodiscard]] const KnownGame* recognise_game(const Setup& setup);

/// How the lights are drawn, if not as a grid or as rows of lights and of buttons.
[[nodiscard]] std::optional<Drawing> drawing_of(const Setup& setup);

/// An object for each known game, from which a program can offer it. KnownGame in web/package/types.ts has the members.
[[nodiscard]] io::Value list_games();

}  // namespace gridsmith::flip
