#pragma once

#include <span>
#include <string>

#include "cli/console.hpp"

namespace gridsmith::cli {

/// Runs the subcommand that the first word names, and returns the exit code. A failure is told to the console.
[[nodiscard]] int run_command_line(std::span<const std::string> words, Console& console);

}  // namespace gridsmith::cli
