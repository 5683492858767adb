#pragma once

#include <string>

#include "cli/command.hpp"

/// The one place that keeps a command from replacing its own input. Operands, a program's words and the options of a
/// FILE or DIR are read, and the options of a PATH are written. Both calls throw ArgumentError.
namespace gridsmith::cli {

/// Call it before any work. It also refuses two inputs that are both standard input.
void guard_inputs(const Invocation& invocation);

/// For an input that only a file names.
void guard_input(const Invocation& invocation, const std::string& path);

}  // namespace gridsmith::cli
