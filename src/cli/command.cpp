#include "cli/command.hpp"

#include "io/errors.hpp"
#include "io/output_file.hpp"
#include "io/text.hpp"

namespace gridsmith::cli {

Request Invocation::request(std::string_view operand) const {
  const auto show_progress = [this](std::string_view stage, double fraction) {
    console.show_progress(stage, fraction);
  };
  if (settings.has(operand) && !calls.needs_board(settings))
    throw ArgumentError("these options make the board, so no " + std::string(operand) + " is read");
  return {
      .file = {settings.text(operand).value_or("-")},
      .settings = settings,
      .options = solver_options_of(settings, show_progress),
      .note = [this](const io::Message& note) { console.note(note); },
      .before_reading = [this](const std::string& path) { guard_input(*this, path); },
  };
}

void Invocation::write_output(const std::function<void(io::Output&)>& produce) const {
  io::OutputFile file(settings.text("output").value_or("-"));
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
