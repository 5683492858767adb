// The one place that keeps a command from replacing its own input. Operands, a program's words and the options of a
// FILE or DIR are read, and the options of a PATH are written.
#include <filesystem>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "cli/registry.hpp"
#include "io/text.hpp"
#include "platform/files.hpp"

namespace gridsmith::cli {
namespace {

struct NamedPath {
  /// The operand or the flag.
  std::string name;
  std::string path;
};

std::vector<NamedPath> paths_given_as(const Invocation& invocation, std::span<const CommandOption> options,
                                      std::string_view placeholder) {
  std::vector<NamedPath> paths;
  for (const CommandOption& option : options) {
    if (option.spec.value != placeholder || !invocation.settings.has(option.spec)) continue;
    const bool repeats = option.spec.name == invocation.command.repeatable_option;
    for (const std::string& path :
         repeats ? invocation.repeated : std::vector{*invocation.settings.text(option.spec.name)})
      paths.push_back({option.flag(), path});
  }
  return paths;
}

std::vector<NamedPath> inputs_of(const Invocation& invocation, std::span<const CommandOption> options) {
  std::vector<NamedPath> inputs;
  for (const Operand& operand : invocation.command.operands) {
    const std::optional<std::string> path = invocation.settings.text(operand.name);
    const bool reads_stdin = operand.name == kFileOperand.name && invocation.calls.needs_board(invocation.settings);
    if (path || reads_stdin) inputs.push_back({std::string(operand.name), path.value_or("-")});
  }
  for (const std::string_view placeholder : {"FILE", "DIR"})
    for (NamedPath& input : paths_given_as(invocation, options, placeholder)) inputs.push_back(std::move(input));
  return inputs;
}

void refuse_shared_output(const std::vector<NamedPath>& outputs) {
  std::map<std::filesystem::path, std::string> names;
  for (const NamedPath& output : outputs) {
    std::error_code unreachable;
    const auto path = std::filesystem::weakly_canonical(std::filesystem::path(".") / output.path, unreachable);
    if (unreachable || platform::is_stream(output.path)) continue;
    if (const auto [other, is_new] = names.emplace(path, output.name); !is_new)
      throw ArgumentError(other->second + " and " + output.name + " would both write " + io::quote(output.path));
  }
}

void refuse_overlap(const std::vector<NamedPath>& outputs, const std::string& input) {
  for (const NamedPath& output : outputs)
    if (output.path != "-" && platform::is_within(input, output.path))
      throw ArgumentError(output.name + " " + io::quote(output.path) + " would replace " +
                          (input == "-" ? "standard input" : io::quote(input)) +
                          ", which this command reads; choose another name");
}

}  // namespace

void guard_inputs(const Invocation& invocation) {
  const std::vector<CommandOption> options = options_of(invocation.command);
  const std::vector<NamedPath> inputs = inputs_of(invocation, options);
  const NamedPath* from_stdin = nullptr;
  for (const NamedPath& input : inputs) {
    if (input.path != "-") continue;
    if (from_stdin != nullptr)
      throw ArgumentError("only one of " + from_stdin->name + " and " + input.name + " can be standard input");
    from_stdin = &input;
  }

  const std::vector<NamedPath> outputs = paths_given_as(invocation, options, "PATH");
  if (outputs.empty()) return;
  if (outputs.size() > 1) refuse_shared_output(outputs);
  for (const std::string& word : invocation.program) refuse_overlap(outputs, word);
  const auto is_own_output = invocation.command.is_own_output;
  for (const NamedPath& input : inputs) {
    refuse_overlap(outputs, input.path);
    for (const std::string& path : platform::paths_beneath(input.path))
      if (is_own_output == nullptr || !is_own_output(input.path, path)) refuse_overlap(outputs, path);
  }
}

void guard_input(const Invocation& invocation, const std::string& path) {
  refuse_overlap(paths_given_as(invocation, options_of(invocation.command), "PATH"), path);
}

}  // namespace gridsmith::cli
