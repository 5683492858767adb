#pragma once

#include "cli/command.hpp"
#include "kit/scoring/scored_set.hpp"

/// The options that give `judge`, `grade` and `export` the same tests and subtasks.
namespace gridsmith::cli {

inline constexpr OptionSpec kSubtasksOption{
    "subtasks", "FILE", "A subtask on each line, such as \"40 for T <= 50000\"; default the puzzle's own"};
inline constexpr OptionSpec kTestsOption{"tests", "DIR", "Add the inputs in this folder to the tests"};
inline constexpr OptionSpec kTestOption{"test", "NAME", "Run only the test with this name or number"};

/// Throws InputError.
[[nodiscard]] kit::ScoredSet read_scored_set(const Invocation& invocation);

}  // namespace gridsmith::cli
