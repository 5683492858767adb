#include <map>

#include "support/workspace.hpp"

namespace gridsmith::testing {
namespace {

class FlipCounters : public ::testing::Test, protected Workspace {
 protected:
  FlipCounters() {
    write("machines.txt",
          "[#.##] (2) (0,1) (0) (1) (3) {14,14,0,6}\r\n"
          "[.#...#] (0,2) (0,2,3,5) (0,3,5) (0,2,4,5) (3) (1,4) (4) (3) {87,28,50,118,75,75}\r\n\r\n"
          "[#.##.#.##.] (2,4,5,9) (1,2,3,8,9) (4) (0,2,3,4,6,9) (0,1,2,6,9) (3) (0,1,4) (1,2,3,4,5,6,7) "
          "(0,1,2,4,5,6,8) (1,8) (1,2,4,5,7,8) (0,3) (1,5,6) {171,222,196,148,217,173,166,56,66,109}");
  }
};

TEST_F(FlipCounters, SolvesBothPartsFromThePuzzlesOwnFile) {
  const std::string solve = "gridsmith solve flip machines.txt --many --fewest ";
  const std::string counts = R"( --json | sed -E 's/.*"count":([0-9]+).*/\1/')";
  EXPECT_THAT(run(solve + counts), Prints("3\n3\n3\n"));
  EXPECT_THAT(run(solve + "--counters" + counts), Prints("20\n205\n339\n"));
  EXPECT_THAT(run(solve + "--total"), Prints("9\n"));
  EXPECT_THAT(run(solve + "--total --counters"), Prints("564\n"));
  for (const std::string options : {"", "--counters", "--counters --output-format grid"})
    EXPECT_THAT(run(solve + options + " | gridsmith check flip machines.txt - --many --fewest " + options),
                ExitsSaying(0, "3 boards"));
  EXPECT_THAT(run("gridsmith solve flip --many --fewest --total --counters", "[#] (0) {1}\n[##] (0,1) () {1,2}"),
              Prints("Impossible\n"));
  EXPECT_THAT(run("gridsmith solve lights-out --many --fewest --total", "11/11\n10/00\n00/00\n"), Prints("7\n"));
}

TEST_F(FlipCounters, MayLieOnAGridOrInAProblemFile) {
  const std::string grid = "gridsmith solve lights-out --counters --fewest --output-format grid ";
  EXPECT_THAT(run(grid + "--target 1000000", "1 1\n1 1\n"), Prints("Possible\n333333 333333\n333333 333333\n"));
  write("goal", "2,2\n2,0\n");
  EXPECT_THAT(run("gridsmith solve lights-out --counters --target-file goal", "0 0\n0 0\n"),
              Prints("Possible\n2\n0 0\n0 0\n"));
  EXPECT_THAT(run("gridsmith solve flip --fewest",
                  R"({"counters": true, "lights": [1, 0], "matrix": [[2, 0], [1, 1], [1, 0]], "target": [6, 1]})"),
              Prints("Possible\n3\n0\n0\n1\n"));
}

TEST_F(FlipCounters, AWrongAnswerIsRefused) {
  write("one.txt", "[##] (0) (1) (0,1) {2,2}\n");
  const std::string check = "gridsmith check flip one.txt - --counters";
  EXPECT_EQ(run(check, "Possible 4 0 0 1 1").status, 0);
  EXPECT_THAT(run(check + " --fewest", "Possible 4 0 0 1 1"), ExitsSaying(1, "4"));
  EXPECT_THAT(run(check, "Possible 4 2 2 2 2"), ExitsSaying(1, "counter 0 ends at 4, not 2"));
  EXPECT_THAT(run(check, "Possible 1 3"), ExitsSaying(1, "a button is 3"));
  EXPECT_THAT(run(check, "Impossible"), ExitsSaying(1, "can be solved"));
  write("jury", "Impossible\n");
  EXPECT_THAT(run("gridsmith check flip one.txt - jury --counters", "Impossible"), ExitsSaying(3, "the jury's answer"));
  EXPECT_EQ(run(check, "Possible 2 2 2 2").status, 2);
}

TEST_F(FlipCounters, ListsOfButtonsAreHeldToTheLimits) {
  const auto solve = [&](const std::string& opening, const std::string& item, int count, const std::string& closing) {
    std::string text = R"({"counters": true, "lights": [0, 0], "target": [255, 0], "buttons": )" + opening + item;
    for (int index = 1; index < count; ++index) text.append(",").append(item);
    return run("gridsmith solve flip --fewest --total", text + closing + "}");
  };
  EXPECT_THAT(solve("[", "[0]", 256, "]"), Prints("255\n"));
  // The number of buttons is refused before any is read, so the counter that does not exist goes unseen.
  EXPECT_THAT(solve("[", "[7]", 257, "]"), ExitsSaying(2, "at most 256 buttons"));
  EXPECT_THAT(solve("[[", "0", 255, "]]"), Prints("1\n"));
  EXPECT_THAT(solve("[[", "0", 256, "]]"), ExitsSaying(2, "at most 255 steps for each counter"));
}

TEST_F(FlipCounters, AFaultIsNamedAtItsPlace) {
  const std::map<std::string, std::string> faults = {
      {"[.#] (0,2) {1,1}", "1:9: expected a light (0 or 1), found \"2\""},
      {"[.#] (0) {1}", "1:10: expected 2 counts"},
      {"[.#] (0)\n", "1:9: expected the counters' targets"},
      {"[.#] (0 1) {1,1}", "1:9: expected a comma or )"},
      {"[#] (0) {10000001}", "1:10: expected a count (0 to 10^7)"},
      {"[#] (0) {1} x", "1:13: expected the end of the line"},
      {"[#] (0) {1}\n[#] (0) {1}", "2:1: more follows the machine; for several, give --many"},
      {R"({"lights": [0, 0], "buttons": [[1, 1], [0, 1]], "target": 2})", "\"matrix\""},
  };
  for (const auto& [text, message] : faults)
    EXPECT_THAT(run("gridsmith solve flip --counters", text), ExitsSaying(2, message)) << text;
  EXPECT_THAT(run("gridsmith show flip", R"({"counters": true, "lights": [0], "matrix": [[1]]})"),
              ExitsSaying(2, "only be solved and checked"));
}

}  // namespace
}  // namespace gridsmith::testing
