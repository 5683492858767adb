#include "kit/export/statement.hpp"

#include <fmt/format.h>

#include "kit/embedded.hpp"
#include "kit/export/sources.hpp"

namespace gridsmith::kit {
namespace {

struct Brackets {
  std::string_view open;
  std::string_view close;

  [[nodiscard]] std::string around(std::string_view text) const { return std::string(open).append(text).append(close); }
};

struct Markup {
  Brackets title;
  Brackets heading;
  Brackets paragraph;
  Brackets formula;
  Brackets literal;
  Brackets list;
  Brackets item;
  Brackets block = {};
  std::string_view at_most = "\\le";
  std::string_view at_least = "\\ge";
};

constexpr Markup kMarkdown{.title = {"# ", "\n"},
                           .heading = {"\n## ", "\n"},
                           .paragraph = {"\n", "\n"},
                           .formula = {"$", "$"},
                           .literal = {"`", "`"},
                           .list = {"\n", ""},
                           .item = {"- ", "\n"},
                           .block = {"\n```text\n", "```\n"}};
constexpr Markup kHtml{.title = {"<h1>", "</h1>\n"},
                       .heading = {"<h2>", "</h2>\n"},
                       .paragraph = {"<p>", "</p>\n"},
                       .formula = {"<i>", "</i>"},
                       .literal = {"<code>", "</code>"},
                       .list = {"<ul>\n", "</ul>\n"},
                       .item = {"<li>", "</li>\n"},
                       .block = {"<pre>", "</pre>\n"},
                       .at_most = "&le;",
                       .at_least = "&ge;"};
constexpr Markup kLatex{.title = {"\\problemname{", "}\n"},
                        .heading = {"\n\\section*{", "}\n"},
                        .paragraph = {"\n", "\n"},
                        .formula = {"$", "$"},
                        .literal = {"\\texttt{", "}"},
                        .list = {"\n\\begin{itemize}\n", "\\end{itemize}\n"},
                        .item = {"\\item ", "\n"}};

Markup markdown(Maths maths) {
  Markup markup = kMarkdown;
  if (maths == Maths::tildes) markup.formula = {"~", "~"};
  if (maths == Maths::plain) {
    markup.formula = {};
    markup.at_most = "<=";
    markup.at_least = ">=";
  }
  return markup;
}

std::string render_text(const Markup& markup, std::string_view source) {
  std::string text;
  bool inside = false;
  while (!source.empty()) {
    std::size_t taken = 1;
    if (source.starts_with('$') || source.starts_with('`')) {
      const Brackets& brackets = source.starts_with('$') ? markup.formula : markup.literal;
      text += inside ? brackets.close : brackets.open;
      inside = !inside;
    } else if (source.starts_with("<=") || source.starts_with(">=")) {
      text += source.starts_with('<') ? markup.at_most : markup.at_least;
      taken = 2;
    } else {
      text += source.front();
    }
    source.remove_prefix(taken);
  }
  return text;
}

std::string render_paragraphs(const Markup& markup, const std::vector<std::string>& paragraphs) {
  std::string text;
  for (const std::string& paragraph : paragraphs) text += markup.paragraph.around(render_text(markup, paragraph));
  return text;
}

std::string limits_sentence(const StatementPage& page) {
  return fmt::format("Each test allows {} s and {} MiB.{}{}", page.limits.seconds, page.limits.mebibytes,
                     page.limits_remark.empty() ? "" : " ", page.limits_remark);
}

std::string subtask_line(std::size_t number, const Subtask& subtask) {
  std::string limits;
  for (const Bound& bound : subtask.bounds) {
    if (!limits.empty()) limits += ", ";
    limits += "$" + bound.describe() + (bound.quantity.part == Quantity::Part::cells ? "$ throughout the board" : "$");
  }
  return fmt::format("Subtask {} ({} point{}): {}.", number, subtask.points, subtask.points == 1 ? "" : "s",
                     limits.empty() ? subtask.describe_limits() : limits);
}

std::string render_scoring(const Markup& markup, std::span<const Subtask> subtasks) {
  if (subtasks.empty()) return markup.paragraph.around("A submission must pass every test.");
  std::string items;
  for (std::size_t index = 0; index < subtasks.size(); ++index)
    items += markup.item.around(render_text(markup, subtask_line(index + 1, subtasks[index])));
  return markup.paragraph.around(
             "A subtask holds every test within its limits, and scores only if all of them pass. The samples are "
             "worth nothing.") +
         markup.list.around(items);
}

std::string render(const Markup& markup, const StatementPage& page, std::span<const Test> tests) {
  const Statement& statement = page.text;
  std::string text = markup.title.around(statement.title) + render_paragraphs(markup, statement.task);
  text += markup.heading.around("Input") + render_paragraphs(markup, statement.input);
  text += markup.heading.around("Output") + render_paragraphs(markup, statement.output);
  text += markup.heading.around("Limits and scoring") + markup.paragraph.around(limits_sentence(page));
  text += render_scoring(markup, page.subtasks);
  for (std::size_t index = 0; index < tests.size() && tests[index].is_sample(); ++index) {
    const std::string number = std::to_string(index + 1);
    text += markup.heading.around("Sample input " + number) + markup.block.around(tests[index].input());
    text += markup.heading.around("Sample output " + number) + markup.block.around(tests[index].sample_answer);
  }
  return text + markup.heading.around("Source") +
         markup.paragraph.around("The task and its samples come from " + statement.source +
                                 ". This wording and the other tests come from gridsmith.");
}

}  // namespace

std::string markdown_statement(const StatementPage& page, Maths maths) {
  return render(markdown(maths), page, page.tests);
}

std::string html_statement(const StatementPage& page) {
  return "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<title>" + page.text.title +
         "</title>\n</head>\n<body>\n" + render(kHtml, page, page.tests) + "</body>\n</html>\n";
}

std::string latex_statement(const StatementPage& page) { return render(kLatex, page, {}); }

std::string markdown_editorial(const Puzzle& puzzle, Maths maths) {
  const Markup markup = markdown(maths);
  std::string faults;
  for (const Mistake& mistake : puzzle.test_kit().mistakes)
    faults += markup.item.around(fmt::format("`{}`: {}", mistake.name, mistake.explanation));
  const std::string path = fmt::format("src/{}/kit/editorial.md", puzzle.name);
  return render_text(markup, embedded(path)) + markup.heading.around("Programs that fail") +
         markup.list.around(faults) + markup.heading.around("A solution") + "\n```cpp\n" + solution_source(puzzle) +
         "```\n";
}

}  // namespace gridsmith::kit
