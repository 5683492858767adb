#include "support/workspace.hpp"

namespace gridsmith::testing {
namespace {

struct Case {
  std::string output;
  int status;
  std::string message;
  std::string answer = {};
};

class Check : public ::testing::Test, protected Workspace {
 protected:
  void expect_verdicts(const std::string& puzzle_and_options, const std::string& input,
                       const std::vector<Case>& cases) {
    write("input", input);
    for (const Case& test : cases) {
      write("answer", test.answer);
      const Ran ran = run("gridsmith check " + puzzle_and_options + " input -" + (test.answer.empty() ? "" : " answer"),
                          test.output);
      EXPECT_THAT(ran, ExitsSaying(test.status, test.message)) << test.output;
    }
  }
};

TEST_F(Check, JudgesTheKnightsSquares) {
  expect_verdicts(
      "knight", sample("knight-1.in"),
      {
          {"\xEF\xBB\xBF"
           "2 1 1\r\n1 3",
           0, "ok 2 squares"},
          {"1 1 1", 1, "wrong answer square 1 3 is missing"},
          {"3 1 1 1 3 2 2", 1, "square 2 2 is listed, but the knight cannot be there"},
          {"2 1 3 1 1", 1, "square 2 is 1 1, after 1 3; sort"},
          {"2 1 1 1 1", 1, "a second time"},
          {"2 0 0 0 2", 1, "off the board"},
          {"10", 1, "the number of squares is 10, not 0 to 9"},
          {"2 1 1", 2, "wrong output format line 1: expected the row of square 2, found the end of the output"},
          {"2 1 1 1 3\n\n7", 2, "line 3: expected the end of the output, found \"7\""},
          {"2 1 1 1 3", 3, "FAIL the jury's answer is wrong: square 1 3 is missing", "1 1 1"},
          {"1 1 1", 3, "the jury's answer is wrong", "1 1 1"},
          {"2 1 1 1 3", 3, "the jury's answer is wrong", "junk"},
      });
}

TEST_F(Check, ReplaysARoute) {
  expect_verdicts("knight --path 1,3", sample("knight-1.in"),
                  {
                      {"1 1 3 2 1 3", 0, "a legal route"},
                      {"1 2 3 2 1 3", 1, "at second 0 the route is on 1 2, not on the start 1 1"},
                      {"1 1 3 3 1 3", 1, "not one move from 1 1"},
                      {"1 1 2 3 1 3", 1, "at second 1 the route is on 2 3, which is closed"},
                      {"1 1 3 2 1 1", 1, "not on the target 1 3"},
                      {"1 1 -1 2 1 3", 1, "off the board"},
                      {"1 1 3 2", 2, "found the end of the output"},
                      {"Impossible", 1, "the knight can be on that square"},
                      {"1 1 3 2 1 3", 3, "the jury's answer is wrong", "Impossible"},
                  });
  expect_verdicts("knight --path 2,2", sample("knight-1.in"), {{"Impossible", 0, "ok Impossible"}});
  expect_verdicts("knight --leap 1,1 --time 1 --start 2,2", sample("knight-1.in"), {{"2 1 1 3 3", 0, "ok"}});
}

TEST_F(Check, ReplaysPresses) {
  expect_verdicts("flip", "3 1  1 1 1  0 1 0  0 0 0",
                  {
                      {"Possible 1 0 1", 0, "solved in 1 press"},
                      {"Possible 3 2 2 0 1 2 2", 0, "solved in 3 presses"},
                      {"Possible 1 1 0", 1, "would be right if transposed"},
                      {"Possible 0", 1, "the presses leave 4 cells wrong, first 0 0\n"},
                      {"Possible 1 3 0", 1, "press 1 is 3 0, off the board"},
                      {"Possible 10", 1, "not 0 to 9"},
                      {"Impossible", 1, "the board can be solved"},
                      {"possible 1 0 1", 2, "expected Possible or Impossible"},
                      {"Possible 1 0 1", 3, "the jury's answer is wrong", "Impossible"},
                      {"Impossible", 3, "the jury's answer is wrong", "Impossible"},
                      {"Possible 1 0 1", 3, "the jury's answer is wrong", "Possible 0"},
                  });
  expect_verdicts("flip --fewest", sample("flip-1.in"),
                  {
                      {"Possible 1 1 1", 0, "ok"},
                      {"Possible 3 0 0 0 0 1 1", 1, "valid, but not the fewest: it takes 3 presses, and 1 can do it"},
                      {"Possible 3 0 0 0 0 1 1", 3, "the jury's answer is wrong", "Possible 3 0 0 0 0 1 1"},
                  });
  expect_verdicts("flip --torus --target on", "3 1  0 0 0  0 1 1  0 1 1", {{"Possible 1 0 0", 0, "ok"}});
  expect_verdicts("flip --output-format pbm", sample("flip-1.in"),
                  {{"P1 3 3 000 010 000", 0, "ok"},
                   {"P1 3 3 000 011 000", 1, "wrong"},
                   {"P1 1 1 1", 1, "size"},
                   {"P1 3 3 0", 2, "pixel"}});
  expect_verdicts("flip --nullity", sample("flip-1.in"), {{"0", 0, "ok"}, {"1", 1, "the nullity is 0, not 1"}});
  EXPECT_THAT(run("gridsmith check flip --size 1x3 --all-on --distance 1 -", "Possible 1 0 1"), ExitsSaying(0, "ok"));
}

TEST_F(Check, VerifiesAProofOfImpossible) {
  expect_verdicts("flip", sample("flip-2.in"), {{"Impossible", 0, "ok Impossible"}, {"Impossible 0", 2, "the end"}});
  expect_verdicts("flip --explain --format grid --distance 1", "10",
                  {
                      {"Impossible 2 0 0 0 1", 0, "ok", "Impossible"},
                      {"Impossible 1 0 0", 1, "press 0 0 flips an odd number of its cells"},
                      {"Impossible 0", 1, "an even number of its cells must change"},
                      {"Impossible 2 0 0 0 0", 1, "lists a cell twice"},
                      {"Impossible", 2, "the proof cell count"},
                  });
}

TEST_F(Check, ReplaysMoves) {
  expect_verdicts("even", sample("even-1.in"),
                  {
                      {sample("even-1.ans"), 0, "in 3 moves"},
                      {"2 1 2 1 1 1 2 1 3", 1, "move 2 picks cell 1 2 a second time"},
                      {"1 2 1 2 2", 1, "move 1 picks cell 2 1, which holds no coin"},
                      {"1 1 1 2 2", 1, "not a side neighbour"},
                      {"1 1 1 1 1", 1, "not a side neighbour"},
                      {"1 0 1 1 1", 1, "off the board"},
                      {"1 1 3 1 4", 1, "to 1 4, off the board"},
                      {"1 2 2 2 3", 1, "the moves leave 2 cells odd, first 1 1; the best leave 0"},
                      {"-1", 1, "not 0 to 6"},
                      {sample("even-1.ans"), 3, "the jury's answer is wrong", "0"},
                  });
  expect_verdicts("even --fewest", "1 4 1000000000000000000 1 1 0",
                  {
                      {"1 1 2 1 3", 0, "ok"},
                      {"3 1 1 1 2 1 2 1 1 1 3 1 2", 1, "it takes 3 moves, and 1 can do it"},
                      {"1 1 2 1 3", 3, "the jury's answer is wrong", "3 1 1 1 2 1 2 1 1 1 3 1 2"},
                  });
}

TEST_F(Check, CallsJunkMalformedAndQuotesLittleOfIt) {
  for (const std::string puzzle : {"knight", "flip", "even"})
    expect_verdicts(puzzle, sample(puzzle + "-1.in"),
                    {
                        {"", 2, "found the end of the output"},
                        {"1.0", 2, "found \"1.0\""},
                        {"+1", 2, "found"},
                        {"01", 2, "found"},
                        {"9223372036854775808", 2, "found"},
                        {std::string("\0\x80\x1b", 3), 2, "found \"\\x00\\x80\\x1b\""},
                        {std::string(1'000'000, '9'), 2, "found \"" + std::string(32, '9') + "...\"\n"},
                    });
}

TEST_F(Check, BlamesNobodyElseForItsOwnUsageOrInput) {
  EXPECT_THAT(run("gridsmith check even samples/even-1.in"), ExitsSaying(3, "needs an INPUT and an OUTPUT"));
  EXPECT_THAT(run("gridsmith check even - -"), ExitsSaying(3, "only one"));
  EXPECT_THAT(run("gridsmith check even --nope"), ExitsSaying(3, "--help"));
  EXPECT_THAT(run("gridsmith check even - samples/even-1.ans", "1 1 x"), ExitsSaying(3, "<stdin>:1:5: expected"));
  EXPECT_THAT(run("gridsmith check even samples/even-1.in missing"), ExitsSaying(2, "missing: cannot read"));
  EXPECT_THAT(run("gridsmith check even samples/even-1.in samples/even-1.ans missing"),
              ExitsSaying(3, "missing: cannot read"));
}

TEST_F(Check, ValidateAllowsNoVariant) {
  const std::pair<std::string, std::string> cases[] = {
      {"", "1:1: expected the height H (1 to 500), found the end of the file"},
      {"1 2\r\n1 2\r\n", "1:4: expected a newline, found a carriage return"},
      {"\xEF\xBB\xBF"
       "1 1\n1\n",
       "1:1: expected the height H (1 to 500), found a byte order mark"},
      {"1 2\n1  2\n", "2:3: expected a coin count (0 to 9), found a space"},
      {"1 2\n1 2 \n", "2:4: expected a newline, found a space"},
      {"1 2\n1 2", "2:4: expected a newline, found the end of the file"},
      {"1 2\n1 2\n\n", "3:1: expected the end of the file, found a newline"},
      {"1 2\n1 02\n", "2:3: expected a coin count (0 to 9), found \"02\""},
      {"1 2\n1 10\n", "2:3: expected a coin count (0 to 9), found \"10\""},
      {"1 501\n", "1:3: expected the width W (1 to 500)"},
  };
  for (const auto& [text, message] : cases)
    EXPECT_THAT(run("gridsmith validate even", text), ExitsSaying(1, "<stdin>:" + message));
  EXPECT_THAT(run("gridsmith validate flip", "1 41\n0\n"), ExitsSaying(1, "the distance D (0 to 40)"));
  EXPECT_THAT(run("gridsmith validate knight", "3 1\n1 4\n"),
              ExitsSaying(1, "2:3: expected the start column (1 to 3)"));
  EXPECT_THAT(run("gridsmith validate even missing"), ExitsSaying(2, "cannot read"));
}

}  // namespace
}  // namespace gridsmith::testing
