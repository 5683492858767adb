#include "kit/compile/built_program.hpp"

#include <algorithm>
#include <utility>

#include "io/errors.hpp"
#include "io/text.hpp"
#include "kit/language/messages.hpp"
#include "kit/process/user_command.hpp"
#include "kit/reading.hpp"

namespace gridsmith::kit {
namespace {

namespace fs = std::filesystem;

platform::Allowance confined(const Limits& limits, std::uint64_t folder_bytes) {
  platform::Allowance allowance = allowance_for(limits);
  allowance.folder_bytes = folder_bytes;
  allowance.threads = kMostThreads;
  return allowance;
}

Words joined(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

/// ASan pads every block and holds back 256 MiB of freed ones, and both sanitizers check every step.
Limits with_sanitizers(const Limits& limits) {
  return {.seconds = 10 * limits.seconds, .mebibytes = 4 * limits.mebibytes + 512};
}

}  // namespace

void expect_no_missing_dependency(std::string_view messages) {
  if (const std::string name = missing_dependency(messages); !name.empty())
    throw ArgumentError("the program needs \"" + name + "\", which is neither beside it nor on this machine");
}

Limits limits_for(const Language& language, const RunRules& rules, Limits limits) {
  limits.seconds *= language.time_factor;
  return rules.sanitize && !language.sanitize.empty() ? with_sanitizers(limits) : limits;
}

BuiltProgram::BuiltProgram(const SourceCode& code, Toolchain toolchain, RunRules rules, Workbench& workbench)
    : toolchain_(std::move(toolchain)),
      rules_(std::move(rules)),
      workbench_(workbench),
      source_(code, toolchain_.language, workbench.clear()) {}

Execution BuiltProgram::compile() {
  const Language& language = toolchain_.language;
  workbench_.hand_over(workbench_.build_folder());
  if (language.compile.empty()) return {};
  Execution compiler = compile_and_link({.sanitizes = rules_.sanitize});
  const bool may_retry = compiler.run.ending.excess == platform::Excess::none &&
                         mentions(compiler.run.errors, language.retry_on) &&
                         missing_dependency(compiler.run.errors).empty();
  for (const std::string& word : language.retry) {
    if (compiler.run.ending.is_clean() || !may_retry) break;
    Words added;
    for (const std::string_view piece : split(word, ' ')) added.emplace_back(piece);
    Execution again = compile_and_link({.added_words = std::move(added), .sanitizes = rules_.sanitize});
    if (again.run.ending.is_clean()) compiler = std::move(again);
  }
  return_warning_ = missing_return_warning(compiler.run.errors);
  return compiler;
}

Execution BuiltProgram::compile_and_link(Recipe recipe) {
  recipe_ = std::move(recipe);
  Execution compiler = run_compiler(recipe_);
  if (compiler.run.ending.is_clean() || !source_.has_spares() || !lacks_a_definition(compiler.run.errors))
    return compiler;
  recipe_.links_spares = true;
  Execution again = run_compiler(recipe_);
  return again.run.ending.is_clean() ? std::move(again) : std::move(compiler);
}

Execution BuiltProgram::run_compiler(const Recipe& recipe) {
  constexpr std::uint64_t kMostBuiltBytes = 1024 * kMebibyte;
  const Language& language = toolchain_.language;
  Words command = joined(language.compile, recipe.added_words);
  if (recipe.sanitizes) command = joined(std::move(command), language.sanitize);
  Execution compiler{{}, {language.compile_seconds, kCompileMebibytes}};
  platform::Allowance allowance = confined(compiler.limits, kMostBuiltBytes);
  // Every thread of a compiler would set aside a stack of this size.
  allowance.stack_bytes = 8 * kMebibyte;
  compiler.run = start(source_.expand_lists(command, recipe.links_spares), {}, workbench_.build_folder(), "",
                       compiler.limits, allowance);
  // Free Pascal reports on standard output.
  compiler.run.errors = source_.restore_names(std::exchange(compiler.run.output, "") + compiler.run.errors);
  return compiler;
}

bool BuiltProgram::can_start() const {
  return platform::find_program(expand(toolchain_.language.run.front(), placeholders_)).has_value();
}

Execution BuiltProgram::run(std::string_view input, const Limits& limits) {
  const Language& language = toolchain_.language;
  Execution execution = run_test(input, limits_for(language, rules_, limits), {});
  std::string& errors = execution.run.errors;
  errors = source_.restore_names(errors);
  if (execution.run.ending.exit_code != 0) expect_no_missing_dependency(errors);
  execution.out_of_memory = !language.out_of_memory.empty() && mentions(errors, language.out_of_memory);
  take_answer(execution);
  if (!return_warning_.empty())
    execution.hint = "the compiler said: " + return_warning_ + (execution.hint.empty() ? "" : "; " + execution.hint);
  return execution;
}

std::string BuiltProgram::locate_fault(std::string_view input, const Limits& limits, const platform::Ending& ending) {
  using platform::Excess;
  const bool crashed = ending.excess == Excess::none && ending.signal != 0;
  // Past the end of a function, a program does anything at all.
  const bool may_lack_return = !return_warning_.empty() && ending.excess != Excess::time;
  if (toolchain_.language.sanitize.empty() || rules_.sanitize || !(crashed || may_lack_return)) return "";

  placeholders_["program"] += "-sanitized";
  if (!has_sanitized_build_)
    has_sanitized_build_ = run_compiler({recipe_.added_words, recipe_.links_spares, true}).run.ending.is_clean();
  // A failed assertion aborts, and only ASan's trace then shows who called.
  const Words options = {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1", "UBSAN_OPTIONS=print_stacktrace=1"};
  const Limits lifted = with_sanitizers(limits_for(toolchain_.language, rules_, limits));
  const std::string errors = *has_sanitized_build_ ? run_test(input, lifted, options).run.errors : "";
  placeholders_["program"] = source_.placeholders().at("program");

  const auto finding = find_sanitizer_report(errors, workbench_.build_folder().string() + "/");
  if (!finding) return "";
  return (finding->fault.empty() ? "it aborts" : "the sanitizers say: " + finding->fault) + ", at " +
         source_.quote_line(finding->file, finding->line);
}

Execution BuiltProgram::run_test(std::string_view input, const Limits& limits, const Words& environment) {
  const Language& language = toolchain_.language;
  const fs::path folder = workbench_.run_folder();
  workbench_.empty(folder);
  if (!rules_.file_stem.empty())
    io::writing(kProgramFiles, [&] { platform::write_new_file(folder / (rules_.file_stem + ".in"), input); });
  workbench_.hand_over(folder);
  platform::Allowance allowance = confined(limits, kMostFileBytes);
  allowance.memory_bytes += language.extra_memory * kMebibyte;
  return {start(language.run, environment, folder, rules_.uses_files_only() ? "" : input, limits, allowance), limits};
}

platform::ProcessResult BuiltProgram::start(const Words& command, const Words& environment, const fs::path& folder,
                                            std::string_view input, const Limits& limits,
                                            const platform::Allowance& allowance) {
  placeholders_["memory"] = std::to_string(limits.mebibytes);
  placeholders_["stack"] = std::to_string(allowance.stack_bytes / kMebibyte);
  const CleanCommand clean{expand(command, placeholders_),
                           joined(expand(toolchain_.language.environment, placeholders_), environment),
                           toolchain_.view};
  return io::writing(kProgramFiles, [&] {
    try {
      return workbench_.run_in(folder, clean, input, allowance);
    } catch (const platform::StartError& error) {
      throw ArgumentError(explain_start_error(source_.restore_names(clean.words.front()), error.code().value()));
    }
  });
}

Words BuiltProgram::files_written() const {
  Words names;
  std::error_code error;
  for (fs::directory_iterator entry(workbench_.run_folder(), error), end; !error && entry != end;
       entry.increment(error))
    if (entry->path().filename() != rules_.file_stem + ".in") names.push_back(entry->path().filename());
  std::ranges::sort(names);
  return names;
}

void BuiltProgram::take_answer(Execution& execution) const {
  if (!rules_.file_stem.empty() && take_output_file(execution)) return;
  if (!rules_.uses_files_only() && !execution.run.output.empty()) return;
  Words files = files_written();
  if (!rules_.uses_files_only()) {
    if (!files.empty() || execution.run.ending.is_clean()) execution.hint = explain_silence(files);
    return;
  }
  const std::string name = rules_.file_stem + ".out";
  const bool printed = !std::exchange(execution.run.output, "").empty();
  std::erase(files, name);
  execution.hint = "the program wrote no file " + io::quote(name);
  if (!files.empty()) execution.hint += ", but " + io::quote(files.front());
  if (files.empty() && printed) execution.hint += ", but printed to standard output";
}

bool BuiltProgram::take_output_file(Execution& execution) const {
  const std::string name = rules_.file_stem + ".out";
  const fs::path path = workbench_.run_folder() / name;
  std::error_code missing;
  // A link would be followed outside the sandbox, and a pipe would never end.
  if (!fs::is_regular_file(fs::symlink_status(path, missing))) return false;
  fs::permissions(path, fs::perms::owner_read, missing);
  std::string text = read_start({path}, kMostOutputBytes + 1);
  // A program that opens the file and then prints has not written its answer there.
  if (text.empty() && rules_.either_io && !execution.run.output.empty()) return false;
  if (text.size() > kMostOutputBytes) execution.run.ending.excess = platform::Excess::output;
  if (text.empty() && execution.run.ending.is_clean())
    execution.hint = "the program left " + io::quote(name) + " empty";
  execution.run.output = std::move(text);
  return true;
}

}  // namespace gridsmith::kit
