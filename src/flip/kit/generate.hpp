#pragma once

#include <cstddef>
#include <vector>

#include "flip/kit/recipe.hpp"

namespace gridsmith::flip {

inline constexpr std::size_t kMaxLevels = 1'000'000;

[[nodiscard]] std::vector<FamilyInfo> families();

/// `count` different boards under one rule, of which the first does not depend on `count`. Throws ArgumentError if the
/// family does not read all that is set, or has no such boards.
[[nodiscard]] std::vector<Game> generate_games(const Recipe& recipe, std::size_t count, const Options& options = {});

/// One board, for a recipe under the contest's rule.
[[nodiscard]] Problem generate(const Recipe& recipe, const Options& options = {});

/// As `generate`, with the family and the seed drawn. The family ignores what it does not read.
[[nodiscard]] Problem generate_any(const Recipe& recipe, Random& random);

}  // namespace gridsmith::flip
