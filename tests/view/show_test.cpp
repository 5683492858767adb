#include <gmock/gmock.h>

#include <sstream>
#include <string>

#include "core/random.hpp"
#include "io/text.hpp"
#include "support/workspace.hpp"
#include "view/still.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

MATCHER_P(Draws, text, "") { return arg.status == 0 && arg.out.find(text) != std::string::npos; }

class Show : public ::testing::Test, protected Workspace {
 protected:
  Ran show(const std::string& arguments, const std::string& input = "") const {
    return run("unset COLUMNS; gridsmith show " + arguments, input);
  }

  void write_board(const std::string& name, const std::string& header, std::size_t cells,
                   const std::vector<std::uint64_t>& values) const {
    Random random(cells);
    std::string text = header;
    for (std::size_t cell = 0; cell < cells; ++cell)
      text += " " + std::to_string(values[random.between(0, values.size() - 1)]);
    write(name, text);
  }

  void write_largest_boards() const {
    write_board("knight.in", "30 1000000 15 15", 900, {1, 1, 2, 2, 3, 1'000'000'000});
    write_board("flip.in", "20 2", 400, {1});
    write_board("even.in", "500 500", 250'000, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9});
  }
};

TEST_F(Show, DrawsTheKnightsSquaresAndPeriods) {
  EXPECT_THAT(show("knight samples/knight-1.in"), Prints("Knight: samples/knight-1.in\n"
                                                         "3 × 3 board, T = 2, leap 1,2\n"
                                                         "At second 2 the knight can be on 2 squares.\n"
                                                         "\n"
                                                         "Second 2 of 2\n"
                                                         "  1   2   3\n"
                                                         "1 ♞1S ·3  ♞2\n"
                                                         "2 □2  ·3  □2\n"
                                                         "3 ·3  □1  □1\n"
                                                         "\n"
                                                         "♞ reachable (2)   □ open (6)   · closed (3)   S start\n"
                                                         "Each number is a cell's period.\n"));
  EXPECT_THAT(show("knight samples/knight-1.in --at 1"), Draws("3 ·3  ♞1  □1\n"));
  EXPECT_THAT(show("knight samples/knight-1.in --path 1,3"), Draws("Route: 1,1 → 3,2 → 1,3\n"));
  EXPECT_THAT(show("knight samples/knight-1.in --path 2,2"), Draws("Impossible: no route reaches 2,2 at second 2."));
}

TEST_F(Show, DrawsPressesAndTheirReach) {
  EXPECT_THAT(show("flip samples/flip-1.in"), Draws("0 ·  ●  ·\n1 ●  ●* ●\n2 ·  ●  ·\n"));
  EXPECT_THAT(show("flip samples/flip-1.in --at 1"), Draws("0 ·  ·+ ·\n1 ·+ ·@ ·+\n2 ·  ·+ ·\n"));
  EXPECT_THAT(show("flip --target on --at 1", "2 0  1 1 0 1"), Draws("0 ●  ●\n1 ●@ ●\n"));
  EXPECT_THAT(show("flip --size 5 --all-on --distance 1 --fewest"), Draws("15 presses, proved the fewest."));
  EXPECT_THAT(show("flip samples/flip-2.in"), Draws("Impossible: every press flips an even number"));
}

TEST_F(Show, DrawsStatesHolesAndTargets) {
  write("goal.txt", "1 0 0\n0 0 1\n");
  EXPECT_THAT(show("flip --format grid --pattern plus --states 3", "0 2 _\n2 2 2\n"),
              AllOf(Draws("2 × 3 board, pattern plus, 3 states"), Draws("_ hole (1)"), Draws("◆2*1")));
  EXPECT_THAT(show("flip --format grid --distance 0 --target-file goal.txt", "1 0 0\n0 1 0\n"),
              AllOf(Draws("Every light is at its target after 2 presses"), Draws("0 ●  ·  ·\n1 ·  ●* ·*\n"),
                    Draws("The target\n  0  1  2\n0 ●  ·  ·\n1 ·  ·  ●\n")));
}

TEST_F(Show, DrawsButtonsWithoutAGrid) {
  write("game.json", R"({"lights": [1, 0, 1], "buttons": [[0, 1], [1, 2]]})");
  EXPECT_THAT(show("flip game.json"), AllOf(Draws("3 lights, 2 buttons"), Draws("0 ●  ·  ●\nButtons"),
                                            Draws("0 ○* ○*\n"), Draws("button 1 changes 1, 2\n")));
  EXPECT_THAT(show("flip game.json --answer -", "Possible 1 0"),
              AllOf(Draws("pressed button 0"), Draws("0 ·+ ●X ●\n")));
}

TEST_F(Show, DrawsAToyInItsShapeFromItsButtonsAlone) {
  EXPECT_THAT(
      show("flip samples/games/cube.json"),
      AllOf(Draws("Lights Out Cube: "), Draws("\n 18 19 20 0  1  2   38 37 36  47 46 45\n"), Not(Draws("Buttons"))));
  EXPECT_THAT(
      show("flip samples/games/orbix.json --fewest --at 1"),
      AllOf(Draws("pressed light 0\n     ●*       ·*   ·*\n ●*  ·@ ●* "), Draws("light 1 changes 0, 2, 5, 6, 10\n")));
  EXPECT_THAT(show("flip samples/games/merlin.json --answer -", "Possible 1 0"),
              AllOf(Draws("\n ●@ ●+ ·X\n ●+ ●+ ·\n"), Draws("The target\n ●  ●  ●\n ●  ·  ●\n")));
  EXPECT_THAT(show("flip samples/games/turning-cubes.json"), AllOf(Draws("Turning cubes"), Not(Draws("Buttons"))));
  EXPECT_THAT(show("flip samples/games/merlin.json --states 3"), AllOf(Draws("Flip: "), Draws("Buttons")));
}

TEST_F(Show, DrawsSymbolsAndThePattern) {
  EXPECT_THAT(
      show("flip --format grid --symbols 1234 --pattern 000/121/000", "1 4\n4 1\n"),
      AllOf(Draws("Every light is at 1 after"), Draws("\n0 ·1*"), Draws("■ state 4 (2)"), Draws("· · ·\n+ 2 +\n")));
  EXPECT_THAT(show("flip --format grid --symbols '<&' --distance 1 -o a.svg", "<&\n&<\n"), Prints(""));
  EXPECT_THAT(read("a.svg"), AllOf(HasSubstr(">&#60;</text>"), HasSubstr(">&#38;</text>"), Not(HasSubstr("D = ")),
                                   HasSubstr("what a press in the middle changes")));
}

TEST_F(Show, DrawsZeroAsLitInTathamsGame) {
  EXPECT_THAT(show("flip --format tatham --fewest", "3x3:d074191263c3246c0f098,b00"),
              AllOf(Draws("Every light is on after 3 presses"), Draws("● lit (6)"), Draws("\n0 ·")));
}

TEST_F(Show, APageCarriesTheLicenceOfItsScript) {
  EXPECT_THAT(show("even samples/even-1.in -o a.html"), Prints(""));
  EXPECT_THAT(read("a.html"), AllOf(HasSubstr("Mike Bostock"), HasSubstr("THIS SOFTWARE IS PROVIDED")));
}

TEST_F(Show, DrawsCoinsAndArrows) {
  EXPECT_THAT(show("even", "2 2  1 2  4 3"), Draws("1 ●1→ ·2↓\n2 ·4  ●3\n"));
  EXPECT_THAT(show("even --at 1", "2 2  1 2  4 3"), Draws("1 ·0> ●3↓\n2 ·4  ●3\n"));
  EXPECT_THAT(show("even --format grid --window 2,2:9,9", "1,2\n4,3\n"), Draws("  2\n2 ●3\n"));
}

TEST_F(Show, StopsAnAnswerAtItsFirstIllegalStep) {
  const Ran moves = show("even samples/even-1.in --answer -", "3  1 1 1 2  1 1 2 1  2 2 2 3");
  EXPECT_THAT(moves, AllOf(Draws("move 2 picks cell 1 1 a second time"), Draws("After 1 of 1 legal move"),
                           Draws("1 ·0X ●3  ●3\n2 ·0  ●1  ●1\n")));
  EXPECT_THAT(show("flip samples/flip-1.in --answer -", "Possible 2  0 0  3 3"),
              AllOf(Draws("press 2 is 3 3, off the board"), Draws("After 1 of 1 legal press"), Not(Draws("X"))));
  EXPECT_THAT(show("flip samples/flip-1.in --answer -", "Possible 0"), Draws("0 ·  ●X ·\n"));
  EXPECT_THAT(show("knight samples/knight-1.in --answer -", "2  1 1  3 3"), AllOf(Draws("♞1= "), Draws("□1X\n")));
  EXPECT_THAT(show("knight samples/knight-1.in --path 1,3 --answer -", "1 1  2 3  1 1"),
              AllOf(Draws("which is closed"), Draws("Second 1 of 2"), Draws("·2X\n")));
}

TEST_F(Show, DrawsTheRouteToASquareThatAnAnswerLacks) {
  const std::string command = "knight samples/knight-1.in --answer -";
  EXPECT_THAT(show(command, "1  1 1"), AllOf(Draws("Route: 1,1 → 3,2 → 1,3\n"), Draws("♞2X\n"), Draws("lacks")));
  // The knight can be on the square at fault, but that is listed twice or out of order, and is not missing.
  for (const std::string answer : {"2  1 3  1 1", "3  1 1  1 3  1 3", "3  1 1  1 3  3 3", "2  1 1  1 3"})
    EXPECT_THAT(show(command, answer), AllOf(Draws("The answer is"), Not(Draws("Route")))) << answer;
}

TEST_F(Show, HidesTheSolution) {
  EXPECT_THAT(show("knight samples/knight-1.in --hide-solution"),
              AllOf(Draws("Find every square on which the knight can be at second 2.\n"), Not(Draws("♞"))));
  EXPECT_THAT(show("even samples/even-1.in --hide-solution"), AllOf(Draws("Move coins"), Not(Draws("→"))));
  EXPECT_THAT(show("flip samples/flip-1.in --hide-solution"), AllOf(Draws("Turn every light off.\n"), Not(Draws("*"))));
  EXPECT_THAT(show("flip samples/flip-2.in --hide-solution"), AllOf(Draws("Turn"), Not(Draws("#"))));
  EXPECT_THAT(show("even samples/even-1.in --hide-solution --answer samples/even-1.ans"), ExitsSaying(2, "--answer"));
}

TEST_F(Show, DrawsARightAnswerFromItsStart) {
  EXPECT_THAT(show("even samples/even-1.in --answer samples/even-1.ans"),
              AllOf(Draws("samples/even-1.ans is right"), Draws("move to make (3)")));
  EXPECT_THAT(show("flip samples/flip-2.in --answer <(echo Impossible)"), AllOf(Draws("is right"), Draws("# proof")));
}

TEST_F(Show, LabelsWhatIsUnprovedAndExits3) {
  write_board("far.in", "200 1000000000000000000 15 15", 40'000, {1, 1, 1, 1009, 1013, 1019, 1021, 1031, 1033, 1039});
  write_board("coins.in", "100 100", 10'000, {0, 1});
  for (const std::string problem : {"knight far.in", "even coins.in --fewest"}) {
    const Ran ran = show(problem + " --budget 0");
    EXPECT_EQ(ran.status, 3) << ran;
    EXPECT_THAT(ran.out, HasSubstr("Unproved."));
    for (const std::string name : {"a.svg", "a.html"}) {
      EXPECT_THAT(show(problem + " --budget 0 -o " + name), ExitsSaying(3, "Unproved."));
      EXPECT_NE(read(name).find("Unproved."), std::string::npos);
    }
  }
}

TEST_F(Show, RefusesWhatItCannotDrawAndWritesNothing) {
  const std::pair<std::string, std::string> refusals[] = {
      {"flip samples/flip-1.in --nullity", "--nullity"},
      {"flip samples/flip-1.in --output-format pbm", "only to read an --answer"},
      {"flip samples/flip-1.in --json", "--json"},
      {"flip samples/flip-1.in --at 2", "--at: expected a press (0"},
      {"flip --size 65536 --all-on --distance 1", "at most 16777216 cells"},
      {"knight samples/knight-1.in --at 3", "--at: expected a second (0 to 2)"},
      {"knight samples/knight-1.in --window 0,0", "from 1,1 to 3,3"},
      {"knight samples/knight-1.in --window 4,1", "--window"},
      {"knight samples/knight-1.in --window 2,2:1,3", "--window"},
      {"knight samples/knight-1.in --window 1,1:0,0", "--window"},
      {"knight samples/knight-1.in --window 1,1:", "--window"},
      {"even samples/even-1.in --answer missing", "missing"},
      {"even samples/even-1.in --answer samples", "samples"},
      {"even --answer -", "only one of FILE and --answer"},
      {"even samples/knight-1.in", "knight-1.in:"},
  };
  for (const auto& [arguments, words] : refusals)
    EXPECT_THAT(show(arguments + " -o a.svg"), ExitsSaying(2, words)) << arguments;
  EXPECT_THAT(show("even samples/even-1.in -o a.png"), ExitsSaying(2, ".html, .svg or .txt"));
  EXPECT_THAT(show("even samples/even-1.in -o missing/a.svg"), ExitsSaying(1, "cannot write"));
  EXPECT_THAT(files(), IsEmpty());
}

TEST_F(Show, UsesColourOnlyOnATerminal) {
  const auto on_terminal = [&](const std::string& environment) {
    return run("unset NO_COLOR COLUMNS; " + environment +
               " script -qec 'stty cols 30; gridsmith show flip samples/flip-2.in' /dev/null");
  };
  EXPECT_THAT(on_terminal("TERM=xterm"), Draws("\x1b["));
  EXPECT_THAT(on_terminal("TERM=xterm NO_COLOR=1"),
              AllOf(Draws("Impossible: every press flips\r\n"), Not(Draws("\x1b"))));
  EXPECT_THAT(on_terminal("TERM=dumb"), AllOf(Draws("Impossible"), Not(Draws("\x1b"))));
}

TEST_F(Show, FitsTheLargestContestBoardsToAnyWidth) {
  write_largest_boards();
  for (const std::string puzzle : {"knight", "flip", "even"})
    for (const std::size_t width : {20, 47, 80, 400}) {
      const Ran ran = run("COLUMNS=" + std::to_string(width) + " gridsmith show " + puzzle + " " + puzzle + ".in");
      EXPECT_THAT(ran, Draws("board"));
      EXPECT_EQ(ran.out.find("Cropped") != std::string::npos, puzzle == "even" || width < 80) << puzzle << width;
      std::istringstream lines(ran.out);
      for (std::string line; std::getline(lines, line);) EXPECT_LE(io::display_width(line), width) << line;
    }
}

TEST_F(Show, KeepsTheLargestContestPagesAndFiguresSmall) {
  write_largest_boards();
  // An odd first column makes the solver pick nearly every cell.
  std::string busiest = "500 500";
  for (std::size_t cell = 0; cell < 250'000; ++cell) busiest += cell % 500 == 0 ? " 9" : " 8";
  write("busiest.in", busiest);
  for (const std::string problem : {"knight knight.in --at 500000", "flip flip.in", "even even.in", "even busiest.in"})
    for (const std::string name : {"a.html", "a.svg"}) {
      EXPECT_THAT(show(problem + " -o " + name), Prints(""));
      EXPECT_LT(read(name).size(), 5'000'000U) << problem;
      EXPECT_EQ(read(name).find("Cropped") != std::string::npos, problem.starts_with("even") && name == "a.svg");
    }
}

TEST_F(Show, KeepsThePageOfTheMostScatteredAnswerSmall) {
  write_board("coins.in", "500 500", 250'000, {9});
  std::string answer = "250000";
  for (std::size_t move = 0; move < 250'000; ++move) {
    const std::size_t cell = move * 100'003 % 250'000;
    const std::size_t row = cell / 500 + 1;
    for (const std::size_t number : {row, cell % 500 + 1, row == 1 ? 2 : row - 1, cell % 500 + 1})
      answer += " " + std::to_string(number);
  }
  EXPECT_THAT(show("even coins.in --answer - -o a.html", answer), ExitsSaying(0, "the moves leave"));
  EXPECT_LT(read("a.html").size(), 5'000'000U);
}

TEST_F(Show, CentresACropOnTheFault) {
  write_board("coins.in", "300 300", 90'000, {0});
  EXPECT_THAT(show("even coins.in --answer -", "1  200 150 200 151"),
              AllOf(Draws("rows 180 to 219 and columns 133 to 167"), Draws("0X")));
}

TEST_F(Show, KeepsNamesAndTokensAsText) {
  write("<b>&\x1b[31m\xff.in", sample("flip-1.in"));
  write("answer", "</script><i>\x1b");
  EXPECT_THAT(show("flip *.in --answer answer"), AllOf(Draws("<b>&\\x1b[31m\\xff.in"), Not(Draws("\x1b"))));
  for (const std::string name : {"a.svg", "a.html"}) {
    EXPECT_THAT(show("flip *.in --answer answer -o " + name), ExitsSaying(0, "is malformed"));
    EXPECT_THAT(read(name), HasSubstr("<title>Flip: &#60;b&#62;&#38;\\x1b[31m\\xff.in</title>"));
    for (const char* raw : {"<b>", "<i>", "\x1b", "\xff"}) EXPECT_THAT(read(name), Not(HasSubstr(raw))) << name;
  }
}

TEST(Wrap, BreaksAtSpacesAndCountsColumns) {
  EXPECT_THAT(view::wrap("one two three", 7), ElementsAre("one two", "three"));
  EXPECT_THAT(view::wrap("abcdefgh", 3), ElementsAre("abc", "def", "gh"));
  EXPECT_THAT(view::wrap("盤面です", 5), ElementsAre("盤面", "です"));
}

}  // namespace
}  // namespace gridsmith::testing
