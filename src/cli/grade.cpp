#include <algorithm>
#include <deque>
#include <filesystem>
#include <set>

#include "cli/registry.hpp"
#include "cli/reports/class_report.hpp"
#include "cli/run_options.hpp"
#include "core/context.hpp"
#include "io/errors.hpp"
#include "io/output_file.hpp"
#include "io/text.hpp"
#include "kit/grade/submission.hpp"
#include "kit/roster/mark_column.hpp"

namespace gridsmith::cli {
namespace {

constexpr std::string_view kGradeExamples[] = {
    "gridsmith grade even src/even/kit/programs -o grades.csv -o grades.html"};
constexpr Operand kGradeOperands[] = {
    {"FOLDER", "The class's work: a folder, or a zip such as Moodle or Canvas downloads", true}};
constexpr OptionSpec kGradeOptions[] = {
    {"output", "PATH", "Also write a .csv, .html or .json report; may be repeated", "-o"},
    {"roster", "FILE", "The people of the class: Moodle's or Canvas's CSV, or a name on each line"},
    {"upload", "PATH", "Write the roster again, with the marks filled in"},
    {"column", "NAME", "The roster's column for the marks, where several could be meant"},
    {"feedback", "PATH", "Write a page for each person, into a folder or a .zip"},
    {"starter", "DIR", "The code that you handed out, which is never judged as a person's program"},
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

/// A folder may be written into, since the guard also looks at each file in it.
bool is_earlier_output(const std::string& /*folder*/, const std::string& path) {
  std::error_code missing;
  return std::filesystem::is_directory(path, missing) || is_class_report(path);
}

/// What the options name is nobody's work, even if it lies in the class's folder.
std::vector<std::filesystem::path> paths_in_options(const Invocation& invocation) {
  std::vector<std::filesystem::path> paths(invocation.repeated.begin(), invocation.repeated.end());
  for (const char* name : {"roster", "upload", "feedback", "starter", "tests", "subtasks", "languages"})
    if (const std::optional<std::string> path = invocation.settings.text(name)) paths.emplace_back(*path);
  return paths;
}

std::optional<kit::Roster> read_any_roster(const Settings& settings) {
  if (const std::optional<std::string> path = settings.text("roster")) return kit::read_roster({*path});
  for (const char* name : {"upload", "column"})
    if (settings.has(name)) throw io::UsageError(io::option(name) + " needs " + io::option("roster"));
  return std::nullopt;
}

std::vector<kit::Submission> read_submissions(const Invocation& invocation, const std::string& place,
                                              const std::optional<kit::Roster>& roster) {
  const auto is_enrolled = [&](const std::string& name) {
    return roster && !kit::people_called(*roster, name).empty();
  };
  std::vector<kit::StoredFile> files = kit::list_files(place, paths_in_options(invocation));
  std::erase_if(files, [&](const kit::StoredFile& file) {
    return file.name.find('/') == std::string::npos && is_class_report(place + "/" + file.name);
  });
  std::vector<kit::Submission> submissions =
      kit::find_submissions(std::move(files), invocation.puzzle, is_enrolled,
                            [&](const io::Message& note) { invocation.console.note(note); });
  if (submissions.empty()) throw io::InputError({io::printable(place)}, "expected the students' work, found none");
  return submissions;
}

std::string upload_text(const kit::MarkColumn& column, const ClassReport& report) {
  std::vector<std::optional<unsigned>> scores;
  for (const kit::Grade& grade : report.grades)
    scores.push_back(grade.verdict ? std::optional(grade.scorecard.score()) : std::nullopt);
  return column.fill(scores);
}

/// Says once what this machine lacks, however many students need it.
int exit_code_for(const ClassReport& report, Console& console) {
  std::set<std::string> lacks;
  for (const kit::Grade& grade : report.grades)
    if (grade.lacks_tools && lacks.insert(grade.reason).second) console.note(grade.reason);
  if (!lacks.empty()) return 2;
  return std::ranges::any_of(report.grades, &kit::Grade::is_ungraded) ? 1 : 0;
}

int run_grade(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  const std::optional<std::string> place = settings.text("FOLDER");
  if (!place) throw ArgumentError("grade needs a folder or a zip, as in: " + std::string(kGradeExamples[0]));
  const std::vector<ReportFile> files = read_report_files(invocation);
  const std::optional<kit::Roster> roster = read_any_roster(settings);
  const std::optional<std::string> upload = settings.text("upload");
  std::optional<kit::MarkColumn> column;
  if (upload || settings.has("column")) column.emplace(*roster, settings.text("column"));
  if (upload) const io::OutputFile never_committed(*upload);

  std::vector<kit::Submission> submissions = read_submissions(invocation, *place, roster);
  const std::vector<kit::Student> students = kit::list_students(submissions, roster);
  const bool is_moodles = submissions.front().system == kit::CourseSystem::moodle;
  if (is_moodles && !roster && io::has_extension(settings.text("feedback").value_or(""), ".zip"))
    throw io::UsageError("a zip of feedback for Moodle needs " + io::option("roster") +
                         ", since a download does not tell a team's number from a person's");
  std::optional<Feedback> feedback;
  if (const std::optional<std::string> path = settings.text("feedback")) feedback.emplace(*path, students);

  kit::GradeOptions options{invocation.puzzle, read_limits(settings), read_languages(settings)};
  if (const std::optional<std::string> starter = settings.text("starter"))
    options.starter = kit::read_starter(*starter, options.languages);
  options.wants_examples = feedback || std::ranges::count(files, &class_html, &ReportFile::render) != 0;
  options.on_progress = [&](double share) { invocation.console.show_progress("grading", share); };

  options.rules = read_run_rules(settings, true);
  options.rules.secrets.emplace_back(*place);
  if (roster) options.rules.secrets.emplace_back(*settings.text("roster"));
  const std::size_t threads = Context(invocation.request("FOLDER").options).threads();
  std::deque<kit::Builder> builders = kit::make_builders(options.rules, std::min(threads, submissions.size()));
  const kit::ScoredSet set = read_scored_set(invocation);
  const ClassReport report{invocation.puzzle, set, options.limits,
                           kit::grade_class(students, submissions, set, options, builders)};
  // During a fatal signal this never returns, so no report is made of runs that the signal cut short.
  builders.clear();
  invocation.console.hide_progress();

  for (const ReportFile& file : files) io::save_file(file.path, file.render(report));
  if (upload) io::save_file(*upload, upload_text(*column, report));
  if (feedback) feedback->write(report);
  io::save_file("-", settings.has("json") ? class_json(report) : class_table(report));
  return exit_code_for(report, invocation.console);
}

}  // namespace

constinit const Command kGradeCommand{
    .name = "grade",
    .summary = "Judge and score a class's work",
    .description =
        "Compiles and runs every program in each student's work in a sandbox, several at once, and prints a table with "
        "each person's best score. Exits 0 when all work was graded, whatever it scored, 1 if some could not be "
        "judged, and 2 for bad usage, a missing compiler or module, a sandbox that cannot start or a file that cannot "
        "be written.",
    .examples = kGradeExamples,
    .operands = kGradeOperands,
    .options = kGradeOptions,
    .repeatable_option = "output",
    .is_own_output = is_earlier_output,
    .exit_codes = {.fault = 2, .out_of_time = 2},
    .run = run_grade,
};

}  // namespace gridsmith::cli
