#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>
#include <vector>

#include "cli/registry.hpp"
#include "manual.hpp"

namespace gridsmith::manual {
namespace {

using Entries = std::vector<std::pair<std::string, std::string>>;

constexpr std::pair<std::string_view, std::string_view> kEnvironment[] = {
    {"GRIDSMITH_ISA", "portable, avx2 or avx512: use no kernel above this one"},
    {"NO_COLOR", "If set and not empty, show draws without colour"},
    {"TMPDIR", "The folder for temporary files; default /tmp"},
};

std::string synopsis(const cli::Command& command) {
  std::string text = fmt::format("gridsmith {} PUZZLE", command.name);
  for (const cli::Operand& operand : command.operands)
    text += operand.required ? fmt::format(" {}", operand.name) : fmt::format(" [{}]", operand.name);
  if (!cli::options_of(command).empty()) text += " [OPTIONS]";
  return text + (command.takes_program ? " [-- COMMAND...]" : "");
}

Entries puzzle_entries() {
  Entries entries;
  for (const PuzzleCalls* calls : all_puzzles())
    entries.emplace_back(fmt::format("{}, {}", calls->puzzle.name, calls->puzzle.alias), calls->puzzle.summary);
  return entries;
}

/// Several commands take these, so the manual lists them once.
bool takes_puzzle_options(const cli::Command& command) { return (command.scope & scope::question) != 0; }

/// With `own`, the operands and options that only this command takes; otherwise the puzzle options.
Entries argument_entries(const cli::Command& command, bool own) {
  Entries entries;
  if (own)
    for (const cli::Operand& operand : command.operands) entries.emplace_back(operand.name, operand.help);
  for (const cli::CommandOption& option : cli::options_of(command)) {
    const bool is_shared = !option.puzzles.empty() && takes_puzzle_options(command);
    if (is_shared == own) continue;
    const OptionSpec& spec = option.spec;
    entries.emplace_back(
        fmt::format("{}{}{}{}{}", spec.short_name, spec.short_name.empty() ? "" : ", ", option.flag(),
                    spec.value.empty() ? "" : " ", spec.value),
        option.puzzles.empty() ? std::string(spec.help) : fmt::format("({}) {}", option.owners(), spec.help));
  }
  return entries;
}

std::string description(const cli::Command& command) {
  return fmt::format("{}. {}{}", command.summary, command.description,
                     takes_puzzle_options(command) ? " It also takes the puzzle options." : "");
}

std::string markdown_table(std::string_view heading, const Entries& entries) {
  std::string text = fmt::format("| {} | meaning |\n|---|---|\n", heading);
  for (const auto& [name, help] : entries)
    text += fmt::format("| `{}` | {} |\n", escaped(name, "|"), escaped(help, "|*"));
  return text;
}

std::string roff(std::string_view text) { return "\\&" + escaped(text, "-\\") + "\n"; }

std::string roff_list(const Entries& entries) {
  std::string text;
  for (const auto& [name, help] : entries) text += ".TP\n.B " + roff(name) + roff(help);
  return text;
}

Entries environment_entries() { return {std::begin(kEnvironment), std::end(kEnvironment)}; }

}  // namespace

std::string markdown_reference() {
  std::string text = fmt::format("<!-- {} -->\n# Command reference\n\n", kOrigin);
  text += "The answer goes to stdout, and all else to stderr. Every subcommand has `--help`.\n\n";
  text += markdown_table("PUZZLE", puzzle_entries());
  for (const cli::Command* command : cli::all_commands())
    text += fmt::format("\n## {}\n\n`{}`\n\n{}\n\n{}\n```sh\n{}\n```\n", command->name, synopsis(*command),
                        description(*command), markdown_table("argument", argument_entries(*command, true)),
                        fmt::join(command->examples, "\n"));
  text += "\n## Puzzle options\n\n" + markdown_table("option", argument_entries(cli::kSolveCommand, false));
  return text + "\n## Environment\n\n" + markdown_table("variable", environment_entries());
}

std::string man_page() {
  std::string text =
      fmt::format(".\\\" {}\n.TH GRIDSMITH 1 \"\" gridsmith\n.SH NAME\ngridsmith \\- {}\n.SH SYNOPSIS\n.nf\n", kOrigin,
                  cli::kProgramSummary);
  for (const cli::Command* command : cli::all_commands()) text += roff(synopsis(*command));
  text += roff("gridsmith --help | --version") + ".fi\n.SH PUZZLES\n" + roff_list(puzzle_entries()) + ".SH COMMANDS\n";
  for (const cli::Command* command : cli::all_commands()) {
    text += ".SS " + roff(command->name) + roff(description(*command)) + roff_list(argument_entries(*command, true)) +
            ".PP\n.EX\n";
    for (const std::string_view example : command->examples) text += roff(example);
    text += ".EE\n";
  }
  text += ".SH PUZZLE OPTIONS\n" + roff_list(argument_entries(cli::kSolveCommand, false));
  return text + ".SH ENVIRONMENT\n" + roff_list(environment_entries()) + ".SH SEE ALSO\n" +
         roff("The manual and the samples are in share/doc/gridsmith, under the prefix of the installation.");
}

}  // namespace gridsmith::manual
