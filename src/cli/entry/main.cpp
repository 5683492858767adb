#include <string>
#include <vector>

#include "cli/entry/command_line.hpp"
#include "platform/signals.hpp"

int main(int argc, char** argv) {
  gridsmith::platform::clean_up_on_signals();
  const std::vector<std::string> words(argv + (argc > 0 ? 1 : 0), argv + argc);
  gridsmith::cli::Console console;
  return gridsmith::cli::run_command_line(words, console);
}
