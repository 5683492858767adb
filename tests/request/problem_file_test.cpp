#include <map>

#include "solving.hpp"

namespace gridsmith::testing {
namespace {

using ProblemFile = Stated;

TEST_F(ProblemFile, GivesTheAnswerOfTheSameBoardAndOptions) {
  struct Case {
    std::string puzzle;
    std::string file;
    std::string options;
    std::string grid;
  };
  for (const auto& [puzzle, file, options, grid] : std::vector<Case>{
           {"flip",
            R"({"puzzle": "flip", "lights": [[0, 1, null], [1, 0, 2]], "pattern": "x", "states": 3, "torus": true})",
            "--pattern x --states 3 --torus", "0 1 _\n1 0 2"},
           {"flip",
            R"({"LIGHTS": ["#.", ".."], /* a wall */ "Symbols": ".#", "Pattern": [[1, 1, 0]], "torus": False,})",
            "--pattern 110", "1 0\n0 0"},
           {"flip",
            R"({"puzzle": "lights-out", "lights": "110100000", "size": 3, "target": [0, 0, 0, 0, 1, 0, 0, 0, 0]})",
            "--distance 1 --target '[[0,0,0],[0,1,0],[0,0,0]]'", "1 1 0\n1 0 0\n0 0 0"},
           {"flip", R"({"lights": [[1, 2], [4, 4]], "symbols": "1234", "distance": 0, "target": 2})",
            "--distance 0 --states 4 --target 1", "0 1\n3 3"},
           {"knight",
            R"({"periods": [[1, 1, 2], [3, 1, 1]], "time": "1000000000000000000", "start": [1, 1], "leap": [1, 1]})",
            "--time 1000000000000000000 --start 1,1 --leap 1,1", "1 1 2\n3 1 1"},
           {"even", R"({"coins": [[1, 2, "999999999999999999"], [0, 1, 999999999999999999]]})", "", "1 2 3\n0 1 1"},
       }) {
    const Ran expected = run("gridsmith solve " + puzzle + " --format grid " + options, grid);
    ASSERT_EQ(expected.status, 0) << expected;
    write("file", file);
    EXPECT_THAT(run("gridsmith solve " + puzzle + " file"), Prints(expected.out)) << file;
    EXPECT_EQ(run("gridsmith check " + puzzle + " file - && gridsmith show " + puzzle + " file", expected.out).status,
              0)
        << file;
  }
}

TEST_F(ProblemFile, GivesWayToTheCommandLine) {
  EXPECT_THAT(fewest("three-states.json --target-file three-states-target.txt"), Prints("4\n"));
  EXPECT_THAT(fewest("--distance 1", R"({"lights": ["010", "111", "010"], "pattern": "x"})"), Prints("1\n"));
  EXPECT_THAT(fewest("three-states.json --pattern x"), ExitsSaying(2, "--pattern cannot be used with \"buttons\""));
}

TEST_F(ProblemFile, TakesWhatPeopleTypeByHand) {
  EXPECT_THAT(fewest("typed-by-hand.json"), Prints("5\n"));
  EXPECT_THAT(fewest("states-from-one.txt --states 4 --symbols 1234 --target 1"), Prints("8\n"));
}

TEST_F(ProblemFile, NeverTakesAMatrixForListsOfLights) {
  const std::map<std::string, std::string> presses = {
      {"mask-buttons.json", "[0,1]"}, {"light-box-grids.json", "[0,3,6]"}, {"rings.json", "[0,0,0,0,1]"}};
  for (const auto& [file, list] : presses) {
    EXPECT_THAT(fewest(file), ExitsSaying(2, "\"matrix\"")) << file;
    EXPECT_THAT(run("sed s/buttons/matrix/ " + file + " | gridsmith solve flip --fewest --json").out,
                ::testing::HasSubstr("\"presses\":" + list));
  }
  // A ring of three cubes, as release 1.1.0 saved it.
  const std::string ring = R"({"lights":[2,2,2],"buttons":[[2,0,1],[0,1,2],[1,2,0]],"states":3,"target":0})";
  EXPECT_THAT(fewest("", ring), Prints("1\n"));
  write("ring.json", ring);
  EXPECT_THAT(fewest("", run("gridsmith gen flip --like ring.json --presses 2 --format problem --seed 1").out),
              Prints("2\n"));
}

TEST_F(ProblemFile, HoldsSeveralProblemsOnlyUnderMany) {
  EXPECT_THAT(fewest("pack-own-targets.json --many"), Prints("6\n3\n"));
  EXPECT_THAT(fewest("pack-own-targets.json"), ExitsSaying(2, "--many"));
  const std::string one = R"({"lights": [[1, 1]]})";
  const std::string other = R"({"lights": [[1, 1]], "distance": 0})";
  EXPECT_THAT(fewest("--many", one + other + one), Prints("1\n2\n1\n"));
  EXPECT_THAT(fewest("--many", "[" + other + ", " + one + "]"), Prints("2\n1\n"));
}

TEST_F(ProblemFile, AFaultIsNamedAtItsPlace) {
  const std::map<std::string, std::string> faults = {
      {R"({"lights": [[1, 0], [1]]})", "1:21: \"lights\"[1]: expected a row of 2 cells"},
      {"{\"lights\": [\"10\",\r\n \"1x\"]}", "2:2: \"lights\"[1]: expected a light"},
      {R"({"lights": [1], "torus": "false"})", "1:26: \"torus\": expected true or false"},
      {R"({"lights": [1], "fewest": true})", "1:17: expected a member that states the problem"},
      {R"({"lights": [1], "target-file": "x"})", "1:17: expected a member"},
      {R"({"lights": [1], "symbols": "aa"})", "1:28: \"symbols\": expected no character twice"},
      {R"({"lights": [1], "pattern": "x", "distance": 1})", "1:45: \"pattern\" cannot be used with \"distance\""},
      {R"({"lights": [1, 0, 1], "size": 2})", "1:31: \"size\": expected the size of the board, 1x3"},
      {R"({"lights": [1, 1, 0, 1, 0, 0, 0, 0, 0]})", "--size 1x9 or --size 3"},
      {R"({"lights": [1, 0], "matrix": [[1, 0.5]]})", "1:35: \"matrix\"[0][1]: expected a whole number of steps"},
      {R"({"lights": [1, 0], "matrix": [[1]]})", "1:31: \"matrix\"[0]: expected a row of 2 steps"},
      {R"({"lights": [1, null], "matrix": [[1, 0]]})", "has no holes"},
      {R"({"coins": [[1]], "puzzle": "even"})", "1:28: \"puzzle\": expected flip"},
      {R"({lights: [1]})", "1:2: expected a member's name in double quotes"},
      {"{\"lights\": " + std::string(100'000, '['), "1:27: lists and objects may lie 16 deep at most"},
  };
  for (const auto& [text, message] : faults) {
    EXPECT_THAT(fewest("", text), ExitsSaying(2, message)) << text.substr(0, 80);
    EXPECT_EQ(fewest("", text).out, "");
  }
  EXPECT_THAT(run("gridsmith solve even", R"({"coins": [[1.23457E+11]]})"), ExitsSaying(2, "1:13: \"coins\"[0][0]"));
  EXPECT_THAT(run("gridsmith solve knight", R"({"periods": [[1]], "time": 1, "start": [0, 0]})"),
              ExitsSaying(2, "1:40: \"start\": expected a place from 1,1 to 1,1"));
  EXPECT_THAT(run("{ printf '{\"a\": \"'; cat /dev/zero; } | gridsmith solve even"), ExitsSaying(2, "256 MiB at most"));
}

using Tatham = Stated;

TEST_F(Tatham, ReadsAnIdAnAddressAndASavedGame) {
  EXPECT_THAT(fewest("saved-tatham.txt"), Prints("2\n"));
  EXPECT_THAT(fewest("tatham.sav"), Prints("6\n"));
  EXPECT_THAT(fewest("", "https://example.org/puzzles/js/flip.html#3x3:d074191263c3246c0f098,b00\n"), Prints("3\n"));
  EXPECT_THAT(fewest("", "https://example.org/flip.html#3x3%3Ad074191263c3246c0f098%2Cb00"), Prints("3\n"));
  EXPECT_THAT(fewest("", "https://example.org/flip.html#3x3c%2312345"), ExitsSaying(2, "random seed"));
}

TEST_F(Tatham, SolvesASavedGameFromThePositionReached) {
  // Each cell flips only itself, and the second and third of the first row are lit.
  const auto saved = [](int position, const std::string& moves) {
    return "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\r\nGAME    :4:Flip\r\nCPARAMS :4:3x2r\r\n"
           "DESC    :12:810204081,60\r\nSTATEPOS:1:" +
           std::to_string(position) + "\r\n" + moves;
  };
  const std::string moves = "MOVE    :4:M1,0\nSOLVE   :7:S001000\nMOVE    :4:M0,1\nRESTART :12:810204081,60\n";
  const std::string answers[] = {"2\n0 1\n0 2\n", "1\n0 2\n", "1\n0 2\n", "2\n0 2\n1 0\n", "2\n0 1\n0 2\n"};
  for (int position = 1; position <= 5; ++position)
    EXPECT_THAT(run("gridsmith solve flip", saved(position, moves)), Prints("Possible\n" + answers[position - 1]));
  EXPECT_THAT(fewest("", saved(6, moves)), ExitsSaying(2, "the rest of the saved game"));
  EXPECT_THAT(fewest("", saved(2, "MOVE    :4:M3,0\n")), ExitsSaying(2, "6:13: expected a column (0 to 2)"));
  EXPECT_THAT(fewest("", "SAVEFILE:1:x\nGAME    :3:Net\n"), ExitsSaying(2, "2:12: expected a saved game of Flip"));
}

}  // namespace
}  // namespace gridsmith::testing
