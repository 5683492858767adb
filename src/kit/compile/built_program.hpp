#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "kit/compile/source_copy.hpp"
#include "kit/compile/toolchain.hpp"
#include "kit/process/program.hpp"

namespace gridsmith::kit {

inline constexpr std::uint64_t kCompileMebibytes = 2048;
/// What a message calls them, if they cannot be written.
inline constexpr std::string_view kProgramFiles = "the program's files";

/// Throws ArgumentError if the messages of a failed compiler or program name a module or a header that is not there,
/// which may be no fault of its author's.
void expect_no_missing_dependency(std::string_view messages);

/// A program that runs on a workbench: each test in an empty folder, and with a clean environment.
class BuiltProgram final : public Program {
 public:
  /// Clears the workbench, and puts the source there.
  BuiltProgram(const SourceCode& code, Toolchain toolchain, RunRules rules, Workbench& workbench);

  /// Tries the language's other ways if the first fails, and reports the first if all do. All that the compiler says
  /// is in the run's `errors`. Throws ArgumentError if the compiler cannot be started.
  [[nodiscard]] Execution compile();
  /// False after the compiler has taken a source that is only a library.
  [[nodiscard]] bool can_start() const;
  /// Throws ArgumentError for a missing module too.
  [[nodiscard]] Execution run(std::string_view input, const Limits& limits) override;
  [[nodiscard]] std::string locate_fault(std::string_view input, const Limits& limits,
                                         const platform::Ending& ending) override;

 private:
  /// One way to build the source.
  struct Recipe {
    Words added_words = {};
    bool links_spares = false;
    bool sanitizes = false;
  };

  [[nodiscard]] Execution compile_and_link(Recipe recipe);
  [[nodiscard]] Execution run_compiler(const Recipe& recipe);
  [[nodiscard]] Execution run_test(std::string_view input, const Limits& limits, const Words& environment);
  [[nodiscard]] platform::ProcessResult start(const Words& command, const Words& environment,
                                              const std::filesystem::path& folder, std::string_view input,
                                              const Limits& limits, const platform::Allowance& allowance);
  [[nodiscard]] Words files_written() const;
  void take_answer(Execution& execution) const;
  [[nodiscard]] bool take_output_file(Execution& execution) const;

  Toolchain toolchain_;
  RunRules rules_;
  Workbench& workbench_;
  SourceCopy source_;
  Placeholders placeholders_ = source_.placeholders();
  /// The one that worked.
  Recipe recipe_;
  std::string return_warning_;
  /// Whether a second build, with the sanitizers, was made. Nothing until it is tried.
  std::optional<bool> has_sanitized_build_;
};

/// The limits of a test after the language's time factor, and after the sanitizers' needs if it is built with them.
[[nodiscard]] Limits limits_for(const Language& language, const RunRules& rules, Limits limits);

}  // namespace gridsmith::kit
