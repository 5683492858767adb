#include "kit/classroom.hpp"

namespace gridsmith::testing {
namespace {

class Student : public Classroom {};

TEST_F(Student, LearnGivesTheStatementThenHintsThenTheMethodAndNoProgram) {
  const auto is_plain = AllOf(Not(HasSubstr("$")), Not(HasSubstr("\\")), Not(HasSubstr("`")), Not(HasSubstr("#")));
  for (const std::string puzzle : {"knight", "flip", "even"}) {
    const std::string learn = "gridsmith learn " + puzzle;
    EXPECT_THAT(run(learn).out, AllOf(is_plain, HasSubstr(sample(puzzle + "-1.in")), HasSubstr(learn + " --hint 1"),
                                      Not(HasSubstr("The method"))));
    EXPECT_THAT(run(learn + " --hint 1").out, AllOf(is_plain, StartsWith("Hint 1 of 4\n"), HasSubstr("--hint 2")));
    EXPECT_THAT(run(learn + " --hint 4").out, AllOf(HasSubstr("--method"), Not(HasSubstr("The method"))));
    EXPECT_THAT(run(learn + " --method").out, AllOf(is_plain, HasSubstr("The method\n"), Not(HasSubstr("Hint"))));
    EXPECT_THAT(run(learn + " --hint 5"), ExitsSaying(2, "(1 to 4)"));
  }
  EXPECT_THAT(run("gridsmith learn even --hint 2").out, AllOf(HasSubstr("never changes"), Not(HasSubstr("parities"))));
}

TEST_F(Student, AMissingReturnIsQuoted) {
  write("mine.cpp", "#include <cstdio>\nint solve() { puts(\"Possible 1 1 1\"); }\nint main() { solve(); }");
  EXPECT_THAT(verdict("mine.cpp"),
              AllOf(StartsWith("crash: "), HasSubstr("mine.cpp:2:39: warning: no return statement")));
}

TEST_F(Student, ACrashIsRunAgainToShowItsLine) {
  write("class/mine.c", "#include \"cells.h\"\nint main() { put(0); }");
  write("class/cells.h", "\nvoid put(volatile int* cell) { *cell = 1; }\n");
  EXPECT_THAT(verdict("class/mine.c"), AllOf(StartsWith("crash: killed by signal"), HasSubstr("null pointer"),
                                             HasSubstr("at cells.h:2: void put(volatile int* cell) { *cell = 1; }")));
  write("mine.cpp", "#include <array>\nint main() {\n  return std::array<int, 2>().at(2);\n}");
  EXPECT_THAT(verdict("mine.cpp"), HasSubstr("it aborts, at mine.cpp:3: return std::array"));
}

TEST_F(Student, CellsCountedFromZeroAreNamed) {
  EXPECT_THAT(script_verdict("echo Possible 1 0 0"), HasSubstr("the answer is right if 1 is added"));
  EXPECT_THAT(script_verdict("echo Possible 1 1 0"), Not(HasSubstr("is right if")));
}

TEST_F(Student, WhatWorksOnlyAtHomeIsNamed) {
  for (const std::string header : {"conio.h", "pch.h"}) {
    write("mine.c", "#include \"" + header + "\"\nint main() {}");
    EXPECT_THAT(verdict("mine.c"), AllOf(StartsWith("compile: "), HasSubstr(header + " exists only on Windows")));
  }
  write("mine.c", "int main() { int n; scanf_s(\"%d\", &n); }");
  EXPECT_THAT(verdict("mine.c"), AllOf(StartsWith("compile: "), HasSubstr("reject it too: write scanf")));
  write("mine.py", "import sys\nsys.stdin.read()\nprint('Possible 1 1 1')\ninput('Press Enter')");
  EXPECT_THAT(verdict("mine.py"), AllOf(StartsWith("crash: "), HasSubstr("remove any final input()")));
}

TEST_F(Student, ASubtaskBoundsEveryInput) {
  write("one-row.sh", "read h w; [ $h = 1 ] && { echo $h $w; cat; } | gridsmith solve even");
  const nlohmann::json report =
      nlohmann::json::parse(run("gridsmith judge even --subtask 1 --json -- sh one-row.sh").out);
  EXPECT_EQ(report["verdict"], "accepted");
  EXPECT_EQ(report["score"], 20);
  EXPECT_EQ(run("gridsmith stress even --subtask 1 --budget 0.3 -- sh one-row.sh").status, 0);

  // Neither a draw nor the shrinking leaves the limits.
  write("subtasks.txt", "50 for N >= 5, T >= 700\n50 for the rest");
  EXPECT_EQ(run("gridsmith stress knight --subtasks subtasks.txt --subtask 1 -- true").status, 1);
  EXPECT_THAT(read("knight-failure.in"), StartsWith("5 700\n"));
  EXPECT_THAT(run("gridsmith stress knight --subtasks subtasks.txt --subtask 1 --max-size 4 -- true"),
              ExitsSaying(2, "no input with N >= 5"));
  EXPECT_THAT(run("gridsmith judge flip --subtask 4 -- true"), ExitsSaying(2, "(1 to 3)"));
}

TEST_F(Student, FilesThatWereNotNamedAreMovedAside) {
  write("even-failure.in", "my input");
  write("even-failure.output", "my output");
  write("even-failure.1.output", "older");
  EXPECT_THAT(run("gridsmith stress even -- true").out, HasSubstr("even-failure.in to even-failure.2.in"));
  EXPECT_EQ(read("even-failure.in"), "1 1\n0\n");
  EXPECT_EQ(read("even-failure.2.in") + read("even-failure.2.output") + read("even-failure.1.output"),
            "my inputmy outputolder");
  write("mine.c", "#include \"part.h\"\nint main() {}");
  write("part.h", "");
  EXPECT_THAT(run("gridsmith judge even mine.c -o part.h"), ExitsSaying(2, "would replace"));
  write("x.output", "my notes");
  EXPECT_EQ(run("gridsmith judge even --test 1 -o x.in -- echo 7").status, 1);
  EXPECT_EQ(read("x.output") + read("x.1.output"), "7\nmy notes");
}

TEST_F(Student, NoOptionIsIgnored) {
  write("mine.py", "");
  EXPECT_THAT(run("gridsmith judge even mine.py --sanitize"), ExitsSaying(2, "--sanitize does nothing for python"));
  EXPECT_THAT(run("gridsmith judge even --languages bash.json -- true"), ExitsSaying(2, "--languages needs a source"));
  write("subtasks.txt", "100 for H = 1");
  EXPECT_THAT(run("gridsmith judge even --test one-row --subtasks subtasks.txt -- true"),
              ExitsSaying(1, "in the subtask with H = 1"));
  EXPECT_THAT(run("gridsmith stress even --subtasks x -- true"), ExitsSaying(2, "--subtasks needs --subtask"));
}

}  // namespace
}  // namespace gridsmith::testing
