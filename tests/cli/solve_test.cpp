#include "support/workspace.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

class Solve : public ::testing::Test, protected Workspace {};

TEST_F(Solve, AnswersEverySampleInLinesAndOnOneLine) {
  for (const std::string name :
       {"knight-1", "knight-2", "knight-3", "flip-1", "flip-2", "even-1", "even-2", "even-3"}) {
    const std::string puzzle = name.substr(0, name.find('-'));
    const std::string input = " samples/" + name + ".in";
    const Ran ran = run("gridsmith solve " + puzzle + input);
    EXPECT_THAT(run("tr '\\n' ' ' <" + input + " | GRIDSMITH_ISA=portable gridsmith solve " + puzzle), Prints(ran.out));
    EXPECT_THAT(run("gridsmith check " + puzzle + input + " - samples/" + name + ".ans", ran.out),
                ExitsSaying(0, "ok "));
    EXPECT_THAT(run("gridsmith validate " + puzzle + input), Prints(""));
    if (puzzle != "even") {
      EXPECT_THAT(ran, Prints(sample(name + ".ans")));
    }
  }
}

TEST_F(Solve, PrintsJson) {
  EXPECT_THAT(
      run("gridsmith solve skakac samples/knight-1.in --json").out,
      ::testing::MatchesRegex(
          R"(\{"puzzle":"knight","proved":true,"method":"[a-z -]+","count":2,"squares":\[\[1,1\],\[1,3\]\]\}.)"));
  EXPECT_THAT(run("gridsmith solve --json lights-out --fewest samples/flip-1.in"),
              Prints(R"({"puzzle":"flip","possible":true,"proved":true,"lower_bound":1,"count":1,"presses":[[1,1]]})"
                     "\n"));
  EXPECT_THAT(run("gridsmith solve flip --json --explain --distance 1 --format grid", "10"),
              Prints(R"({"puzzle":"flip","possible":false,"proof":[[0,0],[0,1]]})"
                     "\n"));
  EXPECT_THAT(run("gridsmith solve make-them-even --json", "1 3 1 0 1"),
              Prints(R"({"puzzle":"even","count":2,"moves":[[1,1,1,2],[1,2,1,3]]})"
                     "\n"));
  EXPECT_THAT(run("gridsmith solve knight samples/knight-1.in --json --time 1 --path 3,2"),
              Prints(R"({"puzzle":"knight","path":[[1,1],[3,2]],"reachable":true})"
                     "\n"));
}

TEST_F(Solve, TakesAGridsParametersFromOptions) {
  write("board.CSV", "Periods\r\n1,3,2\r\n2,3,2\r\n3,1,1\r\n");
  const Ran ran = run("gridsmith solve knight board.CSV --time 2 --start 1,1");
  EXPECT_THAT(ran, Prints(sample("knight-1.ans")));
  EXPECT_EQ(ran.err, "gridsmith: board.CSV: skipped 1 title line, \"Periods\"\n");
  EXPECT_THAT(run("gridsmith solve knight --format grid --time 3 --start 1,1 --leap 0,1", "1 1 1 3"),
              Prints("2\n1 2\n1 4\n"));
  EXPECT_THAT(run("gridsmith solve knight samples/knight-1.in --path 2,2"), Prints("Impossible\n"));
}

TEST_F(Solve, FollowsTheOptionsOfFlip) {
  EXPECT_THAT(run("gridsmith solve flip --size 5 --distance 1 --nullity"), Prints("2\n"));
  EXPECT_THAT(run("gridsmith solve flip --size 5 --distance 1 --nullity --torus"), Prints("8\n"));
  EXPECT_THAT(run("gridsmith solve flip --size 5 --distance 1 --all-on --fewest | sed -n 2p"), Prints("15\n"));
  EXPECT_THAT(run("gridsmith solve flip --size 2x7 --distance 1 --all-on --target on"), Prints("Possible\n0\n"));
  EXPECT_THAT(run("gridsmith solve flip --distance 0", "2 1 0 1 0 0"), Prints("Possible\n1\n0 1\n"));
  EXPECT_THAT(run("gridsmith solve flip | head -2", "2 99999999999999999999999 1 1 1 1"), Prints("Possible\n1\n"));
  write("board.pbm", "P1 3 3 010 111 010");
  EXPECT_THAT(run("gridsmith solve flip board.pbm --distance 1 -o out.pbm && cat out.pbm"),
              Prints(std::string("P4\n3 3\n\0\x40\0", 10)));
}

TEST_F(Solve, GivesOneMessageAndNoOutputForBadInput) {
  write("board.txt", "4 1\n0 0 0 0\n0 0 0 0\n0 0 0 2\n");
  const Ran ran = run("gridsmith solve flip board.txt");
  EXPECT_EQ(ran.status, 2);
  EXPECT_EQ(ran.out, "");
  EXPECT_EQ(ran.err, "board.txt:4:7: expected a light (0 or 1) for row 3, column 4, found \"2\"\n");
}

