#include <gmock/gmock.h>

#include "jobs/puzzles.hpp"
#include "kit/grade/submission.hpp"
#include "kit/words.hpp"

namespace gridsmith::testing {
namespace {

/// Such as "ana#7 late: a.py b.py; bo: c.py; ".
std::string sorted_out(const kit::Words& paths, const std::string& enrolled = "") {
  std::vector<kit::StoredFile> files;
  for (const std::string& path : paths) files.push_back({path});
  std::string text;
  for (const kit::Submission& work : kit::find_submissions(
           files, find_puzzle("even").puzzle, [&](const std::string& name) { return name == enrolled; },
           io::drop_note)) {
    text += work.name + (work.id.empty() ? "" : "#" + work.id) + (work.late ? " late:" : ":");
    for (const kit::StoredFile& file : work.files) text += " " + file.name;
    text += "; ";
  }
  return text;
}

TEST(ClassLayout, APlainNameHasOneRowWhateverItHandedIn) {
  EXPECT_EQ(sorted_out({"README.md", "ana.cpp.txt", "ana.py", "ana/b.py", "cy.tar.gz", "di/", "j.smith.pdf"}),
            "ana: ana.cpp.txt ana.py b.py; cy: cy.tar.gz; di: ; j.smith: j.smith.pdf; ");
}

TEST(ClassLayout, MoodleHasThreeWaysToNameAFile) {
  EXPECT_EQ(sorted_out({"Li Bo_7_assignsubmission_file/src/a_b.py", "Li Bo_7_assignsubmission_onlinetext_/text.html",
                        "Li Bo_12_assignsubmission_file_a_b.py", "Default group_assignsubmission_file/a.py"}),
            "Default group: a.py; Li Bo#7: src/a_b.py text.html; Li Bo#12: a_b.py; ");
}

TEST(ClassLayout, CanvasNamesMayHoldUnderscoresOrBeLeftOut) {
  EXPECT_EQ(sorted_out({"de_la_cruz_LATE_7_90_1_2_a.py", "de_la_cruz_LATE_7_91_b.py", "žoë_8_text.html",
                        "LATE_anon_x3Fq9_92_a.py", "anon_Ab123_link.html", "12345_9_93_a.py", "stray.py"}),
            "12345#9: a.py; anon#Ab123: link.html; anon#x3Fq9 late: a.py; de_la_cruz#7 late: 1_2_a.py b.py; "
            "stray: stray.py; žoë#8: text.html; ");
}

TEST(ClassLayout, NumbersInPlainNamesDoNotMakeOnePersonOfTwo) {
  EXPECT_EQ(sorted_out({"hw_1_2_ana.py", "hw_1_2_bo.py"}), "hw_1_2_ana: hw_1_2_ana.py; hw_1_2_bo: hw_1_2_bo.py; ");
  EXPECT_EQ(sorted_out({"a_24_1_x.py", "b_24_2_x.py"}), "a_24_1_x: a_24_1_x.py; b_24_2_x: b_24_2_x.py; ");
}

TEST(ClassLayout, ALoneFolderIsAWrapperOrOnePerson) {
  EXPECT_EQ(sorted_out({"a/", "a/b/ana.py", "a/b/bo/main.py"}), "ana: ana.py; bo: main.py; ");
  EXPECT_EQ(sorted_out({"a/Li_7_assignsubmission_file/x.py"}), "Li#7: x.py; ");
  EXPECT_EQ(sorted_out({"a/li_7_90_x.py"}), "li#7: x.py; ");
  EXPECT_EQ(sorted_out({"README.md", "a/ana.py", "a/bo.py"}), "ana: ana.py; bo: bo.py; ");
  EXPECT_EQ(sorted_out({"ana/README.md", "ana/x.py"}), "ana: README.md x.py; ");
  EXPECT_EQ(sorted_out({"ana/lab/x.py"}), "ana: lab/x.py; ");
  EXPECT_EQ(sorted_out({"ana/grid.py", "ana/main.py"}), "ana: grid.py main.py; ");
  EXPECT_EQ(sorted_out({"ana/x.py", "ana/y.py"}, "ana"), "ana: x.py y.py; ");
  EXPECT_EQ(sorted_out({"week/ana.py"}, "ana"), "ana: ana.py; ");
}

}  // namespace
}  // namespace gridsmith::testing
