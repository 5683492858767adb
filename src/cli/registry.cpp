#include "cli/registry.hpp"

namespace gridsmith::cli {
namespace {

#ifdef GRIDSMITH_STARTS_NO_PROGRAMS
constexpr const Command* kCommands[] = {&kSolveCommand, &kCheckCommand, &kValidateCommand, &kGenCommand, &kShowCommand};
#else
constexpr const Command* kCommands[] = {
    &kSolveCommand, &kCheckCommand,  &kValidateCommand, &kGenCommand,    &kLearnCommand,
    &kJudgeCommand, &kStressCommand, &kGradeCommand,    &kExportCommand, &kShowCommand,
};
#endif

}  // namespace

std::span<const Command* const> all_commands() { return kCommands; }

}  // namespace gridsmith::cli
