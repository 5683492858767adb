#include <fmt/format.h>

#include "cli/reports/class_report.hpp"
#include "view/still.hpp"

namespace gridsmith::cli {
namespace {

constexpr std::string_view kReportHead = R"(<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
)";

constexpr std::string_view kReportStyle = R"(<style>
:root { color-scheme: light dark; --quiet: #59636e; --line: #d1d9e0; --panel: #f6f8fa; --pass: #116329; --fail: #b42318; }
@media (prefers-color-scheme: dark) {
  :root { --quiet: #a0a8b3; --line: #3d444d; --panel: #1c2128; --pass: #56d364; --fail: #ff8f87; }
}
body { font: 15px/1.5 system-ui, sans-serif; max-width: 64rem; margin: 2rem auto; padding: 0 1rem; }
h1, h3, p { margin: 0 0 .4rem; overflow-wrap: anywhere; }
h2 { margin: 2.5rem 0 .5rem; }
a { color: inherit; }
small, figcaption, .quiet { color: var(--quiet); font-weight: normal; }
.sheet { overflow-x: auto; margin-top: 1.2rem; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { border-bottom: 1px solid var(--line); padding: .35rem .6rem; text-align: left; white-space: nowrap; }
thead th { vertical-align: top; }
th small { display: block; }
tbody th { white-space: normal; overflow-wrap: anywhere; min-width: 7rem; }
.number { text-align: right; }
meter { width: 4rem; margin-left: .5rem; }
.pass { color: var(--pass); }
.fail { color: var(--fail); }
section { border-top: 1px solid var(--line); padding: 1rem 0; break-inside: avoid; }
.texts { display: flex; flex-wrap: wrap; gap: .8rem; }
figure { flex: 1 1 8rem; min-width: 0; margin: 0; }
.sides { display: flex; flex-wrap: wrap; gap: 1rem; align-items: start; }
.sides > div { flex: 1 1 20rem; min-width: 0; display: grid; gap: .6rem; grid-template-columns: minmax(0, 1fr); }
.texts + figure pre { white-space: pre-wrap; overflow-wrap: anywhere; }
.sides > .source { flex-grow: 12; }
.source pre { max-height: 32rem; overflow-y: auto; }
pre { background: var(--panel); border-radius: 6px; font-size: 13px; margin: 0; overflow-x: auto; padding: .6rem; }
</style>
)";

using view::escape_markup;

std::string_view verdict_class(const kit::Grade& grade) {
  if (!grade.verdict) return "quiet";
  return grade.verdict == kit::TestVerdict::accepted ? "pass" : "fail";
}

std::string heading_row(const kit::ScoredSet& set) {
  std::string row = R"(<tr><th>Student<th>Language<th class="number">Score)";
  for (std::size_t index = 0; index < set.subtasks.size(); ++index)
    row += fmt::format(R"(<th class="number">Subtask {}<small>{} points</small><small>{}</small>)", index + 1,
                       set.subtasks[index].points, escape_markup(set.subtasks[index].describe_limits()));
  return row + R"(<th>Verdict<th>First failure<th class="number">Slowest)";
}

bool has_section(const kit::Grade& grade) {
  return grade.student.submission && grade.verdict != kit::TestVerdict::accepted;
}

std::string student_row(const ClassReport& report, const kit::Grade& grade, std::size_t number) {
  std::string name = escape_markup(grade.student.label);
  if (has_section(grade)) name = fmt::format(R"(<a href="#student-{}">{}</a>)", number, name);
  name += "<small>" + escape_markup(grade.program) + "</small>";
  if (grade.student.late) name += R"(<small class="fail">late</small>)";
  if (!grade.same_as.empty()) name += R"(<small class="fail">same as )" + escape_markup(grade.same_as) + "</small>";
  std::string row =
      fmt::format(R"(<tr><th scope="row">{}<td>{}<td class="number">)", name, escape_markup(grade.language));
  if (grade.verdict)
    row += fmt::format(R"(<b>{0}</b><meter max="{1}" value="{0}" aria-hidden="true"></meter>)", grade.scorecard.score(),
                       kit::kFullScore);
  for (const kit::Subtask& subtask : report.set.subtasks) {
    const bool passed = grade.scorecard.passed(subtask) == subtask.tests.size();
    row += grade.verdict ? fmt::format(R"(<td class="number {}">{} {})", passed ? "pass" : "fail",
                                       grade.scorecard.score(subtask), passed ? "✓" : "✗")
                         : "<td>";
  }
  const bool ran = grade.verdict && grade.verdict != kit::TestVerdict::compile;
  return row + fmt::format("<td class=\"{}\">{}<td>{}<td class=\"number\">{}\n", verdict_class(grade),
                           grade.verdict_name(), escape_markup(report.failed_test(grade)),
                           ran ? fmt::format("{:.2f} s", grade.slowest_seconds) : "");
}

std::string text_figure(std::string_view caption, std::string_view excerpt) {
  std::string lines = excerpt.empty() ? "<i>nothing</i>" : "";
  for (const std::string_view line : kit::split(excerpt, '\n')) lines += escape_markup(line) + '\n';
  return fmt::format("<figure><figcaption>{}</figcaption><pre>\n{}</pre></figure>\n", escape_markup(caption), lines);
}

/// Numbered, since a compiler's message names a line.
std::string source_figure(const kit::SourceFile& file) {
  std::string listing;
  std::size_t number = 0;
  for (const std::string_view line : kit::split(file.text, '\n')) {
    listing += fmt::format("{:>3}  ", ++number);
    for (const char letter : line)
      if (letter != '\r') listing.append(letter == '\t' ? 4 : 1, letter == '\t' ? ' ' : letter);
    listing += '\n';
  }
  return text_figure(file.name, listing);
}

enum class Reader { coach, student };

bool is_secret(const kit::Test& test, Reader reader) { return test.is_own && reader == Reader::student; }

std::string name_for(const kit::Test& test, Reader reader) {
  return is_secret(test, reader) ? "a secret test" : escape_markup(test.name);
}

std::string failed_subtasks(const kit::ScoredSet& set, const kit::Scorecard& scorecard, Reader reader) {
  std::string items;
  for (std::size_t index = 0; index < set.subtasks.size(); ++index)
    if (const std::optional<std::size_t> test = scorecard.first_failure(set.subtasks[index]))
      items +=
          fmt::format("{}subtask {} at {}", items.empty() ? "" : ", ", index + 1, name_for(set.tests[*test], reader));
  return items.empty() ? "" : "<p class=\"quiet\">Loses " + items + ".</p>\n";
}

std::string first_failure(const kit::ScoredSet& set, const kit::Grade& grade, Reader reader) {
  const kit::Test* test = grade.failed_test ? &set.tests[*grade.failed_test] : nullptr;
  std::string text = fmt::format(R"(<p><b class="{}">{}</b>{})", verdict_class(grade), grade.verdict_name(),
                                 test != nullptr ? " on " + name_for(*test, reader) : "");
  const std::string losses = failed_subtasks(set, grade.scorecard, reader);
  // A program can copy its input to its output or its standard error, and the reason quotes both.
  if (test != nullptr && is_secret(*test, reader)) return text + "</p>\n" + losses;

  const kit::Example& example = grade.example;
  text += ": " + escape_markup(grade.reason) + "</p>\n" + losses;
  if (example.shrunk_reason)
    text += "<p>On the smaller input below: " + escape_markup(*example.shrunk_reason) + "</p>\n";
  text += "<div class=\"sides\"><div><div class=\"texts\">\n";
  if (test != nullptr) text += text_figure("Input", example.input) + text_figure("Output", example.output);
  text += "</div>\n";
  if (!example.errors.empty()) text += text_figure(test != nullptr ? "Standard error" : "Compiler", example.errors);
  if (reader == Reader::coach) {
    text += "</div><div class=\"source\">\n";
    for (const kit::SourceFile& file : example.sources) text += source_figure(file);
  }
  return text + "</div></div>\n";
}

std::string page_start(const ClassReport& report, std::string_view subject) {
  return fmt::format("{}{}<title>{}: {}</title>\n", kClassPageStart, kReportHead,
                     escape_markup(report.puzzle.test_kit().statement().title), escape_markup(subject));
}

}  // namespace

std::string class_html(const ClassReport& report) {
  std::string rows;
  std::string failures;
  for (std::size_t index = 0; index < report.grades.size(); ++index) {
    const kit::Grade& grade = report.grades[index];
    rows += student_row(report, grade, index + 1);
    if (has_section(grade))
      failures += fmt::format("<section id=\"student-{}\">\n<h3>{} <small>{}</small></h3>\n{}</section>\n", index + 1,
                              escape_markup(grade.student.label), escape_markup(grade.file),
                              first_failure(report.set, grade, Reader::coach));
  }
  return fmt::format(R"({0}<h1>{1}: grades</h1>
<p>{2}.</p>
<p class="quiet">{3} tests, with {4:g} s and {5} MiB for each, before a language's time factor. A subtask scores only if all its tests pass.</p>
<div class="sheet"><table>
<thead>{6}</thead>
<tbody>
{7}</tbody>
</table></div>
{8}{9}</html>
)",
                     page_start(report, "grades").append(kReportStyle),
                     escape_markup(report.puzzle.test_kit().statement().title), class_summary(report),
                     report.set.tests.size(), report.limits.seconds, report.limits.mebibytes, heading_row(report.set),
                     rows, failures.empty() ? "" : "<h2>What went wrong</h2>\n", failures);
}

std::string feedback_html(const ClassReport& report, const kit::Grade& grade) {
  std::string page = page_start(report, grade.student.name);
  page += "<h1>" + escape_markup(grade.student.name) + "</h1>\n";
  if (grade.verdict) {
    page += fmt::format("<p>Score: <b>{} of {}</b>, for {}.</p>\n<ul>\n", grade.scorecard.score(), kit::kFullScore,
                        escape_markup(grade.program));
    for (const kit::Subtask& subtask : report.set.subtasks)
      page += fmt::format("<li>{} of {} points: {}\n", grade.scorecard.score(subtask), subtask.points,
                          escape_markup(subtask.describe_limits()));
    page += "</ul>\n";
    page += has_section(grade) ? first_failure(report.set, grade, Reader::student)
                               : "<p><b class=\"pass\">accepted</b>: it passes every test.</p>\n";
  } else if (grade.is_ungraded()) {
    page += "<p><b>ungraded</b>: your work could not be judged, so it has no score yet.</p>\n";
    if (!grade.saw_own_test) page += "<p>" + escape_markup(grade.reason) + "</p>\n";
  } else {
    page += "<p><b>missing</b>: no work of yours was found.</p>\n";
  }
  // The style comes last, since Canvas shows the page under the name of the student's own file, and so perhaps as text.
  return page.append(kReportStyle) + "</html>\n";
}

}  // namespace gridsmith::cli
