#include <csignal>

#include "grading/classroom.hpp"

namespace gridsmith::testing {
namespace {

class Grade : public Classroom {
 protected:
  const std::string class_words = "class --languages bash.json" + sandbox_if_it_starts();
  /// Flip's tests are the cheapest to make.
  const std::string grade_scripts = "gridsmith grade flip " + class_words;
};

TEST_F(Grade, EveryReportGivesTheScoresThatJudgeGives) {
  write("class/ana.cpp", solution("even"));
  write("class/bo.cpp",
        solution("even", "  const int cells", "  if (height > 8 && width > 8) return 3;\n  const int cells"));
  write("class/cy.c", "<script>");
  write("class/di.sh", "sleep 30");
  const Ran ran = run("gridsmith grade even " + class_words + " --time-limit 1 -o a.csv -o a.html -o a.json");
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_THAT(ran.out, AllOf(::testing::ContainsRegex("ana +cpp +100 +accepted\nbo +cpp +20 +crash +[0-9]+-[a-z-]+: "
                                                      "exit code 3\ncy +c +0 +compile +cy.c:1:1: error"),
                             HasSubstr("4 students: 1 accepted, mean score 30.0.")));
  EXPECT_THAT(read("a.csv"),
              AllOf(StartsWith("student,language,score,verdict,subtask_1,"),
                    HasSubstr("\r\nana,cpp,100,accepted,20,30,50,,,"), HasSubstr("\r\nbo,cpp,20,crash,20,0,0,"),
                    HasSubstr("\r\ndi,bash,0,time,0,0,0,01-sample,took more than 1 s,")));
  EXPECT_THAT(read("a.html"),
              AllOf(HasSubstr("Loses subtask 2 at "), HasSubstr("On the smaller input below: exit code 3"),
                    HasSubstr("&#60;script&#62;"), Not(HasSubstr("<script"))));

  const nlohmann::json students = nlohmann::json::parse(read("a.json"))["students"];
  const nlohmann::json judged = json_of("gridsmith judge even class/bo.cpp", 1);
  EXPECT_EQ(students[1]["score"], judged["score"]);
  EXPECT_EQ(students[1]["subtasks"][2]["failed_test"], judged["subtasks"][2]["failed_test"]);
  // One test of each subtask, and a sample, are enough for a program that hangs.
  EXPECT_LT(students[3]["run_seconds"].get<double>(), 5);
}

TEST_F(Grade, AHundredSubmissionsKeepTheirRows) {
  for (int number = 100; number < 200; ++number)
    write("class/s" + std::to_string(number) + ".sh", "echo " + std::to_string(number) + " >&2; exit 1");
  const nlohmann::json students = json_of("TMPDIR=. " + grade_scripts + " --threads 4", 0)["students"];
  ASSERT_EQ(students.size(), 100);
  for (int index = 0; index < 100; ++index) {
    EXPECT_EQ(students[index]["student"], "s" + std::to_string(100 + index));
    EXPECT_EQ(students[index]["reason"], "exit code 1; stderr: " + std::to_string(100 + index));
  }
  EXPECT_THAT(files(), ElementsAre("bash.json", "class"));
}

TEST_F(Grade, NamesStayText) {
  const std::pair<std::string, std::string> cells[] = {{"=1+1", "'=1+1"},
                                                       {"@a", "'@a"},
                                                       {"007", "'007"},
                                                       {"a;=1+1;b", "\"a;'=1+1;b\""},
                                                       {"c; \"@d", "\"c;' \"\"@d\""},
                                                       {"4711", "4711"},
                                                       {"Žoë", "Žoë"},
                                                       {"<i>", "<i>"},
                                                       {"Li, \"Bo\"", "\"Li, \"\"Bo\"\"\""},
                                                       {"a\n\x1b\xff", "a\\x0a\\x1b\\xff"}};
  for (const auto& [name, cell] : cells) write("class/" + name + ".sh", "");
  EXPECT_THAT(run(grade_scripts + " -o a.csv -o a.html -o a.json").out, Not(HasSubstr("\x1b")));
  EXPECT_THAT(read("a.csv"), StartsWith("\xEF\xBB\xBFstudent,"));
  for (const auto& [name, cell] : cells) EXPECT_THAT(read("a.csv"), HasSubstr("\r\n" + cell + ",bash,0,"));
  EXPECT_THAT(read("a.html"), HasSubstr("<h3>&#60;i&#62; "));
  EXPECT_EQ(nlohmann::json::parse(read("a.json"))["students"].size(), std::size(cells));
}

TEST_F(Grade, WorkThatCannotBeJudgedGetsARowAndNoScore) {
  EXPECT_EQ(run("cd class; mkdir -p ana/src bo cy empty __MACOSX; ln -s ana/src/a.sh di.sh; touch ana/src/a.sh "
                "ana/._a.sh bo/{Main,try}.sh cy/{a,b}.sh __MACOSX/a.sh notes.pdf")
                .status,
            0);
  const Ran ran = run(grade_scripts + " -o a.csv");
  EXPECT_THAT(ran, AllOf(ExitsSaying(1, "passed over \"empty\""), ExitsSaying(1, "passed over \"notes.pdf\"")));
  EXPECT_THAT(read("a.csv"), AllOf(HasSubstr(",ana/src/a.sh\r\nbo,bash,0,"), HasSubstr(",bo/Main.sh\r\ncy,,,ungraded,"),
                                   HasSubstr("\r\ndi,,,ungraded,")));

  write("class/ed.zig", "");
  write(
      "bash.json",
      R"({"bash": {"extensions": "sh", "run": "bash {source}"}, "zig": {"extensions": "zig", "run": "./no-zig {source}"}})");
  EXPECT_THAT(run(grade_scripts + " -o a.csv"), ExitsSaying(2, "zig needs \"./no-zig\""));
  EXPECT_THAT(read("a.csv"), AllOf(HasSubstr("\r\nana,bash,0,"), HasSubstr("\r\ned,zig,,ungraded,")));
}

TEST_F(Grade, ToolsThatCanBuildNothingFailNoStudent) {
  write("class/ana.c", "#include <stdio.h>\nint main() {}");
  write("bash.json", R"({"c": {"compile": "gcc -nostdinc -o {program} {source}"}})");
  const nlohmann::json student = json_of(grade_scripts, 2)["students"][0];
  EXPECT_EQ(student["verdict"], "ungraded");
  EXPECT_THAT(student["reason"].get<std::string>(), StartsWith("the tools for c cannot build even an empty program"));
  EXPECT_THAT(run("gridsmith judge flip class/ana.c --languages bash.json"), ExitsSaying(2, "stdio.h"));
}

TEST_F(Grade, EachBuildStartsFromTheExamplesCacheAndNoOtherStudents) {
  write("bash.json", R"({"sh": {"extensions": "sh", "compile": "bash {source}", "run": "true", "cache": "kept",
                                "example": "mkdir kept; echo -n example >kept/by"}})");
  for (const std::string name : {"ana", "bo"})
    write("class/" + name + ".sh", "echo " + name + " >>kept/by; cat kept/by; false");
  const nlohmann::json students = json_of(grade_scripts + " --threads 1", 0)["students"];
  EXPECT_EQ(students[0]["reason"], "exampleana");
  EXPECT_EQ(students[1]["reason"], "examplebo");
}

