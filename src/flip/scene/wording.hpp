#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "flip/game.hpp"
#include "flip/games/games.hpp"
#include "puzzle/scene.hpp"

namespace gridsmith::flip {

/// What a scene of flip says in words: those of the game, if it is a known one, and with the board's own symbols.
class Wording {
 public:
  /// `setup` must outlive it. `game` may be null.
  Wording(const Setup& setup, const KnownGame* game) : setup_(setup), game_(game) {}

  /// The board's size and its rule.
  [[nodiscard]] std::string facts() const;
  /// Such as "Turn every light off."
  [[nodiscard]] std::string goal() const;
  /// Such as "Every light is off after 3 presses".
  [[nodiscard]] std::string success(std::uint64_t presses) const;
  /// The sentence round the total of a proof on this many cells, without its weights. `when` is such as "now".
  [[nodiscard]] ProofText proof(std::size_t cells, std::string_view when) const;

  /// Of two states, the one that is drawn lit.
  [[nodiscard]] unsigned lit_state() const {
    return game_ != nullptr && game_->zero_is_lit && setup_.system.states() == 2 ? 0 : 1;
  }
  /// Such as "state 2" or "green".
  [[nodiscard]] std::string name_of(unsigned state) const;

 private:
  [[nodiscard]] bool names_states() const { return game_ != nullptr && !game_->state_names.empty(); }
  [[nodiscard]] std::string symbol_of(unsigned state) const;
  /// Completes "every light is".
  [[nodiscard]] std::string end_state() const;

  const Setup& setup_;
  const KnownGame* game_;
};

}  // namespace gridsmith::flip
