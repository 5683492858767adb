#pragma once

#include <vector>

#include "knight/posed.hpp"
#include "puzzle/scene_builder.hpp"

namespace gridsmith::knight {

/// Records one frame, with the earliest arrivals up to the wanted second. `given_route` is that of an answer that the
/// builder has judged, and is drawn in place of the solver's.
[[nodiscard]] Scene record_heat_map(const Posed& posed, const SceneRequest& wanted,
                                    const std::vector<Cell>& given_route, const Context& context,
                                    SceneBuilder& builder);

}  // namespace gridsmith::knight
