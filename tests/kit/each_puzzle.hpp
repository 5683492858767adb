#pragma once

#include <string>

#include "cli/registry.hpp"
#include "support/workspace.hpp"

namespace gridsmith::testing {

#ifdef GRIDSMITH_SANITIZED
inline constexpr bool kSanitized = true;
#else
inline constexpr bool kSanitized = false;
#endif

/// Derive a fixture from this and name it in GRIDSMITH_FOR_EACH_PUZZLE.
class PuzzleTest : public ::testing::TestWithParam<std::string> {
 protected:
  const std::string name = GetParam();
  const Puzzle& puzzle = find_puzzle(name).puzzle;
  Workspace workspace;
};

}  // namespace gridsmith::testing

#define GRIDSMITH_FOR_EACH_PUZZLE(Fixture)                                                \
  INSTANTIATE_TEST_SUITE_P(Puzzles, Fixture, ::testing::Values("knight", "flip", "even"), \
                           [](const auto& instance) { return instance.param; })
