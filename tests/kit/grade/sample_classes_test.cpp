#include <map>

#include "kit/classroom.hpp"
#include "kit/each_puzzle.hpp"

namespace gridsmith::testing {
namespace {

class SampleClasses : public Classroom {
 protected:
  SampleClasses() { run("python3 '" GRIDSMITH_SOURCE_DIR "/tests/kit/grade/sample_classes.py' made"); }

  std::map<std::string, nlohmann::json> grade(const std::string& words, int status) const {
    std::map<std::string, nlohmann::json> rows;
    const nlohmann::json report =
        json_of("gridsmith grade " + words + " --time-limit 10" + sandbox_if_it_starts(), status);
    for (const nlohmann::json& row : report["students"]) EXPECT_TRUE(rows.emplace(row["student"], row).second) << row;
    return rows;
  }
  std::string names_in(const std::string& zip) const {
    return run("python3 -c 'import zipfile; print(*zipfile.ZipFile(\"" + zip + "\").namelist(), sep=\"\\n\")'").out;
  }
};

TEST_F(SampleClasses, EveryKindOfWorkGetsItsRightMark) {
  if (kSanitized) GTEST_SKIP() << "checking so many large outputs is slow here";
  std::map<std::string, std::string> full_marks = {{"zipped", "zipped.zip/work/even.py"},
                                                   {"renamed", "renamed.cpp.txt"},
                                                   {"header", "header/main.cpp"},
                                                   {"module", "module/main.py"},
                                                   {"two-classes", "two-classes/Main.java"},
                                                   {"two-tasks", "two-tasks/even/main.py"},
                                                   {"with-tests", "with-tests/src/solver.py"},
                                                   {"backup", "backup/final.py"},
                                                   {"node-exit", "node-exit.js"},
                                                   {"notebook", "notebook.ipynb"},
                                                   {"with-venv", "with-venv/work.py"},
                                                   {"gbk-comment", "gbk-comment.java"},
                                                   {"second-main", "second-main.java"},
                                                   {"older-dialect", "older-dialect.cpp"},
                                                   {"temporary-file", "temporary-file.cpp"},
                                                   {"process-lock", "process-lock.py"}};
  auto rows = grade("even made/plain", 2);
  EXPECT_EQ(rows.size(), full_marks.size() + 4);
  for (const auto& [name, file] : full_marks) {
    const bool cannot_run = (file.ends_with(".java") && lacks("javac")) || (file.ends_with(".js") && lacks("node"));
    EXPECT_EQ(rows[name]["score"], cannot_run ? nlohmann::json() : nlohmann::json(100)) << rows[name];
    EXPECT_EQ(rows[name]["file"], file);
  }
  const std::pair<std::string, std::string> ungraded[] = {
      {"missing-module", "some_absent_library"}, {"other-language", "other-language.kt"}, {"no-program", "notes.pdf"}};
  for (const auto& [name, cause] : ungraded) {
    EXPECT_EQ(rows[name]["verdict"], "ungraded");
    EXPECT_EQ(rows[name]["score"], nullptr);
    EXPECT_THAT(rows[name]["reason"].get<std::string>(), HasSubstr(cause));
  }
  EXPECT_EQ(rows["no-return"]["score"], 0);
  EXPECT_THAT(rows["no-return"]["reason"].get<std::string>(), HasSubstr("no return statement"));
  EXPECT_EQ(rows["zipped"]["same_as"], "backup");
}

TEST_F(SampleClasses, MoodleGetsItsWorksheetAndFeedbackBack) {
  EXPECT_THAT(run("gridsmith grade flip made/moodle.zip --feedback back.zip"), ExitsSaying(2, "needs --roster"));
  auto rows = grade("flip made/moodle.zip --roster made/moodle.csv --upload up.csv --feedback back.zip", 1);
  EXPECT_EQ(rows.size(), 4);
  EXPECT_EQ(rows["Student One"]["score"], 100);
  EXPECT_EQ(rows["Student Two"]["score"], 0);
  EXPECT_EQ(rows["Student Two"]["id"], "102");
  EXPECT_EQ(rows["Student Three"]["verdict"], "ungraded");
  EXPECT_EQ(rows["Student Four"]["verdict"], "missing");
  EXPECT_EQ(read("up.csv"), run("sed '2s/,,,/,,20,/; 3s/,,,/,,0,/' made/moodle.csv").out);
  EXPECT_EQ(
      names_in("back.zip"),
      "Student Four_104_assignsubmission_file_feedback.html\nStudent One_101_assignsubmission_file_feedback.html\n"
      "Student Three_103_assignsubmission_file_feedback.html\nStudent Two_102_assignsubmission_file_feedback.html\n");
}

TEST_F(SampleClasses, CanvasGetsItsGradebookAndFeedbackBack) {
  const std::string words = "flip made/canvas.zip --roster made/canvas.csv --upload up.csv";
  EXPECT_THAT(run("gridsmith grade " + words), ExitsSaying(2, "--column one of \"Quiz (76)\", \"Flip (77)\""));
  auto rows = grade(words + " --column Flip --feedback back.zip -o marks.csv", 1);
  EXPECT_EQ(rows.size(), 4);
  EXPECT_EQ(rows["One, Student"]["score"], 100);
  EXPECT_EQ(rows["One, Student"]["late"], false);
  EXPECT_EQ(rows["Two, Student"]["score"], 100);
  EXPECT_EQ(rows["Three, Student"]["verdict"], "ungraded");
  EXPECT_EQ(rows["Four, Student"]["verdict"], "missing");
  EXPECT_THAT(read("marks.csv"), AllOf(HasSubstr(",file,id,late,same_as\r\n"), HasSubstr("_flip-1.py,202,yes,\r\n")));
  EXPECT_EQ(read("up.csv"), run("sed '3,4s/$/10/' made/canvas.csv").out);
  EXPECT_EQ(names_in("back.zip"),
            "fourstudent_204_feedback.html\nonestudent_201_9001_feedback.html\nthreestudent_203_feedback.html\n"
            "twostudent_202_9003_feedback.html\n");
}

}  // namespace
}  // namespace gridsmith::testing
