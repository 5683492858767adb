#include "cli/registry.hpp"

namespace gridsmith::cli {
namespace {

constexpr const Command* kCommands[] = {
    &kSolveCommand, &kCheckCommand,  &kValidateCommand, &kGenCommand, &kLearnCommand, &kJudgeCommand, &kStressCommand,
#ifndef GRIDSMITH_FOR_NPM
    &kGradeCommand, &kExportCommand,
#endif
    &kShowCommand,
};

}  // namespace

std::span<const Command* const> all_commands() { return kCommands; }

}  // namespace gridsmith::cli
