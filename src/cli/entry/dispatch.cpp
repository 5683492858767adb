#include "cli/entry/dispatch.hpp"

#include "cli/entry/parser.hpp"
#include "io/errors.hpp"
#include "io/output_file.hpp"
#include "platform/signals.hpp"

namespace gridsmith::cli {
namespace {

const Command* find_command(std::span<const Command* const> commands, std::span<const std::string> words) {
  for (const Command* command : commands)
    if (!words.empty() && words.front() == command->name) return command;
  return nullptr;
}

int dispatch(const Command* command, std::span<const std::string> words, Console& console) {
  const auto parsed = command != nullptr ? parse_command(*command, words.subspan(1), console) : parse_top_level(words);
  if (const auto* information = std::get_if<Information>(&parsed)) {
    io::save_file("-", information->text);
    return 0;
  }
  return command->execute(std::get<Invocation>(parsed));
}

}  // namespace

int run_command_line(std::span<const Command* const> commands, std::span<const std::string> words, Console& console) {
  const Command* command = find_command(commands, words);
  const ExitCodes codes = command != nullptr ? command->exit_codes : ExitCodes{};
  try {
    return dispatch(command, words, console);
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
