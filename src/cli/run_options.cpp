#include "cli/run_options.hpp"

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

kit::ScoredSet read_scored_set(const Invocation& invocation) {
  kit::TestChoices choices{.own_tests = invocation.settings.text(kTestsOption.name)};
  if (const std::optional<std::string> path = invocation.settings.text(kSubtasksOption.name))
    choices.subtasks = io::InputFile{*path};
  return kit::make_scored_set(invocation.puzzle, choices,
                              [&](const io::Message& note) { invocation.console.note(note); });
}

std::optional<kit::Subtask> read_subtask(const Settings& settings, const kit::ScoredSet& set) {
  const auto number = settings.whole(kSubtaskOption.name, {"the number of a subtask", 1, set.subtasks.size()});
  return number ? std::optional(set.subtasks[*number - 1]) : std::nullopt;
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
