#pragma once

#include <nlohmann/json.hpp>

#include "support/workspace.hpp"

namespace gridsmith::testing {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

/// A workspace with a folder `class`, and with `bash.json`, which adds a language that costs nothing to compile.
class Classroom : public ::testing::Test, protected Workspace {
 protected:
  Classroom() {
    std::filesystem::create_directory(path("class"));
    write("bash.json", R"({"bash": {"extensions": "sh", "run": "bash {source}"}})");
  }

  nlohmann::json json_of(const std::string& command, int status) const {
    const Ran ran = run(command + " --json");
    EXPECT_EQ(ran.status, status) << ran;
    return nlohmann::json::parse(ran.out);
  }

  /// The verdict and its reason on the first sample of flip. `words` name the program.
  std::string verdict(const std::string& words, const std::string& prefix = "") const {
    const bool takes_default = words.find("--sandbox") == std::string::npos && words.find("-- ") == std::string::npos;
    const Ran ran = run(prefix + " gridsmith judge flip --json --input samples/flip-1.in " + words +
                        (takes_default ? sandbox_if_it_starts() : ""));
    if (ran.out.empty()) return ran.err;
    const nlohmann::json report = nlohmann::json::parse(ran.out);
    EXPECT_EQ(ran.status, report["verdict"] == "accepted" ? 0 : 1);
    const nlohmann::json& part = report["tests"].empty() ? report : report["tests"][0];
    return part.at("verdict").get<std::string>() + ": " + part.at("reason").get<std::string>();
  }

  std::string script_verdict(const std::string& script, const std::string& options = "",
                             const std::string& prefix = "") const {
    write("class/mine.sh", script);
    return verdict("class/mine.sh --languages bash.json " + options, prefix);
  }

  /// A puzzle's reference solution, with one passage replaced.
  static std::string solution(const std::string& puzzle, const std::string& right_text = "",
                              const std::string& wrong_text = "") {
    std::string source = read_file(GRIDSMITH_SOURCE_DIR "/src/" + puzzle + "/kit/programs/solution.cpp");
    return source.replace(source.find(right_text), right_text.size(), wrong_text);
  }

  bool lacks(const std::string& tool) const { return run("command -v " + tool).status != 0; }

  /// Many containers forbid namespaces. This asks bubblewrap itself, so that a fault of ours skips no test.
  bool sandbox_starts() const {
    static const bool starts = run("bwrap $([ $UID = 0 ] && echo --unshare-pid --unshare-net || echo --unshare-all) "
                                   "--ro-bind / / --proc /proc --dev /dev true")
                                   .status == 0;
    return starts;
  }
  std::string sandbox_if_it_starts() const { return sandbox_starts() ? "" : " --sandbox off"; }

  const std::string right = "echo Possible 1 1 1";
  const std::string accepted = "accepted: solved in 1 press";
};

}  // namespace gridsmith::testing
