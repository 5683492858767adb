#include "cli/entry/parser.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <optional>
#include <utility>

#include "cli/definitions.hpp"
#include "cli/registry.hpp"
#include "io/text.hpp"

namespace gridsmith::cli {
namespace {

std::string describe_puzzles() {
  std::string text = "Puzzles:\n";
  for (const PuzzleCalls* calls : all_puzzles())
    text += fmt::format("  {} ({}): {}\n", calls->puzzle.name, calls->puzzle.alias, calls->puzzle.summary);
  return text;
}

std::string describe_examples(std::span<const std::string_view> examples) {
  std::string text = "\nExamples:";
  for (const std::string_view example : examples) text.append("\n  ").append(example);
  return text;
}

std::optional<Information> parse(CLI::App& app, std::span<const std::string> words) {
  try {
    app.parse(std::vector(words.rbegin(), words.rend()));
    return std::nullopt;
  } catch (const CLI::CallForHelp&) {
    app.get_formatter()->column_width(32);
    return Information{app.help()};
  } catch (const CLI::CallForVersion&) {
    return Information{app.version() + '\n'};
  } catch (const CLI::ParseError& error) {
    throw ArgumentError(error.what() + ("; see " + app.get_name() + " --help"));
  }
}

CLI::Option* declare(CLI::App& app, const CommandOption& option) {
  const OptionSpec& spec = option.spec;
  const std::string names = std::string(spec.short_name) + (spec.short_name.empty() ? "" : ",") + option.flag();
  CLI::Option* declared = spec.value.empty() ? app.add_flag(names)->disable_flag_override()
                                             : app.add_option(names)->type_name(std::string(spec.value));
  if (!option.puzzles.empty()) declared->group("Options for " + option.owners());
  return declared->description(std::string(spec.help));
}

bool may_ask_for_help(std::string_view word) {
  const bool has_short_names = word.starts_with('-') && !word.starts_with("--");
  return word.starts_with("--help") || (has_short_names && word.find('h') != std::string_view::npos);
}

/// Declaring every option takes CLI11 longer than a small board takes to solve.
std::vector<CommandOption> options_that_may_occur(const Command& command, std::span<const std::string> words) {
  std::vector<CommandOption> options = options_of(command);
  if (std::ranges::any_of(words, may_ask_for_help)) return options;
  std::erase_if(options, [&](const CommandOption& option) {
    const auto spells_it = [flag = option.flag()](const std::string& word) { return word.starts_with(flag); };
    const bool always_declared = !option.spec.short_name.empty() || option.spec.name == command.repeatable_option;
    return !always_declared && std::ranges::none_of(words, spells_it);
  });
  return options;
}

void check_option(const CommandOption& option, const Invocation& invocation) {
  if (!option.puzzles.empty() && std::ranges::count(option.puzzles, invocation.puzzle.name) == 0)
    throw ArgumentError(option.flag() + " is an option of " + option.owners() + ", not of " +
                        std::string(invocation.puzzle.name));
}

}  // namespace

std::variant<Invocation, Information> parse_command(const Command& command, std::span<const std::string> words,
                                                    Console& console) {
  // The program's words never reach the parser, which would take "[a,b]" for a list.
  const auto own_end = command.takes_program ? std::ranges::find(words, "--") : words.end();
  std::vector<std::string> program(own_end == words.end() ? own_end : own_end + 1, words.end());

  CLI::App app(std::string(command.summary), "gridsmith " + std::string(command.name));
  app.footer([&] {
    return std::string(command.description) + "\n\n" + describe_puzzles() + describe_examples(command.examples);
  });
  const CLI::Option* puzzle = app.add_option("PUZZLE")->description("One of the puzzles below")->required();
  for (const Operand& operand : command.operands)
    app.add_option(std::string(operand.name))->description(std::string(operand.help));
  if (command.takes_program)
    app.add_option("COMMAND")
        ->description("The program and its arguments, after --")
        ->expected(1, -1)
        ->allow_extra_args();
  const std::vector<CommandOption> options = options_that_may_occur(command, words);
  std::vector<const CLI::Option*> declared;
  for (const CommandOption& option : options) declared.push_back(declare(app, option));
  const std::string repeatable = command.repeatable_option.empty() ? "" : "--" + std::string(command.repeatable_option);
  if (!repeatable.empty()) app.get_option(repeatable)->take_all();
  if (std::optional<Information> information = parse(app, {words.begin(), own_end})) return *information;

  Invocation invocation{.command = command,
                        .calls = find_puzzle(puzzle->results().front()),
                        .settings = {},
                        .program = std::move(program),
                        .console = console};
  // A command that takes a program takes one operand too, which stands in its place.
  if (command.takes_program) {
    const bool has_operand = app.count(std::string(command.operands.front().name)) != 0;
    if (app.count("COMMAND") != 0 || has_operand != invocation.program.empty())
      throw ArgumentError("name one source file, or put the program after --, as in: " +
                          std::string(command.examples.front()));
  }
  if (!repeatable.empty()) invocation.repeated = app.get_option(repeatable)->results();
  invocation.settings.set(kPuzzleMember.name, puzzle->results().front());
  for (const Operand& operand : command.operands)
    for (const std::string& value : app.get_option(std::string(operand.name))->results())
      invocation.settings.set(operand.name, value);
  for (std::size_t index = 0; index < options.size(); ++index) {
    if (declared[index]->empty()) continue;
    const OptionSpec& spec = options[index].spec;
    if (declared[index]->count() > 1 && !spec.value.empty() && spec.name != command.repeatable_option)
      throw ArgumentError(options[index].flag() + " is given twice");
    invocation.settings.set(spec.name,
                            spec.value.empty() ? io::Value(true) : io::Value(declared[index]->results().back()));
    if (spec.takes_only_choices())
      invocation.settings.set(spec.name, *invocation.settings.get(Option<type::Text>(spec)));
    check_option(options[index], invocation);
  }
  return invocation;
}

Information parse_top_level(std::span<const std::string> words) {
  CLI::App app(std::string(kProgramSummary), "gridsmith");
  app.set_version_flag("--version", "gridsmith " GRIDSMITH_VERSION, "Print the version and exit");
  app.allow_extras();
  std::string names;
  std::vector<std::string_view> examples;
  for (const Command* command : all_commands()) {
    app.add_subcommand(std::string(command->name), std::string(command->summary));
    names.append(names.empty() ? "" : ", ").append(command->name);
    examples.push_back(command->examples.front());
  }
  app.footer(describe_puzzles() + describe_examples(examples));
  if (std::optional<Information> information = parse(app, words)) return *information;
  throw ArgumentError("expected a subcommand (" + names + "), found " +
                      (words.empty() ? "none" : io::quote(words.front())) + "; see gridsmith --help");
}

}  // namespace gridsmith::cli
