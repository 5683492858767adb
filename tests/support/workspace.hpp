#pragma once

#include <gmock/gmock.h>
#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <ostream>
#include <set>
#include <sstream>
#include <string>

namespace gridsmith::testing {

inline std::string read_file(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

inline std::string sample(const std::string& name) { return read_file(GRIDSMITH_SOURCE_DIR "/samples/" + name); }

struct Ran {
  int status = 0;
  std::string out;
  std::string err;

  friend std::ostream& operator<<(std::ostream& stream, const Ran& ran) {
    return stream << "exit " << ran.status << ", stdout " << ::testing::PrintToString(ran.out.substr(0, 500))
                  << ", stderr " << ::testing::PrintToString(ran.err.substr(0, 2000));
  }
};

/// A fresh folder in which a test runs the real program as a user would. `samples` there is the project's folder.
class Workspace {
 public:
  Workspace() {
    std::string pattern = std::filesystem::temp_directory_path() / "gridsmith-test-XXXXXX";
    root_ = mkdtemp(pattern.data());
    std::filesystem::create_directory(path(""));
    std::filesystem::create_directory_symlink(GRIDSMITH_SOURCE_DIR "/samples", path("samples"));
  }
  ~Workspace() { std::filesystem::remove_all(root_); }
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  [[nodiscard]] std::filesystem::path path(const std::string& name) const { return root_ / "work" / name; }
  void write(const std::string& name, const std::string& text) const {
    std::ofstream(path(name), std::ios::binary) << text;
  }
  [[nodiscard]] std::string read(const std::string& name) const { return read_file(path(name)); }

  /// What the folder holds, apart from `samples`.
  [[nodiscard]] std::set<std::string> files() const {
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(path(""))) names.insert(entry.path().filename());
    names.erase("samples");
    return names;
  }

  /// Runs a bash script here, with `gridsmith` on the PATH and `input` as its standard input.
  Ran run(const std::string& script, const std::string& input = "") const {
    write("../script", "PATH='" GRIDSMITH_COMMAND_DIR "':$PATH\n" + script + "\n");
    write("../in", input);
    const int status =
        std::system(("cd '" + path("").string() + "' && bash ../script <../in >../out 2>../err").c_str());
    return {WEXITSTATUS(status), read("../out"), read("../err")};
  }

 private:
  std::filesystem::path root_;
};

MATCHER_P(Prints, text, "") { return arg.status == 0 && arg.out == text; }
MATCHER_P2(ExitsSaying, status, words, "") { return arg.status == status && arg.err.find(words) != std::string::npos; }

}  // namespace gridsmith::testing
