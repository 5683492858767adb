// What scripts and stored files rely on. The files in a release's folder were written by that release, and never
// change.
#include <vector>

#include "support/workspace.hpp"

namespace gridsmith::testing {
namespace {

namespace fs = std::filesystem;

const fs::path kReleases = GRIDSMITH_SOURCE_DIR "/tests/release";

/// What is promised of a generator is the board's own bytes, which a title line above them leaves as they are.
const std::string kPreamble =
    "set -o pipefail\ncksum() { LC_ALL=C sed '/^# gridsmith solve /d' \"$@\" | command cksum; }\n";

/// In a transcript, a line "$ COMMAND" is followed by its standard output, and by "[exit N]" unless N is 0.
struct Exchange {
  std::string command;
  std::string response;
};

std::vector<Exchange> read_transcript(const fs::path& path) {
  std::vector<Exchange> exchanges;
  std::istringstream lines(read_file(path));
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("$ ")) {
      exchanges.push_back({line.substr(2), ""});
    } else if (!exchanges.empty()) {
      exchanges.back().response += line + '\n';
    }
  }
  return exchanges;
}

class Transcript : public ::testing::TestWithParam<std::string> {};

TEST_P(Transcript, StillHolds) {
  const Workspace workspace;
  const fs::path transcript = kReleases / (GetParam() + ".txt");
  fs::create_directory_symlink(transcript.parent_path() / "stored", workspace.path("stored"));
  const std::vector<Exchange> exchanges = read_transcript(transcript);
  ASSERT_FALSE(exchanges.empty());
  for (const auto& [command, response] : exchanges) {
    const Ran ran = workspace.run(kPreamble + command);
    const std::string exit = ran.status == 0 ? "" : "[exit " + std::to_string(ran.status) + "]\n";
    EXPECT_EQ(ran.out + exit, response) << command << '\n' << ran.err;
  }
}

std::string name_of(const ::testing::TestParamInfo<std::string>& transcript) {
  return fs::path(transcript.param).filename();
}

INSTANTIATE_TEST_SUITE_P(Release_1_0_0, Transcript,
                         ::testing::Values("1.0.0/solve", "1.0.0/check", "1.0.0/gen", "1.0.0/stored"), name_of);
INSTANTIATE_TEST_SUITE_P(Release_1_1_0, Transcript,
                         ::testing::Values("1.1.0/solve", "1.1.0/kit", "1.1.0/gen", "1.1.0/stored"), name_of);

}  // namespace
}  // namespace gridsmith::testing
