#include "kit/export/statement.hpp"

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
  Brackets variable;
  Brackets literal;
  Brackets block = {};
};

constexpr Markup kMarkdown{{"# ", "\n"}, {"\n## ", "\n"}, {"\n", "\n"},
                           {"$", "$"},   {"`", "`"},      {"\n```text\n", "```\n"}};
constexpr Markup kHtml{{"<h1>", "</h1>\n"}, {"<h2>", "</h2>\n"},   {"<p>", "</p>\n"},
                       {"<i>", "</i>"},     {"<code>", "</code>"}, {"<pre>", "</pre>\n"}};
constexpr Markup kLatex{
    {"\\problemname{", "}\n"}, {"\n\\section*{", "}\n"}, {"\n", "\n"}, {"$", "$"}, {"\\texttt{", "}"}};

std::string render_paragraphs(const Markup& markup, const std::vector<std::string>& paragraphs) {
  std::string page;
  for (const std::string& paragraph : paragraphs) {
    std::string text;
    bool inside = false;
    for (const char letter : paragraph) {
      if (letter != '$' && letter != '`') {
        text += letter;
        continue;
      }
      const Brackets& brackets = letter == '$' ? markup.variable : markup.literal;
      text += inside ? brackets.close : brackets.open;
      inside = !inside;
    }
    page += markup.paragraph.around(text);
  }
  return page;
}

std::string render(const Markup& markup, const Statement& statement, std::span<const Test> tests) {
  std::string page = markup.title.around(statement.title) + render_paragraphs(markup, statement.task);
  page += markup.heading.around("Input") + render_paragraphs(markup, statement.input);
  page += markup.heading.around("Output") + render_paragraphs(markup, statement.output);
  for (std::size_t index = 0; index < tests.size() && tests[index].is_sample(); ++index) {
    const std::string number = std::to_string(index + 1);
    page += markup.heading.around("Sample input " + number) + markup.block.around(tests[index].sample_input);
    page += markup.heading.around("Sample output " + number) + markup.block.around(tests[index].sample_answer);
  }
  return page + markup.heading.around("Source") +
         markup.paragraph.around("The task and its samples come from " + statement.source +
                                 ". This wording and the other tests come from gridsmith.");
}

}  // namespace

std::string markdown_statement(const Statement& statement, std::span<const Test> tests) {
  return render(kMarkdown, statement, tests);
}

std::string html_statement(const Statement& statement, std::span<const Test> tests) {
  return "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<title>" + statement.title +
         "</title>\n</head>\n<body>\n" + render(kHtml, statement, tests) + "</body>\n</html>\n";
}

std::string latex_statement(const Statement& statement) { return render(kLatex, statement, {}); }

}  // namespace gridsmith::kit
