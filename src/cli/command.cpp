#include "cli/command.hpp"

#include "core/context.hpp"
#include "io/output_file.hpp"

namespace gridsmith::cli {

Request Invocation::request(std::string_view operand) const {
  Console* const target = &console;
  return {
      .input = {settings.text(operand).value_or("-")},
      .settings = settings,
      .options = {.threads = static_cast<unsigned>(
                      settings.number("--threads", {"a thread count", 1, kMaxThreads}).value_or(0)),
                  .budget_seconds = settings.seconds("--budget"),
                  .on_progress = [target](std::string_view stage,
                                          double fraction) { target->show_progress(stage, fraction); }},
      .note = [target](std::string_view text) { target->note(text); },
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

}  // namespace gridsmith::cli
