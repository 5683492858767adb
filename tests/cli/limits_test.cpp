#include "support/workspace.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::IsEmpty;

class Limits : public ::testing::Test, protected Workspace {
 protected:
  void SetUp() override {
#ifdef GRIDSMITH_SANITIZED
    GTEST_SKIP() << "a sanitizer cannot start under a cap on address space";
#endif
  }

  Ran run_capped(int mebibytes, const std::string& script, const std::string& input = "") {
    return run("ulimit -t 120 -v " + std::to_string(mebibytes * 1024) + "\n" +
                   "repeat() { yes \"$1\" | head -n \"$2\"; }\nrow() { repeat \"$1\" \"$2\" | paste -s -d ' '; }\n" +
                   script,
               input);
  }
};

TEST_F(Limits, AHeaderJustPastALimitIsRefusedAtOnce) {
  const std::tuple<std::string, std::string, std::string> cases[] = {
      {"knight", "4097", "the side N (1 to 4096)"},
      {"knight", "0", "the side N (1 to 4096)"},
      {"knight", "1 1000000000000000001", "the time T (0 to 10^18)"},
      {"knight", "1 1 1 1 1000000000000000001", "a period (1 to 10^18)"},
      {"knight", "1 1 1 1 0", "a period (1 to 10^18)"},
      {"knight --path 1,1", "1 1000000001 1 1 1", "at most 10^9 seconds"},
      {"flip", "65537", "the side N (1 to 65536)"},
      {"flip", "1 -1", "the distance D (0 or more)"},
      {"flip --size 1x65537 --all-on --distance 1", "", "sides from 1 to 65536"},
      {"flip --format pbm --distance 1", "P4 1 65537", "the height (1 to 65536)"},
      {"even", "100000 100001", "limit of 10^10 cells"},
      {"even", "10000000000 10000000000", "limit of 10^10 cells"},
      {"even", "1 10000000001", "the width W (1 to 10^10)"},
      {"even --fewest", "10000 10001", "limit of 10^8 cells"},
      {"even", "1 1 1000000000000000001", "a coin count (0 to 10^18)"},
  };
  for (const auto& [words, input, message] : cases)
    EXPECT_THAT(run_capped(32, "gridsmith solve " + words, input), ExitsSaying(2, message)) << words << " " << input;
}

TEST_F(Limits, AHeaderJustInsideTakesNoMemoryOnItsWord) {
  const std::pair<std::string, std::string> cases[] = {
      {"knight", "4096 0 1 1 1"},
      {"flip", "65536 1 0"},
      {"flip --format pbm --distance 1", "P4 65536 65536 x"},
      {"even", "100000 100000 1"},
      {"even --fewest", "10000 10000 1"},
  };
  for (const auto& [words, input] : cases)
    EXPECT_THAT(run_capped(32, "gridsmith solve " + words, input), ExitsSaying(2, "found the end of the file"))
        << words;
}

TEST_F(Limits, AGridIsRefusedAtTheFirstCellPastALimit) {
  const std::string knight = " | gridsmith solve knight --format grid --time 0 --start 1,1";
  const std::string flip = " | gridsmith solve flip --format grid --distance 1";
  for (const std::string shape : {"row", "repeat"}) {
    EXPECT_THAT(run_capped(128, shape + " 1 4096" + knight), Prints("1\n1 1\n"));
    EXPECT_THAT(run_capped(128, shape + " 1 4097" + knight), ExitsSaying(2, "limit of 4096 cells a side"));
    EXPECT_THAT(run_capped(128, shape + " 0 65536" + flip), Prints("Possible\n0\n"));
    EXPECT_THAT(run_capped(128, shape + " 0 65537" + flip), ExitsSaying(2, "limit of 65536 cells a side"));
  }
}

TEST_F(Limits, TheLargestValuesAreSolved) {
  const std::string most = "1000000000000000000";
  EXPECT_THAT(
      run_capped(128, "gridsmith solve knight --format grid --start 1,1 --leap 0,1 --time " + most, "1 1 " + most),
      Prints("2\n1 1\n1 3\n"));
  EXPECT_THAT(run_capped(32, "gridsmith solve even", "1 3 " + most + " 999999999999999999 1"), Prints("1\n1 2 1 3\n"));
  EXPECT_THAT(
      run_capped(700, "{ echo 4096 1 4096 4096; repeat \"$(row 1 4096)\" 4096; } | gridsmith solve knight --threads 2"),
      Prints("2\n4094 4095\n4095 4094\n"));
}

TEST_F(Limits, RunningOutOfMemoryGivesAMessageAndNoFile) {
  EXPECT_THAT(run_capped(256, "gridsmith solve flip --size 65536 --all-on --distance 1 -o out"),
              ExitsSaying(2, "needs about"));
  EXPECT_THAT(run_capped(256, "gridsmith solve flip --size 9000 --all-on --distance 700 -o out"),
              ExitsSaying(2, "needs about"));
  EXPECT_THAT(run_capped(64, "{ echo 4096 1 1 1; repeat 1 16777216; } | gridsmith solve knight -o out"),
              ExitsSaying(2, "memory"));
  EXPECT_THAT(run_capped(64, "{ echo 3000 3000; repeat '1 0 0' 3000000; } | gridsmith solve even --fewest -o out"),
              ExitsSaying(2, "memory"));
  EXPECT_THAT(files(), IsEmpty());
}

// Too large for every run: minutes, and gigabytes of memory and of disk.
TEST_F(Limits, DISABLED_TheLargestBoardsAreSolved) {
  EXPECT_THAT(run("ulimit -v 65536; line=$(yes 2 | head -n 100000 | paste -s -d ' ')\n"
                  "{ echo 100000 100000; yes \"2${line:1:99998}\" | head -n 199999; echo \"${line:4:99996}\" 1 1; } | "
                  "gridsmith solve even"),
              Prints("1\n100000 99999 100000 100000\n"));
  EXPECT_THAT(run_capped(4096,
                         "options='--size 65536 --all-on --distance 1'\n"
                         "gridsmith solve flip $options -o out.pbm && gridsmith check flip $options out.pbm"),
              ExitsSaying(0, "ok solved"));
  EXPECT_THAT(
      run_capped(
          12288,
          "{ echo 10000 10000; repeat '1 1 0 0 0 0 0 0 0 0' 10000000; } | gridsmith solve even --fewest | head -1"),
      Prints("10000000\n"));
}

}  // namespace
}  // namespace gridsmith::testing
