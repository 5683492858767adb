#include "cli/command.hpp"

#include "cli/registry.hpp"
#include "core/context.hpp"
#include "io/option_name.hpp"
#include "io/output_file.hpp"
#include "io/text.hpp"

namespace gridsmith::cli {

const PuzzleFlags& Invocation::flags() const { return flags_of(puzzle); }

Request Invocation::request(std::string_view operand) const {
  Console* const target = &console;
  return {
      .file = {settings.text(operand).value_or("-")},
      .settings = settings,
      .options = {.threads = static_cast<unsigned>(
                      settings.number("--threads", {"a thread count", 1, kMaxThreads}).value_or(0)),
                  .budget_seconds = settings.seconds("--budget"),
                  .on_progress = [target](std::string_view stage,
                                          double fraction) { target->show_progress(stage, fraction); }},
      .note = [target](const io::Message& note) { target->note(note); },
  };
}

void Invocation::write_output(const std::function<void(io::Output&)>& produce) const {
  io::OutputFile file(settings.text("--output").value_or("-"));
  bool wrote = false;
  io::Output output([&](std::string_view bytes) {
    console.hide_progress();
    file.write(bytes);
    wrote = true;
  });
  produce(output);
  output.flush();
  if (wrote) file.commit();
}

int Command::execute(const Invocation& invocation) const {
  try {
    return run(invocation);
  } catch (const io::OptionError& error) {
    const std::optional<std::string> typed = invocation.settings.text(io::option_name(error.name()));
    if (!typed) throw;
    throw ArgumentError(error.what() + (", found " + io::quote(*typed)));
  }
}

}  // namespace gridsmith::cli
