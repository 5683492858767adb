#include <csignal>

#include "kit/classroom.hpp"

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
  EXPECT_THAT(ran.out, AllOf(::testing::ContainsRegex("ana +cpp +100 +accepted +ana.cpp; same as the published "
                                                      "solution\nbo +cpp +20 +crash +bo.cpp: [0-9]+-[a-z-]+: "
                                                      "exit code 3\ncy +c +0 +compile +cy.c:1:1: error"),
                             HasSubstr("4 students: 1 accepted, mean score 30.0.")));
  EXPECT_THAT(read("a.csv"),
              AllOf(StartsWith("student,language,score,verdict,subtask_1,"),
                    HasSubstr("\r\nana,cpp,100,accepted,20,30,50,,,"), HasSubstr("\r\nbo,cpp,20,crash,20,0,0,"),
                    HasSubstr("\r\ndi,bash,0,time,0,0,0,01-sample,took more than 1 s,")));
  EXPECT_THAT(read("a.html"),
              AllOf(HasSubstr("Loses subtask 2 at "), HasSubstr("On the smaller input below: exit code 3"),
                    HasSubstr("  1  &#60;script&#62;"), Not(HasSubstr("<script"))));

  const nlohmann::json students = nlohmann::json::parse(read("a.json"))["students"];
  const nlohmann::json judged = json_of("gridsmith judge even class/bo.cpp", 1);
  EXPECT_EQ(students[1]["score"], judged["score"]);
  EXPECT_EQ(students[1]["subtasks"][2]["failed_test"], judged["subtasks"][2]["failed_test"]);
  // One test of each subtask, and a sample, are enough for a program that hangs.
  EXPECT_LT(students[3]["run_seconds"].get<double>(), 7);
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
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out, HasSubstr("6 students: 0 accepted, 3 ungraded"));
  EXPECT_THAT(read("a.csv"), AllOf(HasSubstr(",ana/src/a.sh,,,\r\nbo,bash,0,"), HasSubstr("\r\ndi,,,ungraded,"),
                                   HasSubstr("\r\nempty,,,ungraded,"), HasSubstr("\r\nnotes,,,ungraded,")));

  write("class/ed.zig", "");
  write(
      "bash.json",
      R"({"bash": {"extensions": "sh", "run": "bash {source}"}, "zig": {"extensions": "zig", "run": "./no-zig {source}"}})");
  EXPECT_THAT(run(grade_scripts + " -o a.csv"), ExitsSaying(2, "zig needs \"./no-zig\""));
  EXPECT_THAT(read("a.csv"), AllOf(HasSubstr("\r\nana,bash,0,"), HasSubstr("\r\ned,zig,,ungraded,")));
}

/// The script `half` earns 50 points, on a test of the coach's own.
class PartialMarks : public Grade {
 protected:
  PartialMarks() {
    run("mkdir own starter class/ana class/bo; printf '1 39\\n1\\n' >own/hush.in");
    write("points", "50 N = 1, D = 39\n50\n");
  }

  const std::string half = "echo Possible 1 0 0";
  const std::string grade_halves = grade_scripts + " --tests own --subtasks points";
};

TEST_F(PartialMarks, TheBestProgramCountsButNeverTheStarters) {
  write("starter/given.sh", half + "\r\n");
  write("class/ana/a.sh", "false");
  write("class/ana/z.sh", half + ";");
  write("class/bo/a.sh", " false\n");
  write("class/bo/given.sh", half);
  write("class/cy.sh", "false");
  EXPECT_THAT(run(grade_halves + " --starter starter").out,
              ::testing::ContainsRegex("ana +bash +50 +wrong +z.sh: .*\nbo +bash +0 +crash +a.sh: .*; same as cy\n"));
}

TEST_F(PartialMarks, AScoreDoesNotStandIfSomethingElseMightHaveBeatenIt) {
  write("class/ana/a.sh", half);
  write("class/ana/b.kt", "fun main() {}");
  const nlohmann::json student = json_of(grade_halves, 1)["students"][0];
  EXPECT_EQ(student["score"], nullptr);
  EXPECT_THAT(student["reason"].get<std::string>(), AllOf(HasSubstr("b.kt"), HasSubstr("\"a.sh\" scores 50")));
}

TEST_F(PartialMarks, FeedbackShowsNoClassmateAndNoOwnTest) {
  const std::string leaky =
      solution("flip", "  const int cells",
               "  if (distance == 39 && side == 1) return std::fprintf(stderr, \"saw %d\", distance);\n"
               "  const int cells");
  write("class/ana/a.cpp", leaky);
  write("class/bo/a.cpp", leaky);
  write("class/<i>.sh", "echo '<script>'");
  ASSERT_EQ(run(grade_halves + " --feedback class/pages -o a.html").status, 0);
  EXPECT_THAT(read("a.html"), AllOf(HasSubstr("saw 39"), HasSubstr("hush"), HasSubstr("same as bo")));
  EXPECT_THAT(read("class/pages/ana.html"),
              AllOf(HasSubstr("0 of 100"), HasSubstr("crash</b> on a secret test"), Not(HasSubstr("saw")),
                    Not(HasSubstr("hush")), Not(HasSubstr("<pre>")), Not(::testing::ContainsRegex("\\bbo\\b"))));
  EXPECT_THAT(read("class/pages/i .html"), AllOf(HasSubstr("&#60;script&#62;"), Not(HasSubstr("<script"))));
}

