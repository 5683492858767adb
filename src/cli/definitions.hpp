#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"

/// The commands' definitions in the form that the parser, the manual and the completions need.
namespace gridsmith::cli {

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
