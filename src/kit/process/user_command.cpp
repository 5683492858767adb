#include "kit/process/user_command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <utility>

#include "gridsmith/error.hpp"
#include "io/text.hpp"
#include "platform/sandbox.hpp"

namespace gridsmith::kit {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kCarriageReturnAdvice =
    "its #! line ends in a carriage return (CR), so save it with LF line ends";

/// The rest of a script's #! line; empty for any other program.
std::string interpreter_line(const std::string& name) {
  constexpr std::size_t kLongest = 256;  // What Linux reads.
  std::string line(kLongest, '\0');
  std::ifstream(platform::find_program(name).value_or("")).read(line.data(), kLongest);
  return line.starts_with("#!") ? line.substr(2, std::min(line.find('\n'), line.find('\0')) - 2) : "";
}

bool any_starts_with(const Words& words, std::string_view start) {
  return std::ranges::any_of(words, [&](const std::string& word) { return word.starts_with(start); });
}

}  // namespace

std::string explain_start_error(const std::string& name, int error) {
  const std::string start = "cannot run " + io::quote(name) + ": ";
  const std::string interpreter = error == ENOENT ? interpreter_line(name) : "";
  if (interpreter.ends_with('\r')) return start + std::string(kCarriageReturnAdvice);
  if (!interpreter.empty()) return start + "its #! line names " + io::quote(interpreter) + ", which does not exist";

  std::string message = start + std::generic_category().message(error);
  if (std::error_code missing; error == ENOENT && name.find('/') == std::string::npos && fs::exists(name, missing))
    return message + "; for a file in this folder, write ./ before its name";
  if (error == ENOENT && name.find(' ') != std::string::npos)
    return message + "; no shell splits the command, so give each word on its own";
  if (error == ENOEXEC || error == EACCES)
    return message + "; compile it, name its interpreter first, or give a source file with no -- before it";
  return message;
}

UserCommand::UserCommand(Words words) : words_(std::move(words)) {}

Execution UserCommand::run(std::string_view input, const Limits& limits) {
  try {
    Execution execution{supervisor_.run({words_}, input, allowance_for(limits)), limits};
    execution.hint = find_hint(execution.run, limits);
    return execution;
  } catch (const platform::StartError& error) {
    throw ArgumentError(explain_start_error(words_.front(), error.code().value()));
  }
}

// Others write in the current folder too, so only files that are named like an output are watched.
UserCommand::Times UserCommand::likely_outputs() {
  Times times;
  std::error_code error;
  for (fs::directory_iterator entry(".", error), end; !error && entry != end; entry.increment(error)) {
    const std::string name = entry->path().filename();
    std::error_code gone;
    if (!name.ends_with(".out") && !name.starts_with("out")) continue;
    if (!entry->is_regular_file(gone) || fs::equivalent(name, "/dev/stdout", gone) ||
        fs::equivalent(name, "/dev/stderr", gone))
      continue;
    times[name] = entry->last_write_time(gone);
  }
  return times;
}

std::string UserCommand::find_hint(const platform::ProcessResult& run, const Limits& limits) const {
  constexpr int kNotFound = 127;
  const std::string name = fs::path(words_.front()).filename();
  const platform::Ending& ending = run.ending;
  if (ending.excess == platform::Excess::memory && name == "java" && !any_starts_with(words_, "-Xmx"))
    return fmt::format("the JVM was not told the limit: add -Xmx{}m, or give the source file in place of the command",
                       limits.mebibytes * 2 / 3);
  const char* unbuffered = std::getenv("PYTHONUNBUFFERED");
  if (ending.excess == platform::Excess::time && name.starts_with("py") && unbuffered != nullptr && *unbuffered != '\0')
    return "PYTHONUNBUFFERED is set, which slows printing: unset it, or give the source file in place of the command";
  // With "#!/usr/bin/env NAME", it is env that misses the interpreter.
  if (ending.exit_code == kNotFound && interpreter_line(words_.front()).ends_with('\r'))
    return std::string(kCarriageReturnAdvice);
  if (!run.output.empty()) return "";

  Words written;
  for (const auto& [file, time] : likely_outputs())
    if (const auto earlier = earlier_outputs_.find(file); earlier == earlier_outputs_.end() || earlier->second != time)
      written.push_back(file);
  return written.empty() && !ending.is_clean() ? "" : explain_silence(written);
}

}  // namespace gridsmith::kit
