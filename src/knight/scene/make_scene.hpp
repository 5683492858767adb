#pragma once

#include "knight/posed.hpp"
#include "puzzle/scene.hpp"

namespace gridsmith::knight {

/// The reachable squares second by second, or a heat map of the earliest arrivals; with a route if there is a target.
[[nodiscard]] Scene make_scene(const Posed& posed, const SceneRequest& wanted, const Options& options = {});

}  // namespace gridsmith::knight
