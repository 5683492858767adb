#include "kit/each_puzzle.hpp"

namespace gridsmith::testing {
namespace {

/// Prints every score that a submission gets by failing one input or none. Debian's Python has the YAML library.
constexpr const char* kCompareScores =
    "mkdir packages; cd packages; /usr/bin/python3 '" GRIDSMITH_SOURCE_DIR "/tests/kit/export/package_scores.py' ";

class PackageScores : public PuzzleTest {};
GRIDSMITH_FOR_EACH_PUZZLE(PackageScores);

TEST_P(PackageScores, AreTheSameOnEveryJudge) {
  if (kSanitized && name != "flip") GTEST_SKIP() << "the large tests are slow here";
  EXPECT_THAT(workspace.run(kCompareScores + name), Prints(name == "knight" ? "0 40 100\n" : "0 20 30 50 100\n"));
}

TEST(OwnSubtasksAndTests, ScoreTheSameOnEveryJudge) {
  const Workspace workspace;
  workspace.run("mkdir own; printf '1 39\\r\\n1' >'own/my test.in'");
  // One is worth nothing, one equals an earlier one, one lies within an earlier one, and some tests are left out.
  workspace.write("points", "0 N <= 5\n10 N <= 2\n20 N < 3\n30 D = 39\n40 N >= 17, D = 1\n");
  EXPECT_THAT(workspace.run(kCompareScores + std::string("flip --tests ../own --subtasks ../points")),
              Prints("40 60 70 100\n"));
}

TEST(HydroPackage, SaysWhenItCannotFitTheCaps) {
  EXPECT_THAT(Workspace().run("gridsmith export flip --for hydro --time-limit 5 -o flip"),
              ExitsSaying(0, "by default Hydro allows 100 cases, 60 s for all together"));
}

}  // namespace
}  // namespace gridsmith::testing
