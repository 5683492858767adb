#pragma once

#include "puzzle/request.hpp"
#include "puzzle/scene.hpp"

namespace gridsmith::knight {

/// Puzzle::make_scene for knight.
[[nodiscard]] Scene make_scene(const Request& request, const SceneRequest& wanted);

}  // namespace gridsmith::knight
