#include "knight/arrival_replay.hpp"
#include "support/workspace.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::HasSubstr;

class KnightQuestions : public ::testing::Test, protected Workspace {
 protected:
  KnightQuestions() {
    write("row", "# gridsmith solve knight --format grid --time 100 --start 1,1 --leap 0,1\n1 1 6 5 4 _ 1\n");
  }

  Ran solve(const std::string& options) const { return run("gridsmith solve knight row " + options); }
  Ran check(const std::string& options, const std::string& output) const {
    return run("gridsmith check knight row - " + options, output);
  }
};

TEST_F(KnightQuestions, AreAnsweredAsTextAndAsJson) {
  EXPECT_THAT(solve("--wait --time 9"), Prints("3\n1 1\n1 2\n1 3\n"));
  EXPECT_THAT(solve("--earliest"), Prints("0 1 6 25 56 - -\n"));
  EXPECT_THAT(solve("--earliest --wait --time 1000000000000000000"), Prints("0 1 6 10 12 - -\n"));
  EXPECT_THAT(solve("--earliest --time 55 --json"),
              Prints(R"({"puzzle":"knight","earliest":[[0,1,6,25,null,null,null]]})"
                     "\n"));
  EXPECT_THAT(solve("--earliest --path 1,3"), Prints("1 1\n1 2\n1 1\n1 2\n1 1\n1 2\n1 3\n"));
  EXPECT_THAT(solve("--wait --time 3 --path 1,2 --json"),
              Prints(R"({"puzzle":"knight","path":[[1,1],[1,2],[1,2],[1,2]],"reachable":true})"
                     "\n"));
  EXPECT_THAT(solve("--earliest --wait --path 1,7"), Prints("Impossible\n"));
  EXPECT_THAT(solve("--earliest --time 1000000001"), ExitsSaying(2, "10^9"));
}

TEST_F(KnightQuestions, KeepEveryDigitOfALateArrival) {
  const std::string solve =
      "gridsmith solve knight --format grid --start 1,1 --leap 0,1 --wait --earliest --time 1000000000000000000";
  const std::string board = "1 999999999999999999 1000000000000000000 1\n";
  EXPECT_THAT(run(solve, board), Prints("0 999999999999999999 1000000000000000000 -\n"));
  EXPECT_THAT(run(solve + " --json", board).out, HasSubstr(R"([[0,"999999999999999999","1000000000000000000",null]])"));
  const Ran route = run(solve + " --path 1,2", board);
  EXPECT_THAT(route, ExitsSaying(2, "10^9 seconds"));
  EXPECT_EQ(route.out, "");
}

TEST_F(KnightQuestions, ReadWallsInEveryForm) {
  const std::string solve = "gridsmith solve knight --earliest --leap 0,1";
  const std::string expected = "- 1 0\n- - 1\n- - 2\n";
  for (const std::string board :
       {"_ 1 1\n1 _ 1\n_ _ 1\n", "_,1,1\r\n1,_,1\r\n_,_,1\r\n", "[[null,1,1],[1,None,1],[_,_,1]]",
        "|_|1|1|\n|1|_|1|\n|_|_|1|\n", "3 9\n1 3\n_ 1 1\n1 _ 1\n_ _ 1\n",
        R"({"periods": [[null,1,1],[1,null,1],[null,null,1]]})"})
    EXPECT_THAT(run(solve + " --time 9 --start 1,3" + (board[0] == '_' ? " --format grid" : ""), board),
                Prints(expected))
        << board;
  EXPECT_THAT(run(solve + " --time 9 --start 2,1 --format grid", "_ _ _\n1 1 1\n"), Prints("- - -\n0 1 2\n"));
  write("like-a-header.csv", "2,_\n1,1\n1,1\n1,1\n");
  EXPECT_THAT(run(solve + " like-a-header.csv --time 1 --start 2,1"), Prints("- -\n0 1\n1 -\n- -\n"));
  EXPECT_THAT(run("gridsmith solve even --format grid", "1 _\n1 1\n"), ExitsSaying(2, "1:3"));
  EXPECT_THAT(run("gridsmith solve even", R"({"coins": [[1, null]]})"), ExitsSaying(2, "null"));
  EXPECT_NE(run("gridsmith validate knight", "3 9\n1 3\n_ 1 1\n1 1 1\n1 1 1\n").status, 0);
}

