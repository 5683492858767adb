#include "kit/lesson.hpp"

#include <fmt/format.h>

#include "kit/embedded.hpp"
#include "kit/export/statement.hpp"
#include "kit/scoring/scored_set.hpp"
#include "kit/words.hpp"

namespace gridsmith::kit {
namespace {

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
    if (!mentions("$`*\\", {&letter, 1})) text += letter;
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
  for (const std::string_view line : split(markdown, '\n')) {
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

}  // namespace

Lesson lesson_for(const Puzzle& puzzle) {
  const ScoredSet set = make_scored_set(puzzle);
  const StatementPage page{puzzle.test_kit().statement(), Limits(), set.tests, set.subtasks};
  Lesson lesson{plain_text(markdown_statement(page, Maths::plain))};

  constexpr std::string_view kHeading = "\n## ";
  std::string_view rest = io::find_embedded(embedded_files(), fmt::format("src/{}/kit/editorial.md", puzzle.name));
  rest.remove_prefix(rest.find(kHeading));
  while (rest.substr(kHeading.size()).starts_with("Hint")) {
    rest.remove_prefix(rest.find("\n\n") + 2);
    lesson.hints.push_back(plain_text(rest.substr(0, rest.find(kHeading))));
    rest.remove_prefix(rest.find(kHeading));
  }
  lesson.method = plain_text(rest.substr(1));
  return lesson;
}

}  // namespace gridsmith::kit
