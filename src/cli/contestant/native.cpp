#include <fmt/format.h>

#include <filesystem>

#include "cli/contestant/contestant.hpp"
#include "cli/run_options.hpp"
#include "io/text.hpp"
#include "kit/compile/builder.hpp"
#include "kit/process/user_command.hpp"

namespace gridsmith::cli {
namespace {

namespace fs = std::filesystem;

class NativeContestant final : public Contestant {
 public:
  explicit NativeContestant(const Invocation& invocation)
      : invocation_(invocation), rules_(read_run_rules(invocation.settings, invocation.program.empty())) {
    const kit::LanguageTable languages = read_languages(invocation.settings);
    if (const std::optional<std::string> source = invocation.settings.text(kSourceOperand.name)) {
      take_source(*source, languages);
    } else {
      take_command(languages);
    }
  }

  kit::Trial compile() override {
    if (!toolchain_) return {};
    kit::Build build = builder_->build(source_, *toolchain_);
    if (!build.program) return std::move(build.compilation);
    program_ = std::move(build.program);
    referee_.emplace(invocation_.puzzle, *program_);

    const kit::Limits asked = read_limits(invocation_.settings);
    if (const kit::Limits given = limits_for(*language(), rules_, asked); given.seconds != asked.seconds)
      invocation_.console.note(fmt::format("{}{} gets {:g} s and {} MiB for each test",
                                           rules_.sanitize ? "sanitized " : "", language()->name, given.seconds,
                                           given.mebibytes));
    return std::move(build.compilation);
  }

  kit::Referee& referee() override { return *referee_; }
  const kit::Language* language() const override { return toolchain_ ? &toolchain_->language : nullptr; }
  bool measures_memory() const override { return true; }

 private:
  void take_command(const kit::LanguageTable& languages) {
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

  void take_source(const fs::path& path, const kit::LanguageTable& languages) {
    const kit::Language* known = languages.language_of(path.filename().string());
    if (known == nullptr)
      throw ArgumentError(
          fmt::format("{} is not a source file ({}); put the program after --, or add its language with --languages",
                      io::quote(path.string()), languages.describe_extensions()));
    if (rules_.sanitize && known->sanitize.empty())
      throw ArgumentError("--sanitize does nothing for " + known->name + ", so leave it out");
    source_ = kit::read_source_code(path, *known);
    const fs::path folder = fs::absolute(path).parent_path();
    const fs::path home = fs::path(source_.main.name).parent_path();
    for (const kit::SourcePart& part : source_.parts)
      guard_input(invocation_, folder / fs::path(part.name).lexically_relative(home));
    rules_.secrets.push_back(folder);
    toolchain_ = builder_.emplace(rules_).find_toolchain(*known);
  }

  const Invocation& invocation_;
  kit::RunRules rules_;
  std::optional<kit::Builder> builder_;
  std::unique_ptr<kit::Program> program_;
  std::optional<kit::Referee> referee_;
  kit::SourceCode source_;
  std::optional<kit::Toolchain> toolchain_;
};

}  // namespace

std::unique_ptr<Contestant> make_contestant(const Invocation& invocation) {
  return std::make_unique<NativeContestant>(invocation);
}

}  // namespace gridsmith::cli