TEST_F(KnightQuestions, AreStatedByAFile) {
  EXPECT_THAT(run("gridsmith gen knight --size 3 --seed 1 --wait").out, HasSubstr("# gridsmith solve knight --wait\n"));
  EXPECT_THAT(
      run("gridsmith solve knight",
          R"({"periods": [[1, 3]], "time": 5, "start": [1, 1], "leap": [0, 1], "wait": true, "earliest": true})"),
      Prints("0 3\n"));
}

TEST_F(KnightQuestions, AreCheckedAgainstTheRules) {
  for (const std::string options :
       {"--wait", "--earliest", "--earliest --wait", "--wait --path 1,5", "--earliest --path 1,5",
        "--earliest --wait --path 1,5", "--earliest --path 1,7", "--wait --path 1,7"})
    EXPECT_EQ(check(options, solve(options).out).status, 0) << options;
  EXPECT_THAT(check("--earliest", "0 1 6 10 12 - -"),
              ExitsSaying(1, "1 4 has 10, but the knight can first be there at second 25"));
  EXPECT_THAT(check("--earliest", "0 1 6 25 - - -"), ExitsSaying(1, "1 5 has -"));
  EXPECT_THAT(check("--earliest", "0 1 6 25 56 - 58"), ExitsSaying(1, "cannot be there"));
  EXPECT_THAT(check("--earliest", "0 1 6 25 56 -1 -1"), ExitsSaying(2, "a second or - for square 1 6"));
  EXPECT_THAT(check("--earliest", "0 1 6 25 56 -"), ExitsSaying(2, "the end of the output"));
  EXPECT_THAT(check("--wait --time 9", "2 1 1 1 2"), ExitsSaying(1, "1 3"));
  EXPECT_THAT(check("--earliest --path 1,2", "1 1  1 2  1 1  1 2"),
              ExitsSaying(1, "at second 3, but the knight can be there at 1"));
  EXPECT_THAT(check("--earliest --path 1,2", "1 1"), ExitsSaying(1, "not on the target"));
  EXPECT_THAT(check("--earliest --path 1,2", "Impossible"), ExitsSaying(1, "says Impossible"));
  EXPECT_THAT(check("--earliest --path 1,2 --time 0", "1 1  1 2"), ExitsSaying(1, "but T is 0"));
  EXPECT_THAT(check("--path 1,2 --time 2", "1 1  1 2  1 2"), ExitsSaying(1, "not one move"));
  EXPECT_THAT(check("--wait --path 1,3 --time 2", "1 1  1 2  1 3"), ExitsSaying(1, "closed"));
  EXPECT_THAT(check("--wait --start 1,5 --path 1,6 --time 1", "1 5  1 6"), ExitsSaying(1, "a wall"));
  write("jury", "0 1 6 25 57 - -");
  EXPECT_THAT(check("jury --earliest", "0 1 6 25 56 - -"), ExitsSaying(3, "the jury's answer is wrong"));
}

TEST(KnightArrivalReplay, NoticesEveryChangedArrival) {
  for (const bool wait : {false, true}) {
    const auto periods = Grid<std::uint64_t>::from_values({2, 4}, {1, 1, 6, 5, 7, knight::kWall, 3, 2});
    const knight::Problem problem{periods, {0, 0}, 500, {0, 1}, wait};
    const Grid<std::uint64_t> truth = knight::earliest_arrivals(problem);
    EXPECT_NO_THROW(knight::confirm_arrivals(problem, truth, Context()));
    for (std::size_t square = 0; square < 8; ++square)
      for (const std::uint64_t second : {truth.values()[square] + 2, truth.values()[square] - 2, knight::kUnreached}) {
        Grid<std::uint64_t> changed = truth;
        if (std::exchange(changed.values()[square], second) == second || (second > 500 && second != knight::kUnreached))
          continue;
        EXPECT_THROW(knight::confirm_arrivals(problem, changed, Context()), Error) << square << ' ' << second;
      }
  }
}

TEST_F(KnightQuestions, AreDrawnAsAHeatMap) {
  const std::string text = run("gridsmith show knight row --earliest --path 1,5").out;
  for (const char* part : {"first be on 1,5 at second 56", "seconds 26 to 56 (1)", "not reached (1)", "wall (1)",
                           "Route: 1,1 → 1,2 → 1,3 → 1,4 → 1,5"})
    EXPECT_THAT(text, HasSubstr(part));
  EXPECT_THAT(run("gridsmith show knight row --earliest --at 30").out, HasSubstr("4 squares, the last at second 25"));
  EXPECT_THAT(run("gridsmith show knight row --wait --path 1,3").out, HasSubstr("Route: 1,1 → 1,2 → 1,3\n"));
}

}  // namespace
}  // namespace gridsmith::testing
