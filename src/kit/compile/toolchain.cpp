#include "kit/compile/toolchain.hpp"

#include <fmt/format.h>

#include <set>
#include <utility>

#include "gridsmith/error.hpp"
#include "io/text.hpp"
#include "kit/language/messages.hpp"

namespace gridsmith::kit {
namespace {

namespace fs = std::filesystem;

bool starts_with_tool(const Words& command) {
  return !command.empty() && command.front().find('{') == std::string::npos;
}

/// The paths that exist. A * may end any part of the pattern, which is absolute.
std::vector<fs::path> find_matches(const fs::path& pattern) {
  std::vector<fs::path> found = {pattern.root_path()};
  std::error_code missing;
  for (const fs::path& part : pattern.relative_path()) {
    const std::string name = part;
    if (name.empty()) break;
    for (const fs::path& folder : std::exchange(found, {})) {
      if (!name.ends_with('*')) {
        if (fs::exists(folder / name, missing)) found.push_back(folder / name);
        continue;
      }
      for (const fs::directory_entry& entry : fs::directory_iterator(folder, missing))
        if (entry.path().filename().string().starts_with(name.substr(0, name.size() - 1)))
          found.push_back(entry.path());
    }
  }
  return found;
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
    if (language.extensions.empty()) return std::move(toolchain_);
    hide_solvers();
    for (const std::string& tool : own_tools) expect_to_start(tool);
    return std::move(toolchain_);
  }

 private:
  [[noreturn]] void refuse(const std::string& tool, const std::string& cause) const {
    throw ArgumentError(fmt::format("{} needs {}, which {}; install it, or name another tool with --languages",
                                    toolchain_.language.name, io::quote(tool), cause));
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
      const platform::ProcessResult run = workbench_.ask_as_user(command);
      if (!run.ending.is_clean()) refuse(language.home.front(), "fails: " + first_error(run.errors));
      const std::vector<std::string_view> homes = split(run.output, '\n');
      if (homes.empty() || homes.front().empty()) return;
      home_ = homes.front();
      tool_folder_ = fs::path(home_) / "bin";
      // A virtual environment stands on another installation.
      for (const std::string_view home : std::span(homes).subspan(1)) show_prefix(home);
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
    // Python finds its virtual environment by the path of the link.
    if (real.filename() != found.filename() || (at_home && !home_.empty())) return folder / found.filename();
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
        toolchain_.view.readable.push_back(path);
        continue;
      }
      show_prefix(path.parent_path().parent_path());
    }
    return outside;
  }

  void show_prefix(const fs::path& prefix) {
    if (!prefix.is_absolute() || !prefixes_.insert(prefix).second) return;
    for (const char* part : {"bin", "lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg"})
      show_matches(prefix / part);
  }

  void show_matches(const fs::path& pattern) {
    if (pattern.empty()) return;
    for (const fs::path& path : find_matches(fs::absolute(pattern).lexically_normal()))
      if (path.has_relative_path() && !platform::is_system_path(path)) toolchain_.view.readable.push_back(path);
  }

  /// Wherever a package of gridsmith's installs something that a program could call for the answer.
  void hide_solvers() {
    if (const std::optional<fs::path> command = platform::find_program("gridsmith"))
      toolchain_.view.hidden.push_back(fs::canonical(*command));
    for (const fs::path& prefix : prefixes_)
      for (const char* pattern :
           {"bin/gridsmith", "lib*/libgridsmith.a", "lib/*/libgridsmith.a", "lib/node_modules/gridsmith",
            "lib*/python*/site-packages/gridsmith", "lib*/python*/dist-packages/gridsmith"})
        for (const fs::path& path : find_matches(prefix / pattern))
          toolchain_.view.hidden.push_back(fs::canonical(path));
  }

  /// A tool that lacks a file here would otherwise fail every student. Whether it knows the option does not matter.
  void expect_to_start(const std::string& tool) {
    constexpr int kCannotExecute = 126, kNotFound = 127;
    const CleanCommand command{
        {tool, "--version"}, expand(toolchain_.language.environment, {{"memory", "256"}}), toolchain_.view};
    try {
      const platform::ProcessResult run =
          workbench_.run_in(workbench_.run_folder(), command, "", allowance_for(kQuestionLimits));
      if (run.ending.exit_code == kCannotExecute || run.ending.exit_code == kNotFound)
        refuse(fs::path(tool).filename(),
               "cannot run apart from your own files and settings: " + last_line(run.errors));
    } catch (const platform::StartError& error) {
      refuse(fs::path(tool).filename(), "cannot start: " + error.code().message());
    }
  }

  Toolchain toolchain_;
  Workbench& workbench_;
  std::string home_;
  /// The installations that the sandbox shows.
  std::set<fs::path> prefixes_ = {"/usr", "/usr/local"};
  /// Searched before the PATH.
  fs::path tool_folder_;
};

}  // namespace

Toolchain find_toolchain(const Language& language, Workbench& workbench) {
  return ToolFinder(language, workbench).find();
}

}  // namespace gridsmith::kit
