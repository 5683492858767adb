#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "jobs/puzzles.hpp"

/// The subcommands, in the form that the parser, the manual and the completions need.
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

inline constexpr std::string_view kProgramSummary = "Exact solvers, checkers and test tools for three grid puzzles";

struct CommandOption {
  OptionSpec spec;
  /// The puzzles that take it; empty if all do.
  std::vector<std::string_view> puzzles;

  [[nodiscard]] std::string flag() const { return "--" + std::string(spec.name); }
  /// Such as "flip and even".
  [[nodiscard]] std::string owners() const;
};

/// The command's own options, the common ones, and then the puzzles', each once.
[[nodiscard]] std::vector<CommandOption> options_of(const Command& command);

}  // namespace gridsmith::cli
