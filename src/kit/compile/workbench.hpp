#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "kit/language/language.hpp"
#include "kit/process/program.hpp"
#include "platform/folders.hpp"
#include "platform/sandbox.hpp"

namespace gridsmith::kit {

/// How programs are built and run.
struct RunRules {
  bool sandbox = false;
  bool sanitize = false;
  /// Unless this is empty, the program reads STEM.in and writes STEM.out.
  std::string file_stem = {};
  /// With a stem, it may use standard input and output instead.
  bool either_io = false;
  /// Folders that the sandbox must never show, beside the user's home.
  std::vector<std::filesystem::path> secrets = {};

  [[nodiscard]] bool uses_files_only() const { return !file_stem.empty() && !either_io; }
};

/// What a command sees in the sandbox, beside the system's folders and the workbench's.
struct SandboxView {
  std::vector<std::filesystem::path> readable = {};
  std::vector<std::filesystem::path> hidden = {};
};

/// A command that inherits nothing from the user's shell.
struct CleanCommand {
  Words words;
  /// Beside PATH, HOME, TMPDIR and LANG, which it may replace.
  Words environment = {};
  SandboxView view = {};
};

/// Where one program at a time is built and run. See platform::Supervisor for when to make one.
class Workbench {
 public:
  /// Throws ArgumentError if the sandbox is wanted and cannot start.
  explicit Workbench(const RunRules& rules);

  /// Holds the source and what is built from it.
  [[nodiscard]] std::filesystem::path build_folder() const { return scratch_->path() / "build"; }
  /// Where each test runs.
  [[nodiscard]] std::filesystem::path run_folder() const { return scratch_->path() / "run"; }
  /// For what outlasts one program. The sandbox does not show it.
  [[nodiscard]] std::filesystem::path store_folder() const { return scratch_->path() / "store"; }
  /// Makes way for another program, which shares no file and no sandbox with the last. Returns the build folder.
  std::filesystem::path clear();
  void empty(const std::filesystem::path& folder) const;
  /// Lets programs use what this process has put in one of the two folders.
  void hand_over(const std::filesystem::path& folder) const;

  /// In one of the two folders, and in the sandbox if there is one. One sandbox serves for as long as the folder and
  /// the view stay the same. Throws platform::StartError.
  [[nodiscard]] platform::ProcessResult run_in(const std::filesystem::path& folder, const CleanCommand& command,
                                               std::string_view input, const platform::Allowance& allowance);
  /// Asks a tool something, with the user's environment and no sandbox. Throws platform::StartError.
  [[nodiscard]] platform::ProcessResult ask_as_user(const Words& command);

 private:
  void start_sandbox(const RunRules& rules);

  // Made before the supervisors, so that it is removed after the programs have ended.
  std::optional<platform::ScratchFolder> scratch_;
  platform::Supervisor supervisor_;
  std::optional<std::filesystem::path> bubblewrap_;
  std::vector<std::filesystem::path> secrets_;
  platform::Sandbox sandbox_;
  std::optional<platform::Supervisor> sandboxed_supervisor_;
};

/// For a quick question to a tool.
inline constexpr Limits kQuestionLimits{.seconds = 20, .mebibytes = 2048};

}  // namespace gridsmith::kit
