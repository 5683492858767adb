#include "cli/reports/evidence.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "cli/run_options.hpp"
#include "io/errors.hpp"
#include "io/output_file.hpp"
#include "io/text.hpp"
#include "kit/words.hpp"
#include "platform/files.hpp"

namespace gridsmith::cli {
namespace {

std::string titled_excerpt(std::string_view title, std::string_view text) {
  return std::string(title) + (text.empty() ? ": nothing\n" : ":\n") + kit::excerpt(text, "  ");
}

/// Such as even-failure.2.in.
std::string numbered(const std::string& path, std::size_t number) {
  return std::string(path).insert(path.rfind('.'), "." + std::to_string(number));
}

}  // namespace

Evidence::Evidence(const std::optional<std::string>& input_path, const Puzzle& puzzle)
    : input_path_(input_path.value_or(std::string(puzzle.name) + "-failure.in")),
      is_named_by_user_(input_path.has_value()) {
  if (input_path_.empty() || input_path_ == "-")
    throw ArgumentError("--output: expected a file for the failing input, found " + io::quote(input_path_));
  if (platform::is_stream(input_path_)) return;
  const io::OutputFile never_committed(input_path_);
  // Not ".out", which would turn a.in into the name of most compiled programs.
  output_path_ = input_path_.substr(0, input_path_.size() - (input_path_.ends_with(".in") ? 3 : 0)) + ".output";
}

std::string Evidence::move_earlier_files_aside() const {
  std::vector<std::string> paths;
  if (!is_named_by_user_) paths.push_back(input_path_);
  paths.push_back(output_path_);
  std::size_t number = 1;
  while (
      std::ranges::any_of(paths, [&](const std::string& path) { return platform::is_taken(numbered(path, number)); }))
    ++number;
  std::string moved;
  for (const std::string& path : paths) {
    if (!platform::is_taken(path)) continue;
    const std::string aside = numbered(path, number);
    io::writing(aside, [&] { platform::rename_file(path, aside); });
    moved +=
        (moved.empty() ? "Moved:  the earlier " : ", and ") + kit::shell_path(path) + " to " + kit::shell_path(aside);
  }
  return moved.empty() ? "" : moved + "\n";
}

std::string Evidence::save(const kit::Trial& trial, const Invocation& invocation) const {
  const std::string moved = output_path_.empty() ? "" : move_earlier_files_aside();
  io::save_file(input_path_, trial.input);
  if (output_path_.empty()) return "";
  io::save_file(output_path_, trial.run.output);
  const std::string input = kit::shell_path(input_path_);
  const std::string output = kit::shell_path(output_path_);
  const bool misleading_name = format_of(input_path_) != io::Format::contest;
  return fmt::format(
      "{0}Saved:  {1} and {2}\n"
      "Repeat: {3} judge {4} --input {1}{5}\n"
      "Draw:   {3} show {4} {1}{6} --answer {2}\n",
      moved, input, output, kit::own_command(), invocation.puzzle.name, repeat_words(invocation),
      misleading_name ? " --format contest" : "");
}

std::string describe_trial(const kit::Trial& trial) {
  const bool ran = trial.verdict != kit::TestVerdict::compile;
  std::string text = ran ? titled_excerpt("Input", trial.input) + titled_excerpt("Output", trial.run.output) : "";
  if (!trial.run.errors.empty()) text += titled_excerpt(ran ? "Standard error" : "Compiler", trial.run.errors);
  return text + "Verdict: " + std::string(name_of(trial.verdict)) + ": " + trial.reason + "\n";
}

}  // namespace gridsmith::cli
