#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "flip/contest/input.hpp"
#include "flip/game.hpp"
#include "puzzle/family.hpp"

namespace gridsmith::flip {

inline constexpr std::size_t kMaxLevels = 1'000'000;

/// A board is its own left-right mirror image, its own half turn, or its own top-bottom mirror image.
enum class Symmetry { none, mirror, turn, top_bottom };

/// All that decides a generated board. What is left empty, the family chooses.
struct Recipe {
  /// When empty, the first that reads everything that is set.
  std::optional<std::string> family = {};
  Size size = {contest::flip::kSide.highest, contest::flip::kSide.highest};
  std::optional<std::uint64_t> distance = {};
  bool torus = false;
  /// In place of `distance`.
  std::optional<Shape> pattern = {};
  unsigned states = 2;
  Target target = All{};
  /// In place of the six members above, for a board with holes or buttons.
  std::optional<Setup> like = {};
  /// The share of the cells that are lit or pressed.
  std::optional<Density> density = {};
  /// The length of the shortest solution, which is proved.
  std::optional<std::uint64_t> presses = {};
  /// With `presses`: the boards are a pack of levels that rises from there to this.
  std::optional<std::uint64_t> most_presses = {};
  /// With `presses`: only one solution is that short.
  bool unique = false;
  Symmetry symmetry = Symmetry::none;
  std::uint64_t seed = 0;
};

[[nodiscard]] std::vector<FamilyInfo> families();

/// `count` different boards under one rule, of which the first does not depend on `count`. Throws ArgumentError if the
/// family does not read all that is set, or has no such boards.
[[nodiscard]] std::vector<Game> generate_games(const Recipe& recipe, std::size_t count, const Options& options = {});

/// One board, with the family and the seed drawn. The family ignores what it does not read.
[[nodiscard]] Game generate_any(const Recipe& recipe, Random& random);

}  // namespace gridsmith::flip