TEST_F(Solve, NamesWhatIsWrongWithItsUsage) {
  const std::pair<std::string, std::string> cases[] = {
      {"", "expected a subcommand"},
      {"slove knight", "found \"slove\""},
      {"solve", "PUZZLE is required"},
      {"solve chess", "expected a puzzle (knight, flip, even)"},
      {"solve even missing", "missing: cannot read: No such file"},
      {"solve even samples", "samples: cannot read: Is a directory"},
      {"solve even $'\\e[2J'", "\\x1b[2J: cannot read"},
      {"solve even a b", "not expected: b"},
      {"solve knight --torus", "--torus is an option of flip, not of knight"},
      {"solve even --format xml", "--format: expected contest|grid|pbm"},
      {"solve even --format pbm", "only flip reads PBM"},
      {"solve even --threads 0", "--threads: expected a thread count"},
      {"solve even --budget nan", "--budget: expected a number of seconds"},
      {"solve knight --format grid", "give --time T and --start R,C"},
      {"solve knight samples/knight-1.in --start 0,1", "--start: expected a place from 1,1 to 3,3"},
      {"solve knight samples/knight-1.in --leap 0,0", "--leap: expected a leap that moves"},
      {"solve flip --format grid <<<'0 1'", "give --distance D"},
      {"solve flip --all-on --distance 1", "--all-on needs --size"},
      {"solve flip --size 3 --distance 1", "found the end of the file"},
      {"solve flip samples/flip-1.in --size 3 --all-on", "no FILE is read"},
      {"solve flip samples/flip-1.in --json --output-format pbm", "cannot be used with"},
  };
  for (const auto& [words, message] : cases) {
    const Ran ran = run("gridsmith " + words);
    EXPECT_THAT(ran, ExitsSaying(2, message)) << words;
    EXPECT_EQ(ran.out, "");
  }
  EXPECT_THAT(run("GRIDSMITH_ISA=mmx gridsmith solve even samples/even-1.in"), ExitsSaying(2, "GRIDSMITH_ISA must be"));
}

TEST_F(Solve, HasAVersion) {
  EXPECT_THAT(run("gridsmith --version").out, ::testing::MatchesRegex("gridsmith [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST_F(Solve, NeverSpoilsTheOutputFile) {
  write("out", "old");
  EXPECT_EQ(run("gridsmith solve even -o out", "1 2 1 x").status, 2);
  EXPECT_THAT(run("ulimit -f 1; gridsmith solve flip --size 99 --all-on --distance 0 -o out"),
              ExitsSaying(1, "cannot write out"));
  EXPECT_EQ(run("sleep 1 | timeout 0.3 gridsmith solve even -o out").status, 124);
  EXPECT_EQ(read("out"), "old");
  EXPECT_THAT(files(), ElementsAre("out"));
}

TEST_F(Solve, KeepsTheOutputFilesLinkAndMode) {
  EXPECT_THAT(run("cp samples/flip-2.in real; chmod 640 real; ln -s real link; gridsmith solve flip samples/flip-2.in "
                  "-o link && "
                  "stat -c %a real && readlink link && cat real"),
              Prints("640\nreal\nImpossible\n"));
}

TEST_F(Solve, ReportsAFailedWriteButNotAClosedPipe) {
  EXPECT_THAT(run("gridsmith solve even samples/even-1.in >/dev/full"), ExitsSaying(1, "No space left on device"));
  EXPECT_THAT(run("gridsmith solve even samples/even-1.in -o /dev/full"), ExitsSaying(1, "No space left on device"));
  EXPECT_THAT(run("gridsmith solve even samples/even-1.in -o nowhere/out"), ExitsSaying(1, "cannot write nowhere/out"));
  const Ran ran = run("gridsmith solve flip --size 500 --all-on --distance 0 | head -1");
  EXPECT_THAT(ran, Prints("Possible\n"));
  EXPECT_EQ(ran.err, "");
}

TEST_F(Solve, StreamsEvenThroughASpoolThatLeavesNothing) {
  const std::string board = "{ echo 1 140000001; yes '2 4 6 8 0 2 4 6 8 0' | head -n 14000000; echo $last; }";
  EXPECT_THAT(run("last=1; " + board + " | TMPDIR=. gridsmith solve even"), Prints("0\n"));
  const Ran spoiled = run("last=x; " + board + " | TMPDIR=. gridsmith solve even");
  EXPECT_THAT(spoiled, ExitsSaying(2, "<stdin>:14000002:1: expected a coin count"));
  EXPECT_EQ(spoiled.out, "");
  EXPECT_THAT(run("last=1; " + board + " | TMPDIR=nowhere gridsmith solve even"),
              ExitsSaying(1, "a temporary file in nowhere"));
  EXPECT_THAT(files(), IsEmpty());
}

}  // namespace
}  // namespace gridsmith::testing
