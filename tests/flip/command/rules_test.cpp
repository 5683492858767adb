#include <map>

#include "support/workspace.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::HasSubstr;

class FlipRules : public ::testing::Test {
 protected:
  Ran solve(const std::string& arguments, const std::string& input = "") const {
    return workspace.run("gridsmith solve lights-out " + arguments, input);
  }

  Ran check(const std::string& arguments, const std::string& input, const std::string& output) const {
    workspace.write("board", input);
    return workspace.run("gridsmith check lights-out board - " + arguments, output);
  }

  Workspace workspace;
};

const std::string kTwoCubes = R"({"lights": [0, 1], "buttons": [[0, 0, 1]], "states": 3})";

TEST_F(FlipRules, ALopsidedPatternIsDrawnAsItLands) {
  EXPECT_THAT(solve("--pattern 010/110/000", "010\n110\n000\n"), Prints("Possible\n1\n1 1\n"));
  EXPECT_THAT(solve("--pattern 012 --states 3 --format grid --output-format grid", "2 1 0\n"),
              Prints("Possible\n1 0 0\n"));
}

TEST_F(FlipRules, AListNamesACellOnceForEachPress) {
  EXPECT_THAT(solve("--states 4 --format grid", "1\n"), Prints("Possible\n3\n0 0\n0 0\n0 0\n"));
  EXPECT_THAT(solve("--states 3 --format grid --json --output-format grid", "1\n"),
              Prints(R"({"puzzle":"flip","possible":true,"count":2,"presses":[[0,0],[0,0]],"grid":[[2]]})"
                     "\n"));
}

TEST_F(FlipRules, PatternsReachAcrossAHole) {
  EXPECT_THAT(solve("--distance 2 --format grid --all", "1_1\n"), Prints("2\n\n0 0 1\n\n1 0 0\n"));
  EXPECT_THAT(solve("--format grid --symbols .O --hole x --output-format grid", "Ox.\n"), Prints("Possible\n1 0 0\n"));
  EXPECT_THAT(check("--format grid", "1_1\n", "Possible 1 0 1"), ExitsSaying(1, "press 1 is 0 1, a hole"));
}

TEST_F(FlipRules, TheNullityAgreesWithTheCountUnderTheTargetSame) {
  const std::string lit = "--size 5 --all-on --target same ";
  EXPECT_THAT(solve(lit + "--count", ""), Prints("8\n"));
  EXPECT_THAT(solve("--size 5 --target same --nullity", ""), Prints("3\n"));
  EXPECT_THAT(solve(lit + "--quiet-patterns | head -1", ""), Prints("3\n"));
  EXPECT_THAT(solve(lit + "--states 3 --count", ""), Prints("81\n"));
  EXPECT_THAT(solve(lit + "--states 3 --nullity", ""), Prints("4\n"));
}

