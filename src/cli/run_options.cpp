#include "cli/run_options.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "cli/test_options.hpp"
#include "io/text.hpp"
#include "kit/process/user_command.hpp"
#include "kit/words.hpp"

namespace gridsmith::cli {

kit::Limits read_limits(const Settings& settings) {
  kit::Limits limits;
  limits.seconds = settings.get(kTimeLimitOption).value_or(limits.seconds);
  if (limits.seconds < 0.001 || limits.seconds > 86400)
    settings.reject(kTimeLimitOption.name, "a number of seconds (0.001 to 86400)");
  limits.mebibytes = settings.get(kMemoryLimitOption).value_or(limits.mebibytes);
  return limits;
}

kit::RunRules read_run_rules(const Settings& settings, bool sandbox_by_default) {
  constexpr std::size_t kLongestStem = 200;
  settings.forbid_together(kFileIoOption.name, kEitherIoOption.name);
  const OptionSpec& files = settings.has(kEitherIoOption.name) ? kEitherIoOption : kFileIoOption;
  const std::optional<std::string> stem = settings.text(files.name);
  if (stem && (stem->empty() || stem->size() > kLongestStem || stem->find('/') != std::string::npos ||
               stem->ends_with(".in") || stem->ends_with(".out")))
    settings.reject(files.name, "a name with no folder and no .in or .out");
  kit::RunRules rules{.sandbox = settings.text(kSandboxOption.name).value_or(sandbox_by_default ? "on" : "off") == "on",
                      .sanitize = settings.has(kSanitizeOption.name),
                      .file_stem = stem.value_or(""),
                      .either_io = settings.has(kEitherIoOption.name)};
  if (const std::optional<std::string> tests = settings.text(kTestsOption.name)) rules.secrets.emplace_back(*tests);
  return rules;
}

kit::LanguageTable read_languages(const Settings& settings) {
  kit::LanguageTable languages;
  if (const std::optional<std::string> path = settings.text(kLanguagesOption.name)) languages.extend({*path});
  return languages;
}

std::optional<kit::Subtask> read_subtask(const Settings& settings, const kit::ScoredSet& set) {
  const auto number = settings.whole(kSubtaskOption.name, {"the number of a subtask", 1, set.subtasks.size()});
  return number ? std::optional(set.subtasks[*number - 1]) : std::nullopt;
}

Contestant::Contestant(const Invocation& invocation)
    : invocation_(invocation), rules_(read_run_rules(invocation.settings, invocation.program.empty())) {
  const kit::LanguageTable languages = read_languages(invocation.settings);
  if (const std::optional<std::string> source = invocation.settings.text(kSourceOperand.name)) {
    take_source(*source, languages);
  } else {
    take_command(languages);
  }
}

void Contestant::take_command(const kit::LanguageTable& languages) {
  if (rules_.sanitize) throw ArgumentError("--sanitize needs a source file in place of -- COMMAND");
  if (rules_.sandbox || !rules_.file_stem.empty()) {
    program_ = builder_.emplace(rules_).confine(invocation_.program, languages);
  } else if (invocation_.settings.has(kLanguagesOption.name)) {
    throw ArgumentError("--languages needs a source file in place of -- COMMAND");
  } else {
    program_ = std::make_unique<kit::UserCommand>(invocation_.program);
  }
  referee_.emplace(invocation_.puzzle, *program_);
}

void Contestant::take_source(const std::filesystem::path& path, const kit::LanguageTable& languages) {
  const kit::Language* language = languages.language_of(path.filename().string());
  if (language == nullptr)
    throw ArgumentError(
        fmt::format("{} is not a source file ({}); put the program after --, or add its language with --languages",
                    io::quote(path.string()), languages.describe_extensions()));
  if (rules_.sanitize && language->sanitize.empty())
    throw ArgumentError("--sanitize does nothing for " + language->name + ", so leave it out");
  source_ = kit::read_source_code(path, *language);
  rules_.secrets.push_back(std::filesystem::absolute(path).parent_path());
  toolchain_ = builder_.emplace(rules_).find_toolchain(*language);
}

kit::Trial Contestant::compile() {
  if (!toolchain_) return {};
  kit::Build build = builder_->build(source_, *toolchain_);
  if (!build.program) return std::move(build.compilation);
  program_ = std::move(build.program);
  referee_.emplace(invocation_.puzzle, *program_);

  const kit::Language& language = toolchain_->language;
  const kit::Limits asked = read_limits(invocation_.settings);
  if (const kit::Limits given = limits_for(language, rules_, asked); given.seconds != asked.seconds)
    invocation_.console.note(fmt::format("{}{} gets {:g} s and {} MiB for each test",
                                         rules_.sanitize ? "sanitized " : "", language.name, given.seconds,
                                         given.mebibytes));
  return std::move(build.compilation);
}

std::string repeat_words(const Invocation& invocation) {
  const std::optional<std::string> source = invocation.settings.text(kSourceOperand.name);
  std::string words = source ? " " + kit::shell_path(*source) : "";
  for (const OptionSpec& option :
       std::initializer_list<OptionSpec>{kTimeLimitOption, kMemoryLimitOption, kFileIoOption, kEitherIoOption,
                                         kSanitizeOption, kSandboxOption, kLanguagesOption})
    if (invocation.settings.has(option))
      words += " --" + std::string(option.name) +
               (option.value.empty() ? "" : " " + kit::shell_word(*invocation.settings.text(option.name)));
  return source ? words : words + " -- " + kit::shell_words(invocation.program);
}

}  // namespace gridsmith::cli
