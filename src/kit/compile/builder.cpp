#include "kit/compile/builder.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <utility>

#include "contest/characters.hpp"
#include "io/errors.hpp"
#include "kit/language/messages.hpp"
#include "kit/process/user_command.hpp"

namespace gridsmith::kit {
namespace {

namespace fs = std::filesystem;

/// What no compiler need be asked about; empty if there is nothing.
std::string fault_in_source(const std::string& text) {
  if (text.size() > kMostSourceBytes)
    return fmt::format("the source is longer than {} MiB", kMostSourceBytes / kMebibyte);
  const std::string encoding = contest::describe_wide_text(text.data(), text.size());
  return encoding.empty() ? "" : "the source is " + encoding;
}

std::string explain_failed_compiler(const Execution& compiler) {
  const platform::Ending& ending = compiler.run.ending;
  const std::string error = ending.excess == platform::Excess::none ? first_error(compiler.run.errors) : "";
  if (error.empty()) return "the compiler failed: " + judge_ending(ending, compiler.limits).reason;
  const std::string advice = portability_advice(error);
  return advice.empty() ? error : error + "; " + advice;
}

}  // namespace

Build Builder::build(const SourceCode& code, const Toolchain& toolchain) {
  if (std::string fault = fault_in_source(code.main.text); !fault.empty())
    return {{"", {}, TestVerdict::compile, std::move(fault)}};
  return io::writing(kProgramFiles, [&] {
    if (!toolchain.language.cache.empty()) build_example(toolchain);
    Build result = compile(code, toolchain);
    if (result.program) return result;
    build_example(toolchain);
    expect_no_missing_dependency(result.compilation.run.errors);
    return result;
  });
}

Build Builder::compile(const SourceCode& code, const Toolchain& toolchain) {
  auto program = std::make_unique<BuiltProgram>(code, toolchain, rules_, workbench_);
  if (const auto cache = caches_.find(toolchain.language.name); cache != caches_.end() && fs::exists(cache->second))
    fs::copy(cache->second, workbench_.build_folder() / toolchain.language.cache, fs::copy_options::recursive);
  const Execution compiler = program->compile();
  if (!compiler.run.ending.is_clean())
    return {{"", compiler.run, TestVerdict::compile, explain_failed_compiler(compiler)}};
  if (!program->can_start())
    return {{"", compiler.run, TestVerdict::compile, "the compiler made no program of this source"}};
  return {{"", compiler.run}, std::move(program)};
}

void Builder::build_example(const Toolchain& toolchain) {
  const Language& language = toolchain.language;
  if (language.example.empty() || caches_.contains(language.name)) return;
  const Build example = compile({{"example" + language.extensions.front(), language.example}}, toolchain);
  if (!example.program)
    throw ArgumentError(fmt::format(
        "the tools for {} cannot build even an empty program: {}; mend them, or name others with --languages",
        language.name, example.compilation.reason));
  const fs::path filled = workbench_.build_folder() / language.cache;
  const fs::path kept = workbench_.store_folder() / std::to_string(caches_.size());
  if (!language.cache.empty() && fs::exists(filled)) fs::rename(filled, kept);
  caches_[language.name] = kept;
}

std::unique_ptr<Program> Builder::confine(Words command, const LanguageTable& languages) {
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
  return io::writing(kProgramFiles,
                     [&] { return std::make_unique<BuiltProgram>(SourceCode{}, toolchain, rules_, workbench_); });
}

}  // namespace gridsmith::kit
