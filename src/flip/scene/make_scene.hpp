#pragma once

#include "puzzle/request.hpp"
#include "puzzle/scene.hpp"

namespace gridsmith::flip {

/// Puzzle::make_scene for flip.
[[nodiscard]] Scene make_scene(const Request& request, const SceneRequest& wanted);

}  // namespace gridsmith::flip
