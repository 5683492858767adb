#include "cli/registry.hpp"

#include <algorithm>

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

std::string CommandOption::owners() const {
  std::string text;
  for (const std::string_view puzzle : puzzles) text.append(text.empty() ? "" : " and ").append(puzzle);
  return text;
}

std::vector<CommandOption> options_of(const Command& command) {
  constexpr std::size_t kRoomForMost = 64;  // Growing the list would touch new pages at every start.
  std::vector<CommandOption> options;
  options.reserve(kRoomForMost);
  for (const OptionSpec& spec : command.options) options.push_back({spec, {}});
  for (const OptionSpec& spec : kCommonOptions)
    if ((spec.scope & command.scope) != 0) options.push_back({spec, {}});
  for (const PuzzleCalls* calls : all_puzzles())
    for (const OptionSpec& spec : calls->options) {
      if ((spec.scope & command.scope) == 0) continue;
      auto known = std::ranges::find(options, spec.name, [](const CommandOption& option) { return option.spec.name; });
      if (known == options.end()) known = options.insert(known, {spec, {}});
      known->puzzles.push_back(calls->puzzle.name);
      if (known->puzzles.size() == all_puzzles().size()) known->puzzles.clear();
    }
  return options;
}

}  // namespace gridsmith::cli
