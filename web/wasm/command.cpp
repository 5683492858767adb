// What the npm package's module exports beside `call`. web/engine/machine.ts calls it.
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

#include "cli/entry/command_line.hpp"
#include "progress.hpp"

namespace {

class HostConsole final : public gridsmith::cli::Console {
 public:
  void show_progress(std::string_view stage, double fraction) override {
    gridsmith::web::tell_progress(stage, fraction);
    Console::show_progress(stage, fraction);
  }
};

}  // namespace

/// Runs a command line, whose `count` words each end in a zero byte, and returns the exit code.
__attribute__((export_name("run"))) int run(const char* text, int count) {
  using namespace gridsmith;
  // Temporary files are in memory, and there is no folder to look for.
  setenv("TMPDIR", "", 1);
  std::vector<std::string> words;
  for (; count > 0; --count, text += std::strlen(text) + 1) words.emplace_back(text);
  HostConsole console;
  return cli::run_command_line(words, console);
}
