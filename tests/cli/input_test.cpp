#include "support/workspace.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

MATCHER_P(Refuses, words, "") { return arg.status == 2 && arg.out.empty() && arg.err.find(words) != std::string::npos; }

class Pasted : public ::testing::Test, protected Workspace {};

TEST_F(Pasted, EveryCommandReadsTheSameBoard) {
  write("board.json", "[[0, 1, 0],\n [1, 1, 1],\n [0, 1, 0]]\n");
  write("board.md", "```\n.#.\n###\n.#.\n```\n");
  const std::string answer = "Possible\n1\n1 1\n";
  for (const std::string file : {"board.json", "board.md"}) {
    EXPECT_THAT(run("gridsmith solve lights-out " + file), Prints(answer));
    EXPECT_THAT(run("gridsmith check lights-out " + file + " -", answer), ExitsSaying(0, "ok "));
    EXPECT_THAT(run("gridsmith show lights-out <" + file),
                Prints(run("gridsmith show flip", "3 1 0 1 0 1 1 1 0 1 0").out));
    EXPECT_EQ(run("gridsmith validate flip " + file).status, 1);
  }
  EXPECT_THAT(run("gridsmith solve even board.json"), Prints(run("gridsmith solve even", "3 3 0 1 0 1 1 1 0 1 0").out));
}

TEST_F(Pasted, OptionValuesMayBeFullWidth) {
  EXPECT_THAT(
      run("gridsmith solve knight --format '\u200bgrid' --time \uff13 --start \uff11\uff0c\uff11 --leap 0\u30011",
          "1 1 1 3"),
      Prints("2\n1 2\n1 4\n"));
  EXPECT_THAT(
      run("gridsmith solve flip --size \uff15\u00d7\uff15 --distance '1\u200b' --budget \uff19\uff0e\uff15 --nullity"),
      Prints("2\n"));
}

TEST_F(Pasted, TheStrictReadersNameWhatTheyRefuse) {
  write("in", "1 2\n1 1\n");
  const std::string utf16("\xFF\xFE\x31\0\n\0", 6);
  EXPECT_THAT(run("gridsmith check even in -", utf16), ExitsSaying(2, "UTF-16"));
  EXPECT_THAT(run("gridsmith validate even", utf16), ExitsSaying(1, "UTF-16"));
  EXPECT_THAT(run("gridsmith check even in -", "1\n1\u00a01 1 2\n"), ExitsSaying(2, "<U+00A0 no-break space>"));
  EXPECT_THAT(run("gridsmith check even in -", "\u7b54\u6848\n1\n1 1 1 2\n"), ExitsSaying(2, "\"\u7b54\u6848\""));
  EXPECT_THAT(run("gridsmith check even in -", "\uff11\n1 1 1 2\n"), ExitsSaying(2, "\"\uff11\""));
}

/// Inputs as people paste and save them, in the folder `pasted`.
class CollectedCases : public Pasted {
 protected:
  void SetUp() override {
    for (const auto& puzzle : std::filesystem::directory_iterator(GRIDSMITH_SOURCE_DIR "/tests/cli/pasted"))
      std::filesystem::copy(puzzle, path(""));
  }

  Ran solve(const std::string& puzzle, const std::string& file, const std::string& more = "") const {
    const std::string format = file.ends_with(".txt") ? " --format grid " : " ";
    return run("gridsmith solve " + puzzle + " " + file + format + more);
  }

  Ran fewest(const std::string& words) const { return run("gridsmith solve lights-out --fewest " + words); }

  /// The fewest for each board that is possible.
  std::vector<int> presses(const std::string& words) const {
    std::istringstream answers(fewest(words).out);
    std::vector<int> counts;
    for (std::string word; answers >> word;)
      if (word == "Possible") answers >> counts.emplace_back();
    return counts;
  }
};

