#include <fmt/format.h>

#include "cli/registry.hpp"
#include "io/output_file.hpp"
#include "kit/lesson.hpp"
#include "kit/words.hpp"

namespace gridsmith::cli {
namespace {

constexpr std::string_view kLearnExamples[] = {"gridsmith learn even", "gridsmith learn even --hint 1"};
constexpr OptionSpec kLearnOptions[] = {
    {"hint", "N", "Print only hint N; each gives away more than the one before"},
    {"method", "", "Print how the task is solved, in words"},
};

int run_learn(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  settings.forbid_together("hint", "method");
  const kit::Lesson lesson = kit::lesson_for(invocation.puzzle);
  const std::size_t hints = lesson.hints.size();
  const std::size_t hint = settings.whole("hint", {"the number of a hint", 1, hints}).value_or(0);
  const std::string learn = fmt::format("{} learn {}", kit::own_command(), invocation.puzzle.name);
  const std::string judge =
      fmt::format("Test your program: {} judge {} -- python3 mine.py\n", kit::own_command(), invocation.puzzle.name);
  const std::string next_step = hint < hints ? fmt::format("Stuck? Take a hint: {} --hint {}\n", learn, hint + 1)
                                             : fmt::format("Still stuck? Read the method: {} --method\n", learn);
  if (settings.has("method")) {
    io::save_file("-", lesson.method + "\n" + judge);
  } else if (hint != 0) {
    io::save_file("-", fmt::format("Hint {} of {}\n\n{}\n{}", hint, hints, lesson.hints[hint - 1], next_step));
  } else {
    io::save_file("-", lesson.statement + "\n" + judge + next_step);
  }
  return 0;
}

}  // namespace

constinit const Command kLearnCommand{
    .name = "learn",
    .summary = "Read a puzzle's contest task, then hints, then the method",
    .description =
        "Prints the task with its limits and samples, and gives nothing away. Hints come one at a time, and no option "
        "prints a program. Exits 0, or 2 for bad usage.",
    .examples = kLearnExamples,
    .options = kLearnOptions,
    .run = run_learn,
};

}  // namespace gridsmith::cli