TEST_F(FlipRules, ManyBoardsStopSoonAfterTheirBudget) {
  std::string boards;
  for (int board = 0; board < 200'000; ++board) boards += "[[1,1,0,1],[0,1,1,1],[1,1,1,0],[1,0,1,1]]\n";
  for (const std::string question : {"--all", "--fewest --explain"})
    EXPECT_THAT(solve("--many --budget 0 " + question, boards), ExitsSaying(3, "budget")) << question;
}

TEST_F(FlipRules, EveryKindOfTargetIsReached) {
  const std::string each_alone = "--distance 0 --states 5 --format grid --fewest --output-format grid ";
  EXPECT_THAT(solve(each_alone + "--target 3", "1 2\n"), Prints("Possible\n2 1\n"));
  EXPECT_THAT(solve(each_alone + "--target same", "1 2\n"), Prints("Possible\n1 0\n"));
  workspace.write("goal.txt", "0 4\n");
  EXPECT_THAT(solve(each_alone + "--target-file goal.txt", "1 2\n"), Prints("Possible\n4 2\n"));
  EXPECT_THAT(solve(each_alone + "--target-file goal.txt", "1 2 3\n"),
              ExitsSaying(2, "the target is 1x2, but the board is 1x3"));
}

TEST_F(FlipRules, ButtonsAreNamedByIndexAndAProofHasWeights) {
  EXPECT_THAT(solve("--format json --target same", kTwoCubes), Prints("Possible\n1\n0\n"));
  EXPECT_THAT(solve("--target same --json", kTwoCubes),
              Prints(R"({"puzzle":"flip","possible":true,"count":1,"presses":[0]})"
                     "\n"));
  EXPECT_EQ(check("--explain", kTwoCubes, "Impossible 2  0 1  1 1").status, 0);
  EXPECT_THAT(check("--explain", kTwoCubes, "Impossible 2  0 1  1 2"),
              ExitsSaying(1, "button 0 changes its weighted sum"));
  EXPECT_THAT(check("", kTwoCubes, "Possible 1 1"), ExitsSaying(1, "the board is impossible"));
}

TEST_F(FlipRules, CountsAreExactAtAnySize) {
  EXPECT_THAT(solve("--size 5 --all-on --count"), Prints("4\n"));
  EXPECT_THAT(solve("--size 79 --all-on --count --json"),
              Prints(R"({"puzzle":"flip","solutions":"18446744073709551616"})"
                     "\n"));
  EXPECT_THAT(solve("samples/flip-2.in --count"), Prints("0\n"));
  EXPECT_EQ(workspace
                .run("gridsmith solve flip --size 40 --all-on --distance 99 --count > count.out &&"
                     "gridsmith check flip --size 40 --all-on --distance 99 --count count.out")
                .status,
            0);
  EXPECT_EQ(workspace.read("count.out").size(), 483);
  EXPECT_THAT(solve("--size 39 --all-on --all"), ExitsSaying(2, "1000000"));
}

TEST_F(FlipRules, ManyBoardsAreAnsweredInOrderOrNotAtAll) {
  const std::string boards = "110\n100\n000\n\n10\n\n010\n111\n010\n";
  const std::string answers = "Possible\n1\n0 0\nImpossible\nPossible\n1\n1 1\n";
  EXPECT_THAT(solve("--many --fewest --format grid", boards), Prints(answers));
  EXPECT_THAT(solve("--many --json --count", "[[1,1]]\n[[1,0]]\n"),
              Prints("{\"puzzle\":\"flip\",\"solutions\":\"2\"}\n{\"puzzle\":\"flip\",\"solutions\":\"0\"}\n"));
  EXPECT_EQ(check("--many --fewest --format grid", boards, answers).status, 0);
  EXPECT_THAT(check("--many --format grid", boards, "Possible 1 0 0 Impossible Possible 0"),
              ExitsSaying(1, "board 3: "));
  EXPECT_THAT(check("--many --format grid", boards, answers + "Impossible"), ExitsSaying(2, "the end of the output"));
  const Ran spoiled = solve("--many --format grid", boards + "\n12\n");
  EXPECT_THAT(spoiled, ExitsSaying(2, "<stdin>:11:"));
  EXPECT_EQ(spoiled.out, "");
  EXPECT_THAT(solve("--many --target same --count", kTwoCubes + "\r\n" + kTwoCubes), Prints("1\n1\n"));
}

TEST_F(FlipRules, AFaultInAGameFileIsNamedAtItsPlace) {
  const std::map<std::string, std::string> json = {
      {"{\"lights\": [1, 0],\n \"buttons\": [[0, 2]]}", "2:18: \"buttons\"[0][1]: expected a light (0 or 1), found 2"},
      {R"({"lights": [1, 2], "buttons": []})", "1:16: \"lights\"[1]: expected a state (0 or 1), found 2"},
      {R"({"lights": [1, -1], "buttons": []})", "1:16: \"lights\"[1]: expected a state (0 or 1), found -1"},
      {R"({"lights": [0.5], "buttons": []})", "1:13: \"lights\"[0]: expected a state"},
      {R"({"lights": [[[1]]], "buttons": []})", "1:14: \"lights\"[0][0]: expected a state"},
      {R"({"lights": [1], "buttons": [0]})", "1:29: \"buttons\"[0]: expected a button's list of lights"},
      {R"({"lights": [1], "button": []})", "1:17: expected a member that states the problem"},
      {R"({"lights": [1], "lights": [1]})", "1:17: \"lights\" is given twice"},
      {R"({"buttons": [[1]]})", "1:1: this object has no \"lights\""},
      {R"({"lights": [], "buttons": []})", "one cell at least"},
      {R"({"lights": [1], "buttons": [], "states": 256})", "1:42: \"states\": expected a number of states"},
      {R"({"lights": [1], "buttons": [], "target": [0, 0]})", "1:42: the target is 1x2, but the board is 1x1"},
      {R"({"lights": [1,,], "buttons": []})", "1:15: expected valid JSON"},
      {R"({"lights": [1], "buttons": [])", "found the end of the file"},
      {kTwoCubes + "\n" + kTwoCubes, "2:1: more follows the problem; for several, give --many"},
  };
  for (const auto& [text, words] : json) EXPECT_THAT(solve("--format json", text), ExitsSaying(2, words)) << text;
  const std::map<std::string, std::string> tatham = {
      {"", "1:1: expected a game ID"},
      {"5x5c#12345", "1:5: an ID with # holds a random seed"},
      {"2x1:g,8", "1:5: expected hexadecimal digit 1 of the matrix's 1"},
      {"3x3:d074,b00", "1:9: expected hexadecimal digit 5 of the matrix's 21"},
      {"2x1:f,9", "1:7: the grid has a bit past its end"},
      {"2x1:f,80", "1:8: expected the end of the ID"},
      {"30000x30000:8", "expected hexadecimal digit 2"},
  };
  for (const auto& [text, words] : tatham) EXPECT_THAT(solve("--format tatham", text), ExitsSaying(2, words)) << text;
}

TEST_F(FlipRules, GameFilesReadTheSameAsUsersSaveThem) {
  workspace.write("game.JSON",
                  "\xEF\xBB\xBF\r\n{\"target\": \"same\",\r\n\"states\": 3.0, \"lights\": [false, true], \"buttons\": "
                  "[[0, 0, 1]]}\r\n");
  EXPECT_THAT(solve("game.JSON"), Prints("Possible\n1\n0\n"));
  workspace.write("list.json", "[[1, 1, 0],\n [1, 0, 0],\n [0, 0, 0]]");
  EXPECT_THAT(solve("list.json"), Prints("Possible\n1\n0 0\n"));
  EXPECT_THAT(solve("--format tatham", "\xEF\xBB\xBF 2x1r:D,4 \r\n\r\n"), Prints("Possible\n1\n0 1\n"));
  EXPECT_THAT(solve("--format tatham", "```\n2x1:d,4\n```\n"), Prints("Possible\n1\n0 1\n"));
  EXPECT_THAT(solve("", "```json\n{\"lights\": [1, 0], \"buttons\": [[0]]}\n```\n"), Prints("Possible\n1\n0\n"));
  EXPECT_THAT(solve("", "```text\n110\n100\n000\n```\n"), Prints("Possible\n1\n0 0\n"));
}

TEST_F(FlipRules, AGameOfAnotherFormatNeedsNoOption) {
  EXPECT_THAT(solve("", "2x1:d,4\n"), Prints("Possible\n1\n0 1\n"));
  EXPECT_THAT(solve("--target same", "\n" + kTwoCubes), Prints("Possible\n1\n0\n"));
  EXPECT_THAT(solve("--target same", "// cubes\n" + kTwoCubes), Prints("Possible\n1\n0\n"));
  EXPECT_THAT(solve("--format tatham",
                    "\xFF\xFE"
                    "2"),
              ExitsSaying(2, "UTF-16"));
}

TEST_F(FlipRules, NewBoardsAreLikeAFileOfTheStatedFormat) {
  // These six numbers are also a contest input with a 2x2 board.
  workspace.write("rows.txt", "2 0 3\n1 1 2\n");
  EXPECT_EQ(workspace.run("gridsmith gen flip --like rows.txt --states 5 --family all-on --format grid").out,
            "1 1 1\n1 1 1\n");
  workspace.write("id.txt", "2x1:d,4\n");
  EXPECT_EQ(workspace.run("gridsmith gen flip --like id.txt --family all-on --format tatham").out, "2x1:d,c\n");
}

TEST_F(FlipRules, OptionsThatDoNotFitAreRefused) {
  const std::map<std::string, std::string> faults = {
      {"--pattern cross", "--pattern: expected plus, x, square"},
      {"--pattern 11/11", "odd sides"},
      {"--pattern 010/11/000", "rows of one length"},
      {"--pattern x --distance 1", "--distance cannot be used with --pattern"},
      {"--states 1", "--states: expected a number of states (2 to 255)"},
      {"--states 3 --target 3", "--target: expected off, on, same or a state from 0 to 2"},
      {"--target dark", "--target: expected"},
      {"--count --all", "cannot be used with"},
      {"--quiet-patterns --fewest", "cannot be used with"},
      {"--states 3 --output-format pbm", "only for two states"},
      {"--many -o a.pbm", "a bitmap holds one answer"},
      {"--target-file -", "only one of"},
  };
  for (const auto& [arguments, words] : faults)
    EXPECT_THAT(solve(arguments, "2 1 1 0 0 1"), ExitsSaying(2, words)) << arguments;
  EXPECT_THAT(solve("--torus", kTwoCubes), ExitsSaying(2, "--torus cannot be used with \"buttons\""));
  EXPECT_THAT(solve("--size 65536 --all-on --states 3"), ExitsSaying(2, "at most"));
}

TEST_F(FlipRules, PossibleOnAnImpossibleBoardIsCalledThatFirst) {
  const std::string board = sample("flip-2.in");
  EXPECT_THAT(check("", board, "Possible 0"), ExitsSaying(1, "wrong answer the board is impossible"));
  EXPECT_THAT(check("", board, "Possible"), ExitsSaying(2, "wrong output format the board is impossible"));
  EXPECT_THAT(check("", sample("flip-1.in"), "Possible 0"), ExitsSaying(1, "wrong answer the presses leave"));
  EXPECT_THAT(workspace.run("gridsmith judge flip --input samples/flip-2.in -- echo Possible 0").out,
              HasSubstr("the board is impossible"));
  EXPECT_THAT(workspace.run("gridsmith show flip samples/flip-2.in --answer -", "Possible 0").out,
              HasSubstr("the board is impossible"));
}

}  // namespace
}  // namespace gridsmith::testing
