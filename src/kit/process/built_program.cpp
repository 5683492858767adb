#include "kit/process/built_program.hpp"

#include <algorithm>
#include <utility>

#include "io/errors.hpp"
#include "io/text.hpp"
#include "kit/language/java_classes.hpp"
#include "kit/process/read_start.hpp"
#include "kit/process/user_command.hpp"

namespace gridsmith::kit {
namespace {

namespace fs = std::filesystem;

std::string replace_all(std::string_view text, std::string_view old_part, std::string_view new_part) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(old_part)) != std::string_view::npos;
       text.remove_prefix(at + old_part.size()))
    result.append(text.substr(0, at)).append(new_part);
  return result.append(text);
}

platform::Allowance confined(const Limits& limits, std::uint64_t folder_bytes) {
  platform::Allowance allowance = allowance_for(limits);
  allowance.folder_bytes = folder_bytes;
  allowance.threads = kMostThreads;
  return allowance;
}

bool dies_without_a_word(const platform::Run& run) {
  return run.ending.excess == platform::Excess::none && run.ending.signal != 0 && run.errors.empty();
}

}  // namespace

SourceFile read_source_file(const fs::path& path) {
  return {path.filename(), read_start({path}, kMostSourceBytes + 1)};
}

Limits limits_for(const Language& language, const RunRules& rules, Limits limits) {
  limits.seconds *= language.time_factor;
  if (!rules.sanitize || language.sanitize.empty()) return limits;
  // ASan pads every block and holds back 256 MiB of freed ones, and both sanitizers check every step.
  return {.seconds = 10 * limits.seconds, .mebibytes = 4 * limits.mebibytes + 512};
}

BuiltProgram::BuiltProgram(const SourceFile& source, Toolchain toolchain, RunRules rules, Workbench& workbench)
    : toolchain_(std::move(toolchain)), rules_(std::move(rules)), workbench_(workbench), given_name_(source.name) {
  constexpr std::string_view kBom = "\xEF\xBB\xBF";  // javac refuses it.
  const std::string_view text = std::string_view(source.text).substr(source.text.starts_with(kBom) ? kBom.size() : 0);
  const fs::path folder = workbench_.build_folder();
  const JavaClasses classes = find_java_classes(text);
  placeholders_ = {{"folder", folder},
                   {"program", folder / "program"},
                   {"extension", toolchain_.language.extension_of(source.name)},
                   {"public_class", classes.public_class},
                   {"main_class", classes.main_class}};
  // Under its own name, random.py would import itself, and "my solution.rs" would not compile.
  copy_name_ = expand(toolchain_.language.source, placeholders_);
  placeholders_["source"] = folder / copy_name_;
  workbench_.empty(folder);
  platform::write_new_file(folder / copy_name_, text);
}

Conduct BuiltProgram::compile() {
  constexpr std::uint64_t kMostBuiltBytes = 1024 * kMebibyte;
  const Language& language = toolchain_.language;
  Conduct conduct{{}, {language.compile_seconds, kCompileMebibytes}};
  if (language.compile.empty()) return conduct;
  Words command = language.compile;
  if (rules_.sanitize) command.insert(command.end(), language.sanitize.begin(), language.sanitize.end());
  platform::Allowance allowance = confined(conduct.limits, kMostBuiltBytes);
  // Every thread of a compiler would set aside a stack of this size.
  allowance.stack_bytes = 8 * kMebibyte;
  conduct.run = start(command, workbench_.build_folder(), "", conduct.limits, allowance);
  // Free Pascal reports on standard output.
  conduct.run.errors.insert(0, restore_name(std::exchange(conduct.run.output, "")));
  return conduct;
}

bool BuiltProgram::can_start() const {
  return platform::find_program(expand(toolchain_.language.run.front(), placeholders_)).has_value();
}

Conduct BuiltProgram::run(std::string_view input, const Limits& limits) {
  const Language& language = toolchain_.language;
  const fs::path folder = workbench_.run_folder();
  const bool uses_files = !rules_.file_stem.empty();
  workbench_.empty(folder);
  if (uses_files) platform::write_new_file(folder / (rules_.file_stem + ".in"), input);

  Conduct conduct{{}, limits_for(language, rules_, limits)};
  platform::Allowance allowance = confined(conduct.limits, kMostFileBytes);
  allowance.memory_bytes += language.extra_memory * kMebibyte;
  conduct.run = start(language.run, folder, uses_files ? "" : input, conduct.limits, allowance);
  conduct.out_of_memory =
      !language.out_of_memory.empty() && conduct.run.errors.find(language.out_of_memory) != std::string::npos;
  if (uses_files) {
    take_output_file(conduct);
  } else if (conduct.run.output.empty()) {
    const Words files = files_written();
    if (!files.empty() || conduct.run.ending.is_clean()) conduct.hint = explain_silence(files);
  }
  if (conduct.hint.empty() && dies_without_a_word(conduct.run) && !rules_.sanitize && !language.sanitize.empty())
    conduct.hint = io::option("sanitize").text() + " may name the line";
  return conduct;
}

platform::Run BuiltProgram::start(const Words& command, const fs::path& folder, std::string_view input,
                                  const Limits& limits, const platform::Allowance& allowance) {
  placeholders_["memory"] = std::to_string(limits.mebibytes);
  placeholders_["stack"] = std::to_string(allowance.stack_bytes / kMebibyte);
  const CleanCommand clean{expand(command, placeholders_), expand(toolchain_.language.environment, placeholders_),
                           toolchain_.readable};
  try {
    platform::Run run = workbench_.run_in(folder, clean, input, allowance);
    run.errors = restore_name(run.errors);
    return run;
  } catch (const platform::StartError& error) {
    throw ArgumentError(explain_start_error(restore_name(clean.words.front()), error.code().value()));
  }
}

std::string BuiltProgram::restore_name(std::string_view messages) const {
  const std::string text = replace_all(messages, workbench_.build_folder().string() + "/", "");
  return given_name_.empty() ? text : replace_all(text, copy_name_, given_name_);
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

void BuiltProgram::take_output_file(Conduct& conduct) const {
  const std::string name = rules_.file_stem + ".out";
  const fs::path path = workbench_.run_folder() / name;
  const bool printed = !std::exchange(conduct.run.output, "").empty();
  // A link would be followed outside the sandbox, and a pipe would never end.
  if (std::error_code missing; fs::is_regular_file(fs::symlink_status(path, missing))) {
    fs::permissions(path, fs::perms::owner_read, missing);
    conduct.run.output = read_start({path}, kMostOutputBytes + 1);
    if (conduct.run.output.size() > kMostOutputBytes) conduct.run.ending.excess = platform::Excess::output;
    if (conduct.run.output.empty() && conduct.run.ending.is_clean())
      conduct.hint = "the program left " + io::quote(name) + " empty";
    return;
  }
  Words files = files_written();
  std::erase(files, name);
  conduct.hint = "the program wrote no file " + io::quote(name);
  if (!files.empty()) conduct.hint += ", but " + io::quote(files.front());
  if (files.empty() && printed) conduct.hint += ", but printed to standard output";
}

}  // namespace gridsmith::kit