TEST_F(Grade, RefusesBadUsageBeforeItRunsAnything) {
  EXPECT_THAT(run(grade_scripts), ExitsSaying(2, "class: expected source files"));
  EXPECT_THAT(run("gridsmith grade even"), ExitsSaying(2, "grade needs a folder"));
  EXPECT_THAT(run("gridsmith grade even bash.json"), ExitsSaying(2, "bash.json: cannot read the folder"));
  EXPECT_THAT(run(grade_scripts + " -o a.xlsx"), ExitsSaying(2, "ends in .csv, .html or .json"));
  EXPECT_THAT(run(grade_scripts + " -o no/a.csv"), ExitsSaying(2, "cannot write no/a.csv"));
}

TEST_F(Grade, ShowsProgressOnATerminal) {
  write("class/ana.sh", "sleep 0.3");
  EXPECT_THAT(run("script -qec '" + grade_scripts + "' /dev/null").out, HasSubstr("% grading"));
}

TEST_F(Grade, AnInterruptLeavesTheEarlierReportAndNothingElse) {
  for (const std::string name : {"ana", "bo", "cy"}) write("class/" + name + ".sh", "touch ready; sleep 30");
  write("a.csv", "earlier");
  const Ran ran =
      run("TMPDIR=. " + grade_scripts +
          " --time-limit 30 -o a.csv &\n"
          "for try in {1..2000}; do ls .*/run/ready 2>/dev/null && break; sleep 0.01; done; kill $!; wait $!");
  EXPECT_EQ(ran.status, 128 + SIGTERM);
  EXPECT_THAT(ran.out, HasSubstr("ready"));
  EXPECT_EQ(read("a.csv"), "earlier");
  EXPECT_THAT(files(), ElementsAre("a.csv", "bash.json", "class"));
}

}  // namespace
}  // namespace gridsmith::testing
