#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "flip/game.hpp"
#include "io/json/value.hpp"
#include "io/lights_reader.hpp"
#include "puzzle/board_writer.hpp"

namespace gridsmith::flip {

/// The first line of the contest format.
[[nodiscard]] std::string contest_header(std::size_t side, std::uint64_t distance);

/// D, if the game's press is a diamond.
[[nodiscard]] std::optional<std::uint64_t> distance_of(const Game& game);

/// Whether the game lists what each press changes, which only JSON and Tatham's format can say.
[[nodiscard]] bool has_buttons(const Game& game);

/// The value of the option "target", in the symbols of this style.
[[nodiscard]] io::Value spelt_target(const Setup& setup, const io::LightStyle& style);

/// Writes the boards as `read_games` reads them. The contest format, which needs a square board and a diamond, holds D.
/// Of the rest of the rule, only a problem file or a game with buttons says anything. Throws ArgumentError if the
/// format cannot hold them.
void write_games(std::span<const Game> games, BoardStyle style, const io::LightStyle& lights, const Options& options,
                 io::Output& output);

/// Writes one problem file with the rule that the levels share, and then a line for each. A level has its "par" and its
/// "solution" unless it is impossible, or the budget does not prove its fewest presses.
void write_pack(std::span<const Game> levels, const Options& options, io::Output& output);

}  // namespace gridsmith::flip
