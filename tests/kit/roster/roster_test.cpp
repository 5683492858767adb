#include <gmock/gmock.h>

#include "kit/roster/mark_column.hpp"
#include "kit/roster/students.hpp"

namespace gridsmith::testing {
namespace {

using kit::CourseSystem;
using ::testing::HasSubstr;
using ::testing::StartsWith;

template <typename Describe>
std::string with_roster(const std::string& text, Describe describe) {
  try {
    return describe(kit::read_roster({"r", text}));
  } catch (const io::InputError& error) {
    return error.what();
  }
}

std::string people_in(const std::string& text) {
  return with_roster(text, [](const kit::Roster& roster) {
    std::string people;
    for (const kit::Enrolment& person : roster.people)
      people += person.name + "#" + person.id + (person.late ? "!" : "") + " ";
    return people;
  });
}

/// The first person scores 75, and no other has a score.
std::string uploaded(const std::string& text, const std::optional<std::string>& column = {}) {
  return with_roster(text, [&](const kit::Roster& roster) {
    std::vector<std::optional<unsigned>> scores(roster.people.size());
    scores.front() = 75;
    return kit::MarkColumn(roster, column).fill(scores);
  });
}

/// Each person's submission by its index, or "-".
std::string matched(const std::string& text, std::vector<kit::Submission> submissions) {
  return with_roster(text, [&](const kit::Roster& roster) {
    std::string indices;
    for (const kit::Student& student : kit::list_students(submissions, roster))
      indices += student.submission ? std::to_string(*student.submission) : "-";
    return indices;
  });
}

TEST(Roster, IsReadAsPeopleSaveIt) {
  for (const char* text :
       {"Identifier,Full name\nParticipant 7,\"Li, Bo\"\nParticipant 8,Ana\n",
        "\xEF\xBB\xBFsep=;\r\nWeek 3;\r\n;\r\nFULL NAME ; identifier;\r\nLi, "
        "Bo;Participant\u00a07\r\n\r\nAna;Participant 8",
        "ID\tName\tStatus\r7\tLi, Bo\r8\tAna\r",
        "Student,ID,Section,A (1)\n,,,Manual Posting\n    Points Possible,,,5\n\"Li, Bo\",7,x,\nAna,8.0,x,\n",
        "ID,\"Vollständiger Name\",Status,Bewertung,Bestwertung\nTeilnehmer/in7,\"Li, "
        "Bo\",,,\nTeilnehmer/in8,Ana,,,\n"})
    EXPECT_EQ(people_in(text), "Li, Bo#7 Ana#8 ") << text;
  EXPECT_EQ(people_in("LastName,FirstName,ID,Section\nLi,Bo,7,x"), "Li, Bo#7 ");
  EXPECT_EQ(people_in("Identifier,Status\nParticipant 7,Submitted for grading - 2 hours late"), "Participant 7#7! ");
  EXPECT_EQ(people_in("# Week 3\r\nLi, Bo\r\n\r\n \"Ana \"\"A\"\"\",,\r\n,\r\n"), "Li, Bo# Ana \"A\"# ");
}

TEST(Roster, AFaultIsNamedWhereItStands) {
  const std::pair<std::string, std::string> cases[] = {
      {"\n", "r: expected the people of the class"},
      {"ana\nbo\nana", "r:3:1: \"ana\" is also on line 1"},
      {"a,b,c\n", "r:1:1: expected one name on each line"},
      {"Name,ID\nLi, Bo,7", "r:2:8: this cell has no heading"},
      {"Name,ID\nAna,\"7\nBo,8", "r:2:5: this quote is never closed"},
      {"Student,ID,Section\nAna,2.01E+02,x", "r:2:5: expected Canvas's number"},
      {"Identifier,Grade\nParticipant 1.5,", "r:2:1: expected an identifier"},
      {std::string("\xFF\xFEN\0a\0", 6), "r: expected UTF-8"},
      {std::string("PK\3\4\24\0\0\0", 8), "r: expected text"}};
  for (const auto& [text, message] : cases) EXPECT_THAT(people_in(text), StartsWith(message));
}

TEST(Upload, DiffersFromTheRosterOnlyInTheMarks) {
  // @ is where the mark goes, in place of the second text and as the third.
  const std::string cases[][3] = {
      {"\xEF\xBB\xBFIdentifier,Grade,\"Maximum Grade\",Note\r\n\"Participant 007\",@,10.00,\"a\r\n\"\"b\xE9\"\r\n\r\n"
       "Participant 8,3.00,10.00,",
       "1.00", "7.5"},
      {"Identifier,Grade,Maximum grade\nParticipant 7,@,\"10,00\"\n", "", "\"7,5\""},
      {"Identifier;Grade;Maximum grade\nParticipant 7;@;0,50\n", "", "0,375"},
      {"Identifier,Grade,Maximum grade\nParticipant 7,@,20\n", "\"\"", "\"15\""},
      {"Student;ID;Section;A (1);Final Score\nPoints Possible;;;1.000,00;(read only)\nAna;7;x;@;4\n", "", "750"},
      {"Student,ID,Section,A (1)\nPoints Possible,,,4\nAna,7,x@\n", "", ",3"},
      {"Student,ID,Section,A (1)\nPoints Possible,,,4\nAna,7,x,@\n", "EX", "EX"},
      {"Name,Mark\nAna,@", "", "75"}};
  for (const auto& [text, before, after] : cases)
    EXPECT_EQ(uploaded(std::string(text).replace(text.find('@'), 1, before)),
              std::string(text).replace(text.find('@'), 1, after));
  EXPECT_EQ(uploaded("ID,Nom,Statut,Note,Maximum\nParticipant7,Ana,,,\"20,00\"", "note"),
            "ID,Nom,Statut,Note,Maximum\nParticipant7,Ana,,15,\"20,00\"");
}

TEST(Upload, NeverGuessesAColumnOrAScale) {
  const std::string canvas = "Student,ID,Section,A (1),A (2),B (3)\nPoints Possible,,,4,8,0\nAna,7,x,,,\n";
  EXPECT_THAT(uploaded(canvas, "A"), HasSubstr("several columns could take the marks"));
  EXPECT_THAT(uploaded(canvas, "a (2)"), HasSubstr("Ana,7,x,,6,\n"));
  EXPECT_THAT(uploaded(canvas, "B"), StartsWith("r:2:23: expected the highest mark"));
  EXPECT_THAT(uploaded(canvas, "C"), HasSubstr("no column is called \"C\""));
  EXPECT_THAT(uploaded("Student,ID,Section,A (1)\nAna,7,x,\n"), HasSubstr("Points Possible"));
  EXPECT_THAT(uploaded("Identifier,Grade,Scale\nParticipant 7,,\"Good\nBad\""), HasSubstr("expected the highest mark"));
  EXPECT_THAT(uploaded("Name,Mark\nAna,", "Name"), HasSubstr("says who the person is"));
  EXPECT_THAT(uploaded("ana"), HasSubstr("no column for the marks"));
}

TEST(Students, WorkGoesToItsAuthorOrIsAnError) {
  const std::string moodle = "Identifier,Full name,Email address\nParticipant 7,Li Bo,a@b\nParticipant 8,Li Bo,c@d\n";
  EXPECT_EQ(matched(moodle, {{"Li Bo", CourseSystem::moodle, "8"}}), "-0");
  EXPECT_EQ(matched(moodle, {{"c"}, {"7"}, {"8"}}), "10");
  EXPECT_THAT(matched(moodle, {{"li_bo"}}), StartsWith("r:3:1: the work of \"li_bo\" could be"));
  EXPECT_THAT(matched(moodle, {{"ana", CourseSystem::canvas, "7"}}),
              HasSubstr("nobody here fits the work of \"ana\" (7)"));
  EXPECT_EQ(matched("O'Neil", {{"o’neil"}}), "0");
  EXPECT_EQ(matched("Li, Bo\nAna", {{"libo", CourseSystem::canvas, "7"}}), "0-");
  EXPECT_THAT(matched("Li Bo", {{"Li Bo", CourseSystem::moodle, "7"}, {"Li Bo", CourseSystem::moodle, "8"}}),
              HasSubstr("two people's work fits this name"));
}

TEST(Students, ATeamsNumberIsNoPersons) {
  const std::string teams =
      "Identifier,Full name,Group\nParticipant 7,Ana,Blue\nParticipant 8,Bo,Red_1\nParticipant 9,Cy,Red_1\n";
  EXPECT_EQ(matched(teams, {{"Red 1", CourseSystem::moodle, "7"}}), "-00");
  EXPECT_THAT(matched(teams, {{"Red 1", CourseSystem::moodle, "1"}, {"Green", CourseSystem::moodle, "7"}}),
              HasSubstr("nobody here fits the work of \"Green\""));
}

TEST(Students, FeedbackIsNamedAsTheSystemReadsIt) {
  EXPECT_EQ(kit::feedback_name({"../a_1_b", CourseSystem::moodle, "7"}), "a 1 b_7_assignsubmission_file_feedback.html");
  EXPECT_EQ(kit::feedback_name({"1_2", CourseSystem::canvas, "7", "90"}), "student12_7_90_feedback.html");
  EXPECT_EQ(kit::feedback_name({.name = "/", .label = "/"}), "student.html");
}

}  // namespace
}  // namespace gridsmith::testing
