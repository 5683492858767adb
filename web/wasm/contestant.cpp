// Under npm, Node starts the program. Nothing is compiled or confined.
#include "cli/contestant/contestant.hpp"

#include "cli/run_options.hpp"
#include "io/text.hpp"

namespace gridsmith::cli {
namespace {

class NodeContestant final : public Contestant, kit::Program {
 public:
  explicit NodeContestant(const Invocation& invocation)
      : words_(invocation.program), referee_(invocation.puzzle, *this) {}

  kit::Trial compile() override { return {}; }
  kit::Referee& referee() override { return referee_; }
  const kit::Language* language() const override { return nullptr; }
  bool measures_memory() const override { return false; }

 private:
  kit::Execution run(std::string_view input, const kit::Limits& limits) override {
    try {
      kit::Execution execution{supervisor_.run({words_}, input, kit::allowance_for(limits)), limits};
      if (execution.run.output.empty() && execution.run.ending.is_clean()) execution.hint = kit::explain_silence({});
      return execution;
    } catch (const platform::StartError& error) {
      throw ArgumentError("cannot run " + io::quote(words_.front()) + ": " + error.code().message() +
                          "; give the command that starts your program, as in -- python3 mine.py, or -- ./mine");
    }
  }

  kit::Words words_;
  platform::Supervisor supervisor_;
  kit::Referee referee_;
};

}  // namespace

std::unique_ptr<Contestant> make_contestant(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  if (invocation.program.empty())
    throw ArgumentError(
        "npm's gridsmith compiles nothing; put the command that starts your program after --, as in -- python3 "
        "mine.py, or -- ./mine");
  for (const OptionSpec& option : std::initializer_list<OptionSpec>{kMemoryLimitOption, kFileIoOption, kEitherIoOption,
                                                                    kSanitizeOption, kLanguagesOption, kTestsOption})
    if (settings.has(option)) throw ArgumentError("--" + std::string(option.name) + " needs the native command");
  if (settings.text(kSandboxOption.name) == "on") throw ArgumentError("--sandbox on needs the native command");
  invocation.console.note("under Node, time is measured by the clock, and memory has no limit");
  return std::make_unique<NodeContestant>(invocation);
}

}  // namespace gridsmith::cli
