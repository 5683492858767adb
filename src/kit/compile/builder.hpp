#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "kit/compile/built_program.hpp"
#include "kit/process/trial.hpp"

namespace gridsmith::kit {

struct Build {
  /// If its verdict is `compile`, its run's `errors` are the compiler's messages.
  Trial compilation;
  /// Null if the compilation failed. It serves until the builder's next build.
  std::unique_ptr<Program> program = nullptr;
};

/// Builds one program at a time. See platform::Supervisor for when to make one.
class Builder {
 public:
  /// Throws ArgumentError if the sandbox is wanted and cannot start.
  explicit Builder(const RunRules& rules) : rules_(rules), workbench_(rules) {}

  /// Throws ArgumentError if a tool is missing.
  [[nodiscard]] Toolchain find_toolchain(const Language& language) { return kit::find_toolchain(language, workbench_); }

  /// Throws ArgumentError if a module or a header is missing, or the tools are to blame.
  [[nodiscard]] Build build(const SourceCode& code, const Toolchain& toolchain);
  /// A command that runs under the rules. The files that its words name can be reached from its folder.
  [[nodiscard]] std::unique_ptr<Program> confine(Words command, const LanguageTable& languages);

 private:
  [[nodiscard]] Build compile(const SourceCode& code, const Toolchain& toolchain);
  /// Shows once that the tools work, and keeps the cache that they fill. No student's build ever adds to it.
  void build_example(const Toolchain& toolchain);

  RunRules rules_;
  Workbench workbench_;
  /// For each language whose example has been built, where its cache is, if it has one.
  std::map<std::string, std::filesystem::path> caches_;
};

}  // namespace gridsmith::kit
