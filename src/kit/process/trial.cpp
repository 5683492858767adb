#include "kit/process/trial.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <filesystem>
#include <tuple>
#include <utility>

#include "contest/characters.hpp"
#include "io/errors.hpp"
#include "kit/language/messages.hpp"
#include "kit/process/user_command.hpp"

namespace gridsmith::kit {
namespace {

namespace fs = std::filesystem;

using Ruling = std::pair<TestVerdict, std::string>;

std::string memory_reason(const Limits& limits) { return fmt::format("used more than {} MiB", limits.mebibytes); }

/// The limits come first, since a program that passes one is killed.
Ruling judge_ending(const platform::Ending& ending, const Limits& limits) {
  using platform::Excess;
  if (ending.excess == Excess::memory) return {TestVerdict::memory, memory_reason(limits)};
  if (ending.excess == Excess::output)
    return {TestVerdict::malformed, fmt::format("printed more than {} MiB", kMostOutputBytes / kMebibyte)};
  if (ending.excess == Excess::files) return {TestVerdict::crash, "wrote too many files, or too large ones"};
  if (ending.excess == Excess::threads)
    return {TestVerdict::crash, fmt::format("started more than {} threads or processes", kMostThreads)};
  if (ending.excess == Excess::time) return {TestVerdict::time, fmt::format("took more than {:g} s", limits.seconds)};
  if (ending.signal != 0)
    return {TestVerdict::crash,
            fmt::format("killed by signal {} ({})", ending.signal, platform::describe_signal(ending.signal))};
  if (ending.exit_code != 0) return {TestVerdict::crash, fmt::format("exit code {}", ending.exit_code)};
  return {TestVerdict::accepted, ""};
}

Ruling judge_output(const Puzzle& puzzle, const Trial& trial) {
  using contest::Status;
  const contest::Verdict verdict =
      puzzle.check({.file = {"input", trial.input}}, {.output = {"output", trial.run.output}});
  if (verdict.status == Status::failed) throw Error("the checker failed: " + verdict.message);
  if (verdict.status == Status::accepted) return {TestVerdict::accepted, verdict.message};
  return {verdict.status == Status::wrong ? TestVerdict::wrong : TestVerdict::malformed, verdict.message};
}

/// An exception is shown under any verdict, since one in a second thread leaves the exit code at 0.
std::string words_from_stderr(const Trial& trial) {
  std::string line = crash_line(trial.run.errors);
  if (line.empty() && trial.verdict == TestVerdict::crash) line = last_line(trial.run.errors);
  return line.empty() ? "" : "; stderr: " + line;
}

/// What no compiler need be asked about; empty if there is nothing.
std::string fault_in_source(const std::string& text) {
  if (text.size() > kMostSourceBytes)
    return fmt::format("the source is longer than {} MiB", kMostSourceBytes / kMebibyte);
  const std::string encoding = contest::describe_wide_text(text.data(), text.size());
  return encoding.empty() ? "" : "the source is " + encoding;
}

constexpr std::string_view kProgramFiles = "the program's files";

}  // namespace

std::string_view name_of(TestVerdict verdict) {
  constexpr std::string_view kNames[] = {"accepted", "wrong", "malformed", "time", "memory", "crash", "compile"};
  return kNames[static_cast<std::size_t>(verdict)];
}

Referee::Referee(const Puzzle& puzzle, const Words& command)
    : puzzle_(puzzle), program_(std::make_unique<UserCommand>(command, workbench_)) {}

Referee::Referee(const Puzzle& puzzle, const RunRules& rules) : puzzle_(puzzle), rules_(rules), workbench_(rules) {}

Toolchain Referee::find_toolchain(const Language& language) { return kit::find_toolchain(language, workbench_); }

Trial Referee::load(const SourceFile& source, const Toolchain& toolchain) {
  program_.reset();
  if (std::string fault = fault_in_source(source.text); !fault.empty())
    return {"", {}, TestVerdict::compile, std::move(fault)};
  return io::writing(kProgramFiles, [&] {
    if (!toolchain.language.cache.empty()) build_example(toolchain);
    Trial compilation = build(source, toolchain);
    if (compilation.failed()) build_example(toolchain);
    return compilation;
  });
}

Trial Referee::build(const SourceFile& source, const Toolchain& toolchain) {
  auto program = std::make_unique<BuiltProgram>(source, toolchain, rules_, workbench_);
  if (const auto cache = caches_.find(toolchain.language.name); cache != caches_.end() && fs::exists(cache->second))
    fs::copy(cache->second, workbench_.build_folder() / toolchain.language.cache, fs::copy_options::recursive);
  const Conduct conduct = program->compile();
  const platform::Ending& ending = conduct.run.ending;
  if (ending.is_clean()) {
    if (!program->can_start())
      return {"", conduct.run, TestVerdict::compile, "the compiler made no program of this source"};
    program_ = std::move(program);
    return {"", conduct.run};
  }
  std::string reason = ending.excess == platform::Excess::none ? first_error(conduct.run.errors) : "";
  if (reason.empty()) reason = "the compiler failed: " + judge_ending(ending, conduct.limits).second;
  return {"", conduct.run, TestVerdict::compile, reason};
}

void Referee::build_example(const Toolchain& toolchain) {
  const Language& language = toolchain.language;
  if (language.example.empty() || caches_.contains(language.name)) return;
  const Trial compilation = build({"example" + language.extensions.front(), language.example}, toolchain);
  program_.reset();
  if (compilation.failed())
    throw ArgumentError(
        fmt::format("the tools for {} cannot build even an empty program: {}; mend them, or name others with {}",
                    language.name, compilation.reason, io::option("languages").text()));
  const fs::path filled = workbench_.build_folder() / language.cache;
  const fs::path kept = workbench_.store_folder() / std::to_string(caches_.size());
  if (!language.cache.empty() && fs::exists(filled)) fs::rename(filled, kept);
  caches_[language.name] = kept;
}

void Referee::load(Words command, const LanguageTable& languages) {
  if (!platform::find_program(command.front())) {
    std::error_code missing;
    const bool exists = command.front().find('/') != std::string::npos && fs::exists(command.front(), missing);
    throw ArgumentError(explain_start_error(command.front(), exists ? EACCES : ENOENT));
  }
  Language language{.name = "the command"};
  // An interpreter needs here what it needs to run a source file.
  if (const Language* known = languages.language_run_by(command.front())) {
    language.home = known->home;
    language.reads = known->reads;
  }
  for (std::string& word : std::span(command).subspan(1))
    if (std::error_code missing; fs::exists(word, missing))
      language.reads.push_back(word = fs::absolute(word).lexically_normal());
  language.run = std::move(command);
  const Toolchain toolchain = find_toolchain(language);
  program_ = io::writing(kProgramFiles,
                         [&] { return std::make_unique<BuiltProgram>(SourceFile{}, toolchain, rules_, workbench_); });
}

Trial Referee::judge(std::string input, const Limits& limits, std::string_view right_answer) {
  Conduct conduct = io::writing(kProgramFiles, [&] { return program_->run(input, limits); });
  Trial trial{std::move(input), std::move(conduct.run)};
  std::tie(trial.verdict, trial.reason) = judge_ending(trial.run.ending, conduct.limits);
  if (!trial.failed() && (right_answer.empty() || trial.run.output != right_answer))
    std::tie(trial.verdict, trial.reason) = judge_output(puzzle_, trial);
  if (!trial.failed()) return trial;

  if (conduct.out_of_memory)
    std::tie(trial.verdict, trial.reason) = Ruling(TestVerdict::memory, memory_reason(conduct.limits));
  trial.reason += words_from_stderr(trial);
  if (!conduct.hint.empty()) trial.reason += "; " + conduct.hint;
  return trial;
}

}  // namespace gridsmith::kit
