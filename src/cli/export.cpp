#include <filesystem>

#include "cli/registry.hpp"
#include "cli/run_options.hpp"
#include "io/output_file.hpp"
#include "io/text.hpp"
#include "kit/export/package.hpp"
#include "kit/zip/zip.hpp"
#include "platform/files.hpp"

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

int run_export(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  if (!settings.has("for") || !settings.has("output"))
    throw ArgumentError("export needs --for and -o, as in: " + std::string(kExportExamples[0]));
  const std::string path = *settings.text("output");
  if (path.empty() || path == "-") settings.reject("output", "the path of a zip or a folder");
  kit::PackageRequest request{*settings.text("for"), read_limits(settings), io::has_extension(path, ".zip")};

  std::optional<kit::PackageFolder> folder;
  if (!request.zip) {
    folder.emplace(path, settings.has("force"));
  } else if (!settings.has("force") && platform::is_taken(path)) {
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
