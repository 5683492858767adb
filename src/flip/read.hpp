#pragma once

#include <span>
#include <vector>

#include "flip/game.hpp"
#include "flip/question.hpp"
#include "request/statement.hpp"

/// From a request to the games that it states. Every call throws InputError and ArgumentError.
namespace gridsmith::flip {

/// Takes the board from the settings if they hold one, and otherwise from the input. The settings complete what the
/// input says, or override it.
[[nodiscard]] Game read_game(const Input& input, const Settings& settings = {});

[[nodiscard]] Question::Kind kind_of(const Settings& settings);

/// False if the options alone make the board, with every light on.
[[nodiscard]] bool needs_board(const Settings& settings);

/// As `read_statements`, but each of Tatham's games and each machine's line has become settings. Only under the
/// option "many" are there several.
[[nodiscard]] std::vector<StatedProblem> statements_of(const Request& request);

/// Whether they are for `read_machines`, and not for the calls below.
[[nodiscard]] bool has_counters(std::span<const StatedProblem> statements);

/// For a statement that needs no board.
[[nodiscard]] Setup setup_of(const StatedProblem& statement);
[[nodiscard]] Game game_of(const Request& request, const StatedProblem& statement);
[[nodiscard]] std::vector<Series> series_of(const Request& request, std::span<const StatedProblem> statements);
/// One game, or all of them under the option "many".
[[nodiscard]] std::vector<Game> games_of(const Request& request, std::span<const StatedProblem> statements);

}  // namespace gridsmith::flip
