#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/context.hpp"
#include "core/random.hpp"
#include "flip/kit/recipe.hpp"

namespace gridsmith::flip {

/// Levels whose fewest presses rise evenly from `recipe.presses` to `recipe.most_presses`. No level is another turned
/// or mirrored, and no level's solution holds that of the level before it, or is another's with one more press. Where a
/// number of presses has too few such levels, the next number makes up for it; past the last, that is an ArgumentError.
[[nodiscard]] std::vector<Game> draw_pack(const Recipe& recipe, std::uint64_t distance, std::size_t count,
                                          Random& random, const Context& context);

}  // namespace gridsmith::flip
