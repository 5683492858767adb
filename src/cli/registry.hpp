#pragma once

#include <span>

#include "cli/command.hpp"
#include "jobs/puzzles.hpp"

namespace gridsmith::cli {

extern const Command kSolveCommand;
extern const Command kCheckCommand;
extern const Command kValidateCommand;
extern const Command kGenCommand;
extern const Command kLearnCommand;
extern const Command kJudgeCommand;
extern const Command kStressCommand;
extern const Command kGradeCommand;
extern const Command kExportCommand;
extern const Command kShowCommand;

[[nodiscard]] std::span<const Command* const> all_commands();

}  // namespace gridsmith::cli
