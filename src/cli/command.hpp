#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/console.hpp"
#include "request/puzzle_calls.hpp"

namespace gridsmith::cli {

struct Command;

/// One run of a subcommand.
struct Invocation {
  const Command& command;
  const PuzzleCalls& calls;
  const Puzzle& puzzle = calls.puzzle;
  /// Options under their long names, and operands under theirs.
  Settings settings;
  /// The words after "--".
  std::vector<std::string> program;
  Console& console;
  /// Every value of the command's repeatable option.
  std::vector<std::string> repeated = {};

  /// The problem in the file that `operand` names, with --threads and --budget applied and progress on the console.
  [[nodiscard]] Request request(std::string_view operand) const;

  /// Sends what `produce` writes to --output, or else to stdout. If it throws or writes nothing, no file changes.
  void write_output(const std::function<void(io::Output&)>& produce) const;
};

struct Operand {
  std::string_view name;
  std::string_view help;
  /// For the synopsis alone: the command itself demands what it needs.
  bool required = false;
};

struct ExitCodes {
  /// Also bad input, and a job past a limit.
  int bad_usage = 2;
  /// Also a failed write.
  int fault = 1;
  int out_of_time = 3;
};

/// A subcommand. PUZZLE is its first operand, and is not listed.
struct Command {
  std::string_view name;
  std::string_view summary;
  /// A paragraph for --help and the manual, exit codes included.
  std::string_view description;
  /// Whole command lines.
  std::span<const std::string_view> examples;
  std::span<const Operand> operands = {};
  std::span<const OptionSpec> options = {};
  /// It also takes the common options, and the puzzle's, that have this scope.
  unsigned scope = 0;
  /// The one of its options, if any, that may be given more than once.
  std::string_view repeatable_option = {};
  /// Whether "-- COMMAND..." may stand in place of its one operand.
  bool takes_program = false;
  /// Whether a file beneath a folder that it reads is only what an earlier run wrote, and so may be replaced.
  bool (*is_own_output)(const std::string& folder, const std::string& path) = nullptr;
  ExitCodes exit_codes = {};
  /// Returns the exit code, or throws.
  int (*run)(const Invocation& invocation) = nullptr;
};

inline constexpr Operand kFileOperand{"FILE", "The input; standard input if it is - or left out"};

/// Throws ArgumentError if an output would replace an input, or two inputs are both standard input.
void guard_inputs(const Invocation& invocation);
/// The same for an input that only a file names.
void guard_input(const Invocation& invocation, const std::string& path);

}  // namespace gridsmith::cli
