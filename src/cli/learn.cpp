#include <fmt/format.h>

#include "cli/registry.hpp"
#include "io/output_file.hpp"
#include "kit/embedded.hpp"
#include "kit/export/statement.hpp"
#include "kit/words.hpp"

namespace gridsmith::cli {
namespace {

constexpr std::string_view kLearnExamples[] = {"gridsmith learn even", "gridsmith learn even --hint 1"};
constexpr OptionSpec kLearnOptions[] = {
    {"hint", "N", "Print only hint N; each gives away more than the one before"},
    {"method", "", "Print how the task is solved, in words"},
};

/// Breaks a line between words, so that it fits a terminal of 80 columns.
std::string wrapped(std::string_view line) {
  constexpr std::size_t kWidth = 79;
  std::string text;
  for (std::size_t space = 0; line.size() > kWidth && (space = line.rfind(' ', kWidth)) != std::string_view::npos;
       line.remove_prefix(space + 1))
    text.append(line.substr(0, space)) += '\n';
  return text.append(line) + '\n';
}

std::string without_markup(std::string_view markdown) {
  std::string text;
  for (const char letter : markdown)
    if (!kit::mentions("$`*\\", {&letter, 1})) text += letter;
  for (std::size_t at = 0; (at = text.find("ldots")) != std::string::npos;) text.replace(at, 5, "...");
  return text;
}

std::string plain_text(std::string_view markdown) {
  std::string text;
  std::string paragraph;
  const auto end_paragraph = [&] {
    if (!paragraph.empty()) text += wrapped(without_markup(paragraph));
    paragraph.clear();
  };
  bool in_block = false;
  for (const std::string_view line : kit::split(markdown, '\n')) {
    if (line.empty() || line.starts_with("- ")) end_paragraph();
    if (line.starts_with("```")) {
      in_block = !in_block;
    } else if (in_block || line.empty()) {
      text.append(line) += '\n';
    } else if (line.starts_with('#')) {
      const std::string_view heading = line.substr(line.find(' ') + 1);
      text += fmt::format("{}\n{}\n", heading, std::string(heading.size(), line.starts_with("##") ? '-' : '='));
    } else {
      paragraph.append(paragraph.empty() ? "" : " ").append(line);
    }
  }
  end_paragraph();
  return text;
}

std::string plain_statement(const Puzzle& puzzle) {
  const TestKit& test_kit = puzzle.test_kit();
  const std::vector<kit::Test> tests = kit::test_set(puzzle);
  const std::vector<kit::Subtask> subtasks = kit::read_subtasks(test_kit, kit::default_subtasks(test_kit), {});
  return plain_text(kit::markdown_statement({test_kit.statement(), {}, tests, subtasks}, kit::Maths::plain));
}

/// The hints of the puzzle's editorial, and last all that follows them.
kit::Words plain_hints_and_method(const Puzzle& puzzle) {
  constexpr std::string_view kHeading = "\n## ";
  std::string_view rest = kit::embedded(fmt::format("src/{}/kit/editorial.md", puzzle.name));
  rest.remove_prefix(rest.find(kHeading));
  kit::Words parts;
  while (rest.substr(kHeading.size()).starts_with("Hint")) {
    rest.remove_prefix(rest.find("\n\n") + 2);
    parts.push_back(plain_text(rest.substr(0, rest.find(kHeading))));
    rest.remove_prefix(rest.find(kHeading));
  }
  parts.push_back(plain_text(rest.substr(1)));
  return parts;
}

int run_learn(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  settings.forbid_together("hint", "method");
  const kit::Words editorial = plain_hints_and_method(invocation.puzzle);
  const std::size_t hints = editorial.size() - 1;
  const std::size_t hint = settings.whole("hint", {"the number of a hint", 1, hints}).value_or(0);
  const std::string learn = fmt::format("{} learn {}", kit::own_command(), invocation.puzzle.name);
  const std::string judge =
      fmt::format("Test your program: {} judge {} -- python3 mine.py\n", kit::own_command(), invocation.puzzle.name);
  const std::string next_step = hint < hints ? fmt::format("Stuck? Take a hint: {} --hint {}\n", learn, hint + 1)
                                             : fmt::format("Still stuck? Read the method: {} --method\n", learn);
  if (settings.has("method")) {
    io::save_file("-", editorial.back() + "\n" + judge);
  } else if (hint != 0) {
    io::save_file("-", fmt::format("Hint {} of {}\n\n{}\n{}", hint, hints, editorial[hint - 1], next_step));
  } else {
    io::save_file("-", plain_statement(invocation.puzzle) + "\n" + judge + next_step);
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
