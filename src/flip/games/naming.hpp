#pragma once

#include "flip/games/games.hpp"
#include "io/lights_reader.hpp"
#include "request/settings.hpp"

/// What it means for a problem to name its game. Every call throws as Given::fail does.
namespace gridsmith::flip {

/// Null if the settings name none. Throws for a name that is not known.
[[nodiscard]] const KnownGame* named_game(const Settings& settings);

/// The settings, with all that their game states and they do not. Throws if they state another rule.
[[nodiscard]] Settings with_game(Settings settings);

/// The size that lights of this size have in the game: one row may stand for all of them. Throws if there is none.
[[nodiscard]] Size size_in_game(const KnownGame& game, Size size, const Settings& settings);

/// The cube's lights in their own order, if they are written as its net, with holes round it. Others stay as they are.
[[nodiscard]] io::Lights off_cube_net(io::Lights lights);

}  // namespace gridsmith::flip