TEST_F(CollectedCases, GiveTheBoardThatAPersonSees) {
  const std::string moves = run("gridsmith solve even", "2 3 1 4 2 0 2 7").out;
  for (const char* file : {"clean-even.in", "sheet-labels.csv", "pandas-default.csv", "markdown-table.txt",
                           "code-fence.in", "bracket-heading.in", "zero-width.in", "fullwidth-commas.csv"})
    EXPECT_THAT(solve("even", file), Prints(moves)) << file;
  for (const char* file : {"assigned-list.txt", "true-false.csv", "packed-contest.in"})
    EXPECT_THAT(solve("lights-out", file), Prints("Possible\n1\n0 0\n")) << file;
  EXPECT_THAT(run("gridsmith solve lights-out bare-lights.txt --fewest"), Prints("Possible\n1\n2 2\n"));
  EXPECT_THAT(solve("knight", "chess-labels.txt", "--time 1 --start 1,1"), Prints("2\n2 3\n3 2\n"));
  EXPECT_THAT(solve("knight", "excel-billion.csv", "--time 1 --start 3,1"),
              AllOf(Prints("1\n2 3\n"), ExitsSaying(0, "as 1000000000")));
}

TEST_F(CollectedCases, AreRefusedWhereTheyHaveTwoReadings) {
  EXPECT_THAT(solve("even", "contest-two-columns.csv"), Refuses("--format contest"));
  EXPECT_THAT(solve("even", "pandas-header.csv"), Refuses("--skip 1,0"));
  EXPECT_THAT(solve("even", "id-column.csv"), Refuses("--skip 1,1"));
  EXPECT_THAT(run("gridsmith solve even bare-grid.txt"), Refuses("--format grid"));
  EXPECT_THAT(solve("even", "packed-digits.txt"), Refuses("put spaces between the digits"));
  EXPECT_THAT(solve("even", "rounded-count.csv"), Refuses("lost its last digits"));
  EXPECT_THAT(solve("lights-out", "two-boards.txt", "--target on --fewest"), Refuses("--many"));
  EXPECT_THAT(fewest("size-header-square.txt"), Refuses("--distance 1"));
  EXPECT_THAT(fewest("flat-start.txt --states 3 --target-file flat-end.txt"), Refuses("--size 5"));
}

TEST_F(CollectedCases, AreSolvedWhereOneReadingIsLeft) {
  EXPECT_THAT(solve("even", "blank-last-column.csv"), ExitsSaying(0, "empty last column"));
  EXPECT_THAT(solve("lights-out", "blank-row.csv"), ExitsSaying(0, "empty row"));
  EXPECT_THAT(presses("size-header-square.txt --distance 1"), ElementsAre(1));
  EXPECT_THAT(solve("even", "id-column.csv", "--skip 1,1"), Prints("0\n"));
  EXPECT_THAT(presses("flat-start.txt --states 3 --target-file flat-end.txt --size 5"), ElementsAre(6));
  EXPECT_THAT(presses("size-header-wide.txt"), ElementsAre(2));
  EXPECT_THAT(presses("three-cubes.txt --states 3 --target same"), ElementsAre(3));
  EXPECT_THAT(presses("two-boards.txt --many --target on"), ElementsAre(3, 2));
  EXPECT_THAT(presses("counted-dots.txt --many"), ElementsAre(1, 1));
  EXPECT_THAT(presses("named-boards.txt --many --symbols '#O'"), ElementsAre(1, 1));
}

TEST_F(CollectedCases, GetTheRealCauseOfAnError) {
  for (const std::string file : {"label-on-first-row.txt", "letter-o.txt", "hash-and-o.txt", "count-first.txt"})
    EXPECT_THAT(solve("lights-out", file), ExitsSaying(2, file + ":1:"));
  EXPECT_THAT(fewest("short-row.in"), Refuses("short-row.in:2:"));
  EXPECT_THAT(solve("lights-out", "hash-and-o.txt").err, HasSubstr("--symbols"));
  EXPECT_THAT(solve("lights-out", "count-first.txt").err, HasSubstr("looks like a count"));
  EXPECT_THAT(run("gridsmith check even clean-even.in utf16.out"), ExitsSaying(2, "UTF-16"));
  EXPECT_THAT(run("gridsmith check even clean-even.in nbsp.out"), ExitsSaying(2, "no-break space"));
  EXPECT_THAT(run("gridsmith check even clean-even.in chinese-heading.out"),
              ExitsSaying(2, "\u6837\u4f8b\u8f93\u51fa"));
}

}  // namespace
}  // namespace gridsmith::testing
