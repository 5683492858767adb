#include <filesystem>

#include "cli/registry.hpp"
#include "cli/run_options.hpp"
#include "cli/test_options.hpp"
#include "io/output_file.hpp"
#include "io/text.hpp"
#include "kit/export/folder.hpp"
#include "kit/zip/writer.hpp"

namespace gridsmith::cli {
namespace {

constexpr std::string_view kExportExamples[] = {
    "gridsmith export even --for domjudge -o even.zip",
    "gridsmith export flip --for oj -o flip",
};
constexpr OptionSpec kExportOptions[] = {
    {"for", kit::kJudgeNames, "The judge that will import the package"},
    {"output", "PATH", "A zip if it ends in .zip, else a folder", "-o"},
    {"force", "", "Replace a zip, or a folder that holds only an earlier package"},
    kSubtasksOption,
    kTestsOption,
    kTimeLimitOption,
    kMemoryLimitOption,
};

/// Throws ArgumentError unless the folder is free, empty or, with `force`, a package to which nothing has been added.
void expect_replaceable(const kit::PackageFolder& folder, const std::string& path, bool force) {
  if (!folder.is_taken()) return;
  if (!force) throw ArgumentError(path + " exists; add --force to replace an earlier package");
  const kit::FolderSurvey survey = folder.survey();
  if (!survey.is_package) throw ArgumentError(path + " has no list of exported files, so --force will not delete it");
  if (survey.stranger)
    throw ArgumentError(path + " holds " + *survey.stranger +
                        ", which is no part of a package, so --force will not delete it; move that away first");
}

int run_export(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  if (!settings.has("for") || !settings.has("output"))
    throw ArgumentError("export needs --for and -o, as in: " + std::string(kExportExamples[0]));
  const std::string path = *settings.text("output");
  if (path.empty() || path == "-") settings.reject("output", "the path of a zip or a folder");
  kit::PackageRequest request{*settings.text("for"), read_limits(settings), io::has_extension(path, ".zip")};

  std::optional<kit::PackageFolder> folder;
  if (!request.zip) {
    expect_replaceable(folder.emplace(path), path, settings.has("force"));
  } else if (std::error_code missing;
             !settings.has("force") && exists(std::filesystem::symlink_status(path, missing))) {
    throw ArgumentError(path + " exists; add --force to replace it");
  }
  request.base_name = folder ? folder->base_name() : std::filesystem::path(path).stem().string();
  request.own_subtasks = settings.has(kSubtasksOption.name);
  request.own_tests = settings.has(kTestsOption.name);
  const kit::Package package = kit::make_package(invocation.puzzle, read_scored_set(invocation), request);
  folder ? folder->write(package.files) : io::save_file(path, kit::zipped(package.files));
  for (const std::string& note : package.notes) invocation.console.note(note);
  return 0;
}

}  // namespace

constinit const Command kExportCommand{
    .name = "export",
    .summary = "Write a problem package that a judge imports",
    .description =
        "The package holds a statement, an editorial, the tests and subtasks of judge, answers, a validator, a "
        "checker, a solution and wrong solutions, as far as the format has room for them. It appears whole or not at "
        "all. Exits 0 when done, 1 if it cannot write, and 2 for bad usage or a path that is taken.",
    .examples = kExportExamples,
    .options = kExportOptions,
    .run = run_export,
};

}  // namespace gridsmith::cli
