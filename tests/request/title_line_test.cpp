#include <map>

#include "solving.hpp"

namespace gridsmith::testing {
namespace {

using TitleLine = Stated;

TEST_F(TitleLine, GivesTheAnswerOfTheBoardThatTheAppSaved) {
  const std::map<std::string, std::string> presses = {{"saved-pattern.csv", "11\n"},
                                                      {"saved-torus.csv", "6\n"},
                                                      {"saved-target.csv", "4\n"},
                                                      {"saved-states.csv", "16\n"}};
  for (const auto& [file, count] : presses) {
    EXPECT_THAT(fewest(file), Prints(count)) << file;
    EXPECT_EQ(fewest(file).err, "");
  }
  EXPECT_THAT(fewest("", read("saved-torus.csv")), Prints("6\n"));
}

TEST_F(TitleLine, SurvivesASpreadsheetAndAChat) {
  const std::string saved = read("saved-torus.csv");
  const std::string title = saved.substr(0, saved.find('\n'));
  const std::string board = saved.substr(title.size());
  for (const std::string& text :
       {title + ",,,," + board, '"' + title + "\";;" + board, "\xEF\xBB\xBF" + title + '\r' + board,
        "```csv\n" + saved + "```\n", "\n# level 3\n" + saved})
    EXPECT_THAT(fewest("", text), Prints("6\n")) << text;
}

TEST_F(TitleLine, GivesWayToTheCommandLine) {
  const std::string text = "# gridsmith solve flip --pattern x --target on\n3 2\n0 1 0\n1 1 1\n0 1 0\n";
  EXPECT_THAT(fewest("--distance 1 --target off", text), Prints("1\n"));
  write("goal", "0 0 0\n0 0 0\n0 0 0\n");
  EXPECT_THAT(fewest("--pattern plus --target-file goal", text), Prints("1\n"));
  EXPECT_THAT(fewest("--target-file target.csv", read("saved-target.csv")), Prints("4\n"));
}

TEST_F(TitleLine, CanOnlyStateAProblem) {
  ASSERT_EQ(run("mkdir inner; cp target.csv inner; ln -s ../target.csv inner/link.csv; mkfifo inner/pipe").status, 0);
  const std::map<std::string, std::string> faults = {
      {"flip -o stolen", "1:24: a title line can only state"},
      {"flip --output=stolen", "cannot hold \"--output\""},
      {"flip --fewest", "cannot hold \"--fewest\""},
      {"flip --time 3", "cannot hold \"--time\""},
      {"flip --target-file ../target.csv", "1:38: --target-file: expected the name of a file beside this one"},
      {"flip --target-file /etc/passwd", "with no folder"},
      {"flip --target-file -", "with no folder"},
      {"flip --target-file link.csv", "no plain file \"link.csv\" beside"},
      {"flip --target-file pipe", "no plain file"},
      {"flip --states 1", "1:33: --states: expected a number of states"},
      {"flip --states", "needs a value"},
      {"flip --torus=no", "true or false"},
      {"flip --symbols 'ab", "never closed"},
      {"flip --pattern x --distance 1", "cannot be used with"},
      {"flip a b", "expected an option, found \"b\""},
      {"knight", "1:19: the title line: expected flip"},
  };
  for (const auto& [words, message] : faults) {
    write("inner/board.csv", "# gridsmith solve " + words + "\n1,0,0\n0,0,0\n0,0,0\n");
    EXPECT_THAT(fewest("inner/board.csv"), ExitsSaying(2, message)) << words;
  }
  EXPECT_FALSE(files().contains("stolen"));
  EXPECT_THAT(fewest("", read("saved-target.csv")), ExitsSaying(2, "no plain file \"target.csv\" beside"));
  EXPECT_THAT(fewest("", "# gridsmith solve flip " + std::string(2 << 20, 'x')), ExitsSaying(2, "1 MiB at most"));
}

TEST_F(TitleLine, KeepsTheRuleOfWhatGenWrites) {
  write("goal", "a c _\nb a a\n");
  for (const std::string recipe :
       {"flip --size 5 --torus --presses 4",
        "flip --size 4x6 --pattern 010/210/000 --states 3 --target same --presses 4",
        "flip --size 4 --states 4 --symbols 1234 --target 2 --presses 4",
        "flip --size 3x4 --symbols \"'#\" --presses 4", "flip --target-file goal --symbols abc --presses 4"})
    for (const std::string output : {"board", "board.csv", "board.json"}) {
      ASSERT_EQ(run("gridsmith gen " + recipe + " --seed 1 -o " + output).status, 0) << recipe;
      EXPECT_THAT(fewest(output), Prints("4\n")) << recipe << '\n' << read(output);
    }
  ASSERT_EQ(run("gridsmith gen flip --size 5 --torus --presses 4 --seed 1 -o board.pbm").status, 0);
  EXPECT_THAT(fewest("board.pbm"), Prints("4\n"));

  const std::string knight =
      "gridsmith gen knight --size 4x7 --leap 1,3 --time 9 --start 2,2 --family survivor --seed 1";
  const Ran bare =
      run(knight + " --format grid | gridsmith solve knight --format grid --leap 1,3 --time 9 --start 2,2");
  ASSERT_EQ(bare.status, 0) << bare;
  EXPECT_THAT(run(knight + " | gridsmith solve knight"), Prints(bare.out));
  EXPECT_THAT(run(knight + " | tail -n +2"), Prints(run(knight + " --format grid").out));
}

TEST_F(TitleLine, SettlesEverySheetThatGenWrites) {
  EXPECT_THAT(run("for size in 1x2 2 3x2 1x3 3; do for seed in 1 2 3 4 5 6; do\n"
                  "  gen=\"gridsmith gen even --size $size --max-coins 2 --seed $seed\"\n"
                  "  $gen -o a.csv && cmp <(gridsmith solve even a.csv) <($gen | gridsmith solve even) || exit\n"
                  "done; done"),
              Prints(""));
}

}  // namespace
}  // namespace gridsmith::testing
