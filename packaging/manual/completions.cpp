#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

#include "cli/registry.hpp"
#include "manual.hpp"

namespace gridsmith::manual {
namespace {

std::string_view name_of(const cli::Command& command) { return command.name; }
std::string_view name_of(const PuzzleCalls& calls) { return calls.puzzle.name; }

template <typename Named>
std::string names_of(std::span<const Named* const> items) {
  std::vector<std::string_view> names;
  for (const Named* item : items) names.push_back(name_of(*item));
  return fmt::format("{}", fmt::join(names, " "));
}

bool takes_path(const OptionSpec& spec) { return spec.value == "PATH" || spec.value == "FILE" || spec.value == "DIR"; }
std::string choice_words(const OptionSpec& spec) { return fmt::format("{}", fmt::join(spec.choices(), " ")); }

std::vector<std::string> spellings(const cli::CommandOption& option) {
  if (option.spec.short_name.empty()) return {option.flag()};
  return {std::string(option.spec.short_name), option.flag()};
}

/// The names and aliases of the puzzles that take an option.
std::vector<std::string_view> owner_words(const cli::CommandOption& option) {
  std::vector<std::string_view> words;
  for (const std::string_view name : option.puzzles) words.insert(words.end(), {name, find_puzzle(name).puzzle.alias});
  return words;
}

std::string zsh_quoted(std::string_view text) { return escaped(escaped(text, "[]:"), "'", "'\\'"); }

}  // namespace

std::string bash_completion() {
  std::string cases;
  for (const cli::Command* command : cli::all_commands()) {
    std::string own = "--help";
    std::string lines;
    for (const cli::CommandOption& option : cli::options_of(*command)) {
      const OptionSpec& spec = option.spec;
      if (option.puzzles.empty()) own += fmt::format(" {}", fmt::join(spellings(option), " "));
      if (!option.puzzles.empty())
        lines += fmt::format("      case $puzzle in {}) options+=' {}' ;; esac\n", fmt::join(owner_words(option), "|"),
                             option.flag());
      if (!spec.value.empty() && !takes_path(spec))
        lines += fmt::format("      case $previous in {}) choices='{} ' ;; esac\n", fmt::join(spellings(option), "|"),
                             choice_words(spec));
    }
    cases += fmt::format("    {})\n      options='{}'\n{}      ;;\n", command->name, own, lines);
  }
  return fmt::format(R"script(# shellcheck shell=bash
# {}
_gridsmith() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} puzzle=${{COMP_WORDS[2]-}}
  local options='--help --version' choices=''
  case ${{COMP_WORDS[1]}} in
{}  esac
  if [[ $current == -* ]]; then
    choices=$options
  elif ((COMP_CWORD == 1)); then
    choices='{}'
  elif ((COMP_CWORD == 2)); then
    choices='{}'
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$current")
  [[ -n $choices ]] || compopt -o default 2>/dev/null
}}
complete -F _gridsmith gridsmith
)script",
                     kOrigin, cases, names_of(cli::all_commands()), names_of(all_puzzles()));
}

std::string zsh_completion() {
  std::string commands;
  std::string cases;
  for (const cli::Command* command : cli::all_commands()) {
    commands += fmt::format("    '{}:{}'\n", command->name, zsh_quoted(command->summary));
    cases += fmt::format("  {})\n", command->name);
    for (const cli::CommandOption& option : cli::options_of(*command)) {
      const OptionSpec& spec = option.spec;
      const std::string action = takes_path(spec)             ? "_files"
                                 : choice_words(spec).empty() ? " "
                                                              : "(" + choice_words(spec) + ")";
      const std::string guard =
          option.puzzles.empty() ? "" : fmt::format("[[ $words[3] == ({}) ]] && ", fmt::join(owner_words(option), "|"));
      for (const std::string& name : spellings(option))
        cases += fmt::format("    {}options+=('{}[{}]{}')\n", guard, name, zsh_quoted(spec.help),
                             spec.value.empty() ? "" : fmt::format(":{}:{}", zsh_quoted(spec.value), action));
    }
    cases += "    ;;\n";
  }
  return fmt::format(R"script(#compdef gridsmith
# {}
local -a commands options
if ((CURRENT == 2)); then
  commands=(
{}  )
  _describe subcommand commands
  return
fi
case $words[2] in
{}esac
shift words
((CURRENT--))
_arguments -S '--help[Print help]' $options '1:puzzle:({})' '*:file:_files'
)script",
                     kOrigin, commands, cases, names_of(all_puzzles()));
}

std::string fish_completion() {
  const auto with_help = [](std::string_view arguments, std::string_view help) {
    return fmt::format("complete -c gridsmith {} -d '{}'\n", arguments, escaped(help, "'\\"));
  };
  std::string text = fmt::format("# {}\n", kOrigin) + with_help("-l help", "Print help") +
                     with_help("-n __fish_use_subcommand -l version", "Print the version");
  for (const PuzzleCalls* calls : all_puzzles())
    text += with_help(fmt::format("-n 'test (count (commandline -opc)) = 2' -f -a {}", calls->puzzle.name),
                      calls->puzzle.summary);
  for (const cli::Command* command : cli::all_commands()) {
    text += with_help(fmt::format("-n __fish_use_subcommand -f -a {}", command->name), command->summary);
    for (const cli::CommandOption& option : cli::options_of(*command)) {
      const OptionSpec& spec = option.spec;
      std::string arguments = fmt::format("-n '__fish_seen_subcommand_from {}", command->name);
      if (!option.puzzles.empty())
        arguments += fmt::format("; and __fish_seen_subcommand_from {}", fmt::join(owner_words(option), " "));
      arguments += fmt::format("' -l {}", spec.name);
      if (!spec.short_name.empty()) arguments += fmt::format(" -s {}", spec.short_name.substr(1));
      if (!spec.value.empty()) arguments += takes_path(spec) ? " -r" : " -x -a '" + choice_words(spec) + "'";
      text += with_help(arguments, spec.help);
    }
  }
  return text;
}

}  // namespace gridsmith::manual
