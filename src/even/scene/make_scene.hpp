#pragma once

#include "puzzle/request.hpp"
#include "puzzle/scene.hpp"

namespace gridsmith::even {

/// Puzzle::make_scene for even.
[[nodiscard]] Scene make_scene(const Request& request, const SceneRequest& wanted);

}  // namespace gridsmith::even
