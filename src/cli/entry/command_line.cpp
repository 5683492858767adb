#include "cli/entry/command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <utility>

#include "cli/registry.hpp"
#include "io/errors.hpp"
#include "io/output_file.hpp"
#include "io/text.hpp"
#include "platform/signals.hpp"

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

/// False if it has printed the help or the version instead.
bool parse(CLI::App& app, std::span<const std::string> words) {
  try {
    app.parse(std::vector(words.rbegin(), words.rend()));
    return true;
  } catch (const CLI::CallForHelp&) {
    app.get_formatter()->column_width(32);
    io::save_file("-", app.help());
  } catch (const CLI::CallForVersion&) {
    io::save_file("-", app.version() + '\n');
  } catch (const CLI::ParseError& error) {
    throw ArgumentError(fmt::format("{}; see {} --help", error.what(), app.get_name()));
  }
  return false;
}

CLI::Option* declare(CLI::App& app, const CommandOption& option) {
  const OptionSpec& spec = option.spec;
  const std::string names = std::string(spec.short_name) + (spec.short_name.empty() ? "" : ",") + option.flag();
  CLI::Option* declared = spec.value.empty() ? app.add_flag(names)->disable_flag_override()
                                             : app.add_option(names)->type_name(std::string(spec.value));
  if (!option.puzzles.empty()) declared->group("Options for " + option.owners());
  return declared->description(std::string(spec.help));
}

/// Declaring every option would add a tenth to the time of a contest-size job, which is mostly start-up.
std::vector<CommandOption> options_that_may_occur(const Command& command, std::span<const std::string> words) {
  std::vector<CommandOption> options = options_of(command);
  const auto starts_with = [&](std::string_view start) {
    return std::ranges::any_of(words, [&](const std::string& word) { return word.starts_with(start); });
  };
  if (starts_with("--help") || starts_with("-h")) return options;
  std::erase_if(options, [&](const CommandOption& option) {
    return option.spec.short_name.empty() && option.spec.name != command.repeatable_option &&
           !starts_with(option.flag());
  });
  return options;
}

void take_option(const CommandOption& option, const std::vector<std::string>& values, Invocation& invocation) {
  const OptionSpec& spec = option.spec;
  Settings& settings = invocation.settings;
  if (spec.name == invocation.command.repeatable_option) invocation.repeated = values;
  settings.set(spec.name, spec.value.empty() ? io::Value(true) : io::Value(values.back()));
  if (spec.takes_only_choices()) settings.set(spec.name, *settings.get(Option<type::Text>(spec)));
  if (!option.puzzles.empty() && std::ranges::count(option.puzzles, invocation.puzzle.name) == 0)
    throw ArgumentError(
        fmt::format("{} is an option of {}, not of {}", option.flag(), option.owners(), invocation.puzzle.name));
}

/// `words` follow the subcommand's name.
int run_command(const Command& command, std::span<const std::string> words, Console& console) {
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
  if (!command.repeatable_option.empty()) app.get_option(fmt::format("--{}", command.repeatable_option))->take_all();
  if (!parse(app, {words.begin(), own_end})) return 0;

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
  invocation.settings.set(kPuzzleMember.name, puzzle->results().front());
  for (const Operand& operand : command.operands)
    for (const std::string& value : app.get_option(std::string(operand.name))->results())
      invocation.settings.set(operand.name, value);
  for (std::size_t index = 0; index < options.size(); ++index)
    if (!declared[index]->empty()) take_option(options[index], declared[index]->results(), invocation);

  guard_inputs(invocation);
  return invocation.settings.quoting_values([&] { return command.run(invocation); });
}

/// Throws ArgumentError unless the words ask for help or the version.
int run_without_command(std::span<const std::string> words) {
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
  if (!parse(app, words)) return 0;
  throw ArgumentError("expected a subcommand (" + names + "), found " +
                      (words.empty() ? "none" : io::quote(words.front())) + "; see gridsmith --help");
}

}  // namespace

int run_command_line(std::span<const std::string> words, Console& console) {
  ExitCodes codes;
  try {
    for (const Command* command : all_commands()) {
      if (words.empty() || words.front() != command->name) continue;
      codes = command->exit_codes;
      return run_command(*command, words.subspan(1), console);
    }
    return run_without_command(words);
  } catch (const io::ClosedPipe&) {
    // Everything has been cleaned up, so end as any other filter does.
    platform::die_of_closed_pipe();
    return codes.fault;
  } catch (const std::exception&) {
    using Kind = io::Fault::Kind;
    const io::Fault fault = io::current_fault();
    // A message about an input starts with the file's name, as a compiler's does.
    fault.kind == Kind::input ? console.print(fault.text()) : console.note(fault.text());
    if (fault.kind == Kind::budget) return codes.out_of_time;
    return fault.kind == Kind::write || fault.kind == Kind::internal ? codes.fault : codes.bad_usage;
  }
}

}  // namespace gridsmith::cli
