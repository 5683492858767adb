#include <fmt/format.h>

#include <algorithm>

#include "cli/registry.hpp"
#include "cli/reports/class_report.hpp"
#include "cli/run_options.hpp"
#include "cli/test_options.hpp"
#include "core/context.hpp"
#include "io/errors.hpp"
#include "io/output_file.hpp"
#include "io/text.hpp"

namespace gridsmith::cli {
namespace {

constexpr std::string_view kGradeExamples[] = {
    "gridsmith grade even src/even/kit/programs -o grades.csv -o grades.html"};
constexpr Operand kGradeOperands[] = {
    {"FOLDER", "A source file, or a subfolder that holds one, for each student", true}};
constexpr OptionSpec kGradeOptions[] = {
    {"output", "PATH", "Also write a .csv, .html or .json report; may be repeated", "-o"},
    kTimeLimitOption,
    kMemoryLimitOption,
    kTestsOption,
    kSubtasksOption,
    kFileIoOption,
    kEitherIoOption,
    kSanitizeOption,
    kSandboxOption,
    kLanguagesOption,
    {"threads", "N", "Judge at most N students at once; default one for each core"},
    kJsonOption,
};
constexpr double kGradeShrinkSeconds = 1;

struct ReportFile {
  std::string path;
  std::string (*render)(const ClassReport& report);
};

/// Throws now, and not after the grading, if a path is plainly of no use.
std::vector<ReportFile> read_report_files(const Invocation& invocation) {
  constexpr std::pair<std::string_view, decltype(ReportFile::render)> kKinds[] = {
      {".csv", class_csv}, {".html", class_html}, {".json", class_json}};
  std::vector<ReportFile> files;
  for (const std::string& path : invocation.repeated) {
    const auto* kind =
        std::ranges::find_if(kKinds, [&](const auto& known) { return io::has_extension(path, known.first); });
    if (kind == std::end(kKinds))
      throw ArgumentError("--output: expected a name that ends in .csv, .html or .json, found " + io::quote(path));
    const io::OutputFile never_committed(path);
    files.push_back({path, kind->second});
  }
  return files;
}

kit::Roster read_class(const Invocation& invocation, const kit::LanguageTable& languages) {
  const std::optional<std::string> folder = invocation.settings.text("FOLDER");
  if (!folder) throw ArgumentError("grade needs a folder, as in: " + std::string(kGradeExamples[0]));
  kit::Roster roster = kit::read_roster(*folder, languages, invocation.puzzle);
  for (const std::string& name : roster.passed_over)
    invocation.console.note("passed over " + io::quote(name) + ", which is no source file and holds none");
  if (roster.entries.empty())
    throw io::InputError(
        fmt::format("{}: expected source files ({}), found none", *folder, languages.describe_extensions()));
  for (std::size_t index = 1; index < roster.entries.size(); ++index)
    if (const std::string& student = roster.entries[index].student; student == roster.entries[index - 1].student)
      invocation.console.note(io::quote(student) + " has more than one submission, and gets a row for each");
  return roster;
}

int run_grade(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  const std::vector<ReportFile> files = read_report_files(invocation);
  const bool shows_inputs = std::ranges::count(files, &class_html, &ReportFile::render) != 0;
  const kit::GradeOptions options{read_limits(settings), shows_inputs ? kGradeShrinkSeconds : 0,
                                  [&](double share) { invocation.console.show_progress("grading", share); }};
  const kit::LanguageTable languages = read_languages(settings);
  const kit::Roster roster = read_class(invocation, languages);
  std::optional<kit::Grader> grader(std::in_place, invocation.puzzle, roster, read_run_rules(settings, true),
                                    Context(invocation.request("FOLDER").options).threads());
  const kit::ScoredSet set = read_scored_set(invocation);
  for (const auto& [language, cause] : grader->missing_tools()) invocation.console.note(cause);

  const ClassReport report{invocation.puzzle, set, options.limits, grader->grade(set, options)};
  // During a fatal signal this never returns, so no report is made of runs that the signal cut short.
  grader.reset();
  invocation.console.hide_progress();
  for (const ReportFile& file : files) io::save_file(file.path, file.render(report));
  io::save_file("-", settings.has("json") ? class_json(report) : class_table(report));
  if (std::ranges::any_of(report.grades, &kit::Grade::lacks_tools)) return 2;
  return std::ranges::all_of(report.grades, [](const kit::Grade& grade) { return grade.verdict.has_value(); }) ? 0 : 1;
}

}  // namespace

constinit const Command kGradeCommand{
    .name = "grade",
    .summary = "Judge and score a folder of students' source files",
    .description =
        "Compiles and runs each student's source in a sandbox, several at once, and prints a table of scores. Exits 0 "
        "when all were graded, whatever they scored, 1 if some work could not be judged, and 2 for bad usage, "
        "a missing compiler, a sandbox that cannot start or a file that cannot be written.",
    .examples = kGradeExamples,
    .operands = kGradeOperands,
    .options = kGradeOptions,
    .repeatable_option = "output",
    .exit_codes = {.fault = 2, .out_of_time = 2},
    .run = run_grade,
};

}  // namespace gridsmith::cli
