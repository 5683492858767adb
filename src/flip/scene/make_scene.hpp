#pragma once

#include "flip/check.hpp"
#include "flip/game.hpp"
#include "puzzle/scene.hpp"

namespace gridsmith::flip {

/// The lights, press by press. Throws LimitError if the game or its solution is too large to draw.
[[nodiscard]] Scene make_scene(const Game& game, const Expectation& expected, const SceneRequest& wanted,
                               const Options& options = {});

}  // namespace gridsmith::flip
