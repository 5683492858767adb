#include "kit/process/toolchain.hpp"

#include <fmt/format.h>

#include <set>
#include <utility>

#include "gridsmith/error.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"
#include "kit/language/messages.hpp"

namespace gridsmith::kit {
namespace {

namespace fs = std::filesystem;

bool starts_with_tool(const Words& command) {
  return !command.empty() && command.front().find('{') == std::string::npos;
}

class ToolFinder {
 public:
  ToolFinder(const Language& language, Workbench& workbench) : toolchain_{language}, workbench_(workbench) {}

  Toolchain find() && {
    Language& language = toolchain_.language;
    ask_for_home();
    for (const std::string& pattern : language.reads) show_matches(expand(pattern, {{"home", home_}}));
    std::set<std::string> own_tools;
    for (Words* command : {&language.compile, &language.run}) {
      if (!starts_with_tool(*command)) continue;
      command->front() = locate(command->front());
      if (show_installation(command->front())) own_tools.insert(command->front());
    }
    std::string path = "PATH=";
    for (const std::string& tool : own_tools) path += fs::path(tool).parent_path().string() + ":";
    language.environment.insert(language.environment.begin(), path + "/usr/local/bin:/usr/bin:/bin");
    // A user's own command is no tool, and may not be asked for its version.
    if (!language.extensions.empty())
      for (const std::string& tool : own_tools) expect_to_start(tool);
    return std::move(toolchain_);
  }

 private:
  [[noreturn]] void refuse(const std::string& tool, const std::string& cause) const {
    throw ArgumentError(fmt::format("{} needs {}, which {}; install it, or name another tool with {}",
                                    toolchain_.language.name, io::quote(tool), cause, io::option("languages").text()));
  }

  /// What is on the PATH may be a stand-in, as under pyenv and rustup, that works only with the user's own settings.
  /// It is asked from an empty folder, where no student's file can choose its version.
  void ask_for_home() {
    const Language& language = toolchain_.language;
    const auto is_asked = [&](const Words& command) {
      return !command.empty() && command.front() == language.home.front();
    };
    if (language.home.empty() || !(is_asked(language.compile) || is_asked(language.run))) return;
    Words command = language.home;
    command.front() = find_on_path(command.front());
    try {
      const platform::Run run =
          workbench_.run_as_user(command, "", allowance_for(kQuestionLimits), workbench_.run_folder());
      if (!run.ending.is_clean()) refuse(language.home.front(), "fails: " + first_error(run.errors));
      home_ = run.output.substr(0, run.output.find('\n'));
      if (!home_.empty()) tool_folder_ = fs::path(home_) / "bin";
    } catch (const platform::StartError& error) {
      refuse(language.home.front(), "cannot start: " + error.code().message());
    }
  }

  [[nodiscard]] fs::path find_on_path(const std::string& tool) const {
    const std::optional<fs::path> found = platform::find_program(tool);
    if (!found) refuse(tool, tool.find('/') == std::string::npos ? "is not on the PATH" : "is no executable file");
    return *found;
  }

  /// A link is followed unless it changes the name, by which some programs choose what to do.
  [[nodiscard]] std::string locate(const std::string& tool) {
    const std::optional<fs::path> at_home =
        tool_folder_.empty() ? std::nullopt : platform::find_program(tool_folder_ / tool);
    const fs::path found = at_home ? *at_home : find_on_path(tool);
    const fs::path folder = fs::canonical(found.parent_path());
    const fs::path real = fs::canonical(found);
    if (real.filename() != found.filename()) return folder / found.filename();
    // The java on the PATH may be too old for what the javac there makes.
    if (real.parent_path() != folder) tool_folder_ = real.parent_path();
    return real;
  }

  /// Whether the tool lies outside the system's folders. Only the usual parts of its installation are shown, since
  /// that may be a folder such as ~/.local.
  bool show_installation(const fs::path& tool) {
    bool outside = false;
    for (const fs::path& path : std::set{tool, fs::canonical(tool)}) {
      if (platform::is_system_path(path)) continue;
      outside = true;
      if (path.parent_path().filename() != "bin") {
        toolchain_.readable.push_back(path);
        continue;
      }
      for (const char* part : {"bin", "lib", "lib64", "libexec", "include", "conf"})
        show_matches(path.parent_path().parent_path() / part);
    }
    return outside;
  }

  /// A * may end the pattern.
  void show_matches(const fs::path& pattern) {
    const auto show = [&](const fs::path& path) {
      if (std::error_code missing;
          path.has_relative_path() && fs::exists(path, missing) && !platform::is_system_path(path))
        toolchain_.readable.push_back(path);
    };
    if (pattern.empty()) return;
    const fs::path path = fs::absolute(pattern).lexically_normal();
    std::string name = path.filename();
    if (!name.ends_with('*')) return show(name.empty() ? path.parent_path() : path);
    name.pop_back();
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(path.parent_path(), missing))
      if (entry.path().filename().string().starts_with(name)) show(entry.path());
  }

  /// A tool that lacks a file here would otherwise fail every student. Whether it knows the option does not matter.
  void expect_to_start(const std::string& tool) {
    constexpr int kCannotExecute = 126, kNotFound = 127;
    const CleanCommand command{
        {tool, "--version"}, expand(toolchain_.language.environment, {{"memory", "256"}}), toolchain_.readable};
    try {
      const platform::Run run = workbench_.run_in(workbench_.run_folder(), command, "", allowance_for(kQuestionLimits));
      if (run.ending.exit_code == kCannotExecute || run.ending.exit_code == kNotFound ||
          run.errors.starts_with("bwrap: "))
        refuse(fs::path(tool).filename(),
               "cannot run apart from your own files and settings: " + last_line(run.errors));
    } catch (const platform::StartError& error) {
      refuse(fs::path(tool).filename(), "cannot start: " + error.code().message());
    }
  }

  Toolchain toolchain_;
  Workbench& workbench_;
  std::string home_;
  /// Searched before the PATH.
  fs::path tool_folder_;
};

}  // namespace

Toolchain find_toolchain(const Language& language, Workbench& workbench) {
  return ToolFinder(language, workbench).find();
}

}  // namespace gridsmith::kit
