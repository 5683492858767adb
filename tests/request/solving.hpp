#pragma once

#include "support/workspace.hpp"

namespace gridsmith::testing {

/// A workspace that holds the files of tests/request/boards.
class Stated : public ::testing::Test, protected Workspace {
 protected:
  Stated() { std::filesystem::copy(GRIDSMITH_SOURCE_DIR "/tests/request/boards", path("")); }

  /// The fewest presses for each board, a line each.
  [[nodiscard]] Ran fewest(const std::string& arguments, const std::string& input = "") const {
    return run("set -o pipefail; gridsmith solve lights-out --fewest --json " + arguments +
                   R"( | sed -E 's/.*"count":([0-9]+).*/\1/')",
               input);
  }
};

}  // namespace gridsmith::testing
