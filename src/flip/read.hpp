#pragma once

#include <vector>

#include "flip/game.hpp"
#include "puzzle/input.hpp"
#include "request/settings.hpp"

/// Both take the board from the settings if they hold one, and otherwise from the input. The settings complete what the
/// input says, or override it.
namespace gridsmith::flip {

[[nodiscard]] Game read_game(const Input& input, const Settings& settings = {});

/// Reads boards that follow one another, and adds them to `games`.
void read_games(const Input& input, const Settings& settings, std::vector<Series>& games);

}  // namespace gridsmith::flip