TEST_F(Grade, AnOutputReplacesAnEarlierReportButNoWorkAndNoRoster) {
  write("class/Žoë.sh", "");
  const std::string reports = " -o class/a.csv -o class/a.html -o class/a.json --feedback class/pages";
  EXPECT_EQ(run(grade_scripts + reports + " && " + grade_scripts + reports).status, 0);
  EXPECT_THAT(run("rm -r class/pages; " + grade_scripts).out, HasSubstr("1 student: "));
  write("class/bo.csv", "mine");
  write("roster.csv", "Name,Mark\nbo,\n");
  EXPECT_THAT(run(grade_scripts + " -o class/bo.csv"), ExitsSaying(2, "would replace"));
  EXPECT_THAT(run(grade_scripts + " --roster roster.csv --upload ./roster.csv"), ExitsSaying(2, "would replace"));
  EXPECT_THAT(run(grade_scripts + " --roster roster.csv --upload b.csv -o ./b.csv"),
              ExitsSaying(2, "would both write"));
}

TEST_F(Grade, OnlyANarrowMissOfTheTimeLimitIsTimedAgain) {
  // Each counts its runs on the first test. Ana is slow only once, as if her classmate had slowed her.
  const auto script = [&](const std::string& name, const std::string& first_seconds) {
    return "cmp -s - " + path("samples/flip-1.in").string() + " || exit 3; cd " + path("").string() + "; [ -e " + name +
           " ] || sleep " + first_seconds + " 3>" + name + "; echo >>" + name + "; " + right;
  };
  write("class/ana.sh", script("ana", "2.05"));
  write("class/bo.sh", script("bo", "30"));
  const nlohmann::json students =
      json_of("gridsmith grade flip class --languages bash.json --sandbox off --threads 2", 0)["students"];
  EXPECT_EQ(students[0]["failed_test"], "02-sample");
  EXPECT_EQ(read("ana"), "\n\n");
  EXPECT_EQ(students[1]["reason"], "took more than 2 s");
  EXPECT_EQ(read("bo"), "");
}

TEST_F(Grade, FeedbackReplacesOnlyFeedback) {
  write("class/ana.sh", "");
  EXPECT_EQ(run(grade_scripts + " --feedback pages && " + grade_scripts + " --feedback pages/").status, 0);
  write("pages/ana.html", "mine");
  EXPECT_THAT(run(grade_scripts + " --feedback pages"), ExitsSaying(2, "pages/ana.html is no page of feedback"));
  EXPECT_EQ(read("pages/ana.html"), "mine");
}

TEST_F(Grade, ARosterInTheFolderIsNobodysWork) {
  write("class/ana.sh", "");
  write("class/names.txt", "Bo\nAna\n");
  const Ran ran = run(grade_scripts + " --roster class/names.txt");
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, ::testing::ContainsRegex("Bo +- +missing\nAna +bash +0 .*1 missing"));
  write("class/cy.sh", "");
  EXPECT_THAT(run(grade_scripts + " --roster class/names.txt"), ExitsSaying(2, "nobody here fits the work of \"cy\""));
}

TEST_F(Grade, AHostileZipCostsOnlyItsOwnRow) {
  write("make.py", R"(import io, zipfile
inner = io.BytesIO()
with zipfile.ZipFile(inner, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as bomb:
    bomb.writestr("a.sh", bytes(40 << 20))
link = zipfile.ZipInfo("week/link/a.sh")
link.external_attr = 0o120777 << 16
with zipfile.ZipFile("class.zip", "w") as archive:
    with archive.open("week/ana.sh", "w", force_zip64=True) as file:
        file.write(b"false")
    archive.writestr("week/bomb.zip", inner.getvalue())
    archive.writestr(link, "../ana.sh")
    archive.writestr("week/out/../../../a.sh", "false")
    archive.writestr("week/only-git/.git/HEAD", "")
)");
  const Ran ran = run("python3 make.py; TMPDIR=class gridsmith grade flip class.zip --languages bash.json" +
                      sandbox_if_it_starts());
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out,
              ::testing::ContainsRegex("ana +bash +0 +crash.*bomb +- +ungraded +the work holds more than 32 MiB.*"
                                       "link +- +ungraded .*is a link.*only-git +- +ungraded +the work is empty.*"
                                       "out +- +ungraded .*leads out of its folder"));
  EXPECT_THAT(run("ls -A class"), Prints(""));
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
  EXPECT_THAT(run(grade_scripts), ExitsSaying(2, "class: expected the students' work, found none"));
  EXPECT_THAT(run("gridsmith grade even"), ExitsSaying(2, "grade needs a folder"));
  EXPECT_THAT(run("gridsmith grade even bash.json"), ExitsSaying(2, "bash.json: cannot read the folder"));
  EXPECT_THAT(run("touch a.zip; gridsmith grade even a.zip"), ExitsSaying(2, "a.zip is not a zip"));
  EXPECT_THAT(run(grade_scripts + " --upload a.csv"), ExitsSaying(2, "needs --roster"));
  EXPECT_THAT(run(grade_scripts + " --column A"), ExitsSaying(2, "needs --roster"));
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
