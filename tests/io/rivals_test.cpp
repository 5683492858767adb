// Texts with two likely readings: the error names both, and each option gives its own.
#include "reading.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::AllOf;

io::Layout skipping(std::size_t rows, std::size_t columns) { return {.skip = Size{rows, columns}}; }

auto offers(int line, const char* first, const char* second) {
  return AllOf(FailsAt(line, "can be read in two ways"), FailsAt(line, first), FailsAt(line, second));
}

TEST(Rivals, AFirstRowThatFitsAsAContestHeader) {
  const std::string text = "2,2\n5,3\n6,0";
  EXPECT_THAT(read_counts(text, kSheet), offers(1, "--format grid or --skip 0,0", "--format contest"));
  EXPECT_THAT(read_counts(text, kContest), IsSilently("5 3/6 0"));
  for (const io::Layout& layout : {kGrid, skipping(0, 0)})
    EXPECT_THAT(read_counts(text, layout), IsSilently("2 2/5 3/6 0"));
  EXPECT_THAT(read_periods("2,5\n1,1\n3,4\n5,6", kSheet), offers(1, "4x2 grid", "2x2 board"));

  std::string long_text = "9000,2\n";
  for (int row = 0; row < 9000; ++row) long_text += "5,3\n";
  EXPECT_THAT(read_counts(long_text, kSheet), offers(1, "9001x2 grid", "9000x2 board"));
  EXPECT_EQ(read_counts(long_text + "5,3", kSheet).error, "");
}

TEST(Rivals, AHeaderThatCannotBeCellsIsAHeader) {
  EXPECT_THAT(read_counts("2,3,\n5,3,8\n6,0,1", kSheet), IsSilently("5 3 8/6 0 1"));
  EXPECT_THAT(read_lights("2,1\n0,1\n1,1", kSheet), IsSilently("0 1/1 1"));
  EXPECT_THAT(read_periods("2,0\n1,1\n3,4\n5,6", kSheet), IsSilently("3 4/5 6"));
  EXPECT_THAT(read_lights("0,1,2\n1,0,1\n0,0,1", kSheet), Is("1 0 1/0 0 1"));
  EXPECT_THAT(read_periods("0,1,2\n5,3,8\n6,2,1", kSheet), Is("5 3 8/6 2 1"));
}

TEST(Rivals, AFirstRowThatNumbersTheColumns) {
  const std::string text = "0,1,2\n5,3,8";
  for (const io::Layout& layout : {kSheet, kGrid})
    EXPECT_THAT(read_counts(text, layout), offers(1, "--skip 0,0", "--skip 1,0"));
  EXPECT_THAT(read_counts(text, skipping(0, 0)), IsSilently("0 1 2/5 3 8"));
  EXPECT_THAT(read_counts(text, skipping(1, 0)), IsSilently("5 3 8"));
  EXPECT_THAT(read_counts("Coins\n\n" + text), offers(3, "--skip 2,0", "--skip 3,0"));
  EXPECT_THAT(read_counts("Coins\n\n" + text, skipping(3, 0)), IsSilently("5 3 8"));
  EXPECT_THAT(read_counts("a,b,c\n" + text), Is("0 1 2/5 3 8"));
  EXPECT_THAT(read_counts("0 1 2\n5 3 8"), IsSilently("0 1 2/5 3 8"));
  EXPECT_THAT(read_lights("0,1,2\n2,1,0", kSheet, {3}), offers(1, "--skip 0,0", "--skip 1,0"));
  EXPECT_THAT(read_counts("|1|2|3|\n|-|-|-|\n|5|3|8|"), offers(1, "--skip 0,0", "--skip 1,0"));
  EXPECT_THAT(read_counts("|1|2|3|\n|-|-|-|\n|5|3|8|", skipping(1, 0)), IsSilently("5 3 8"));
}

TEST(Rivals, AFirstColumnThatCountsTheRows) {
  for (const char* text : {"id,a,b\n1,5,3\n2,6,0", "id,left,right\n1,5,3\n2,6,0", "id a b\n1 5 3\n2 6 0",
                           "Two words\n1 5 3\n2 6 0", "| id | a | b |\n|---|---|---|\n| 1 | 5 | 3 |\n| 2 | 6 | 0 |"}) {
    EXPECT_THAT(read_counts(text), offers(1, "--skip 1,1", "--skip 1,0")) << text;
    EXPECT_THAT(read_counts(text, skipping(1, 1)), IsSilently("5 3/6 0")) << text;
    EXPECT_THAT(read_counts(text, skipping(1, 0)), IsSilently("1 5 3/2 6 0")) << text;
  }
  EXPECT_THAT(read_counts("a,b,c\n1,5,3\n2,6,0\n3,1,1"), offers(1, "--skip 1,1", "--skip 1,0"));
  EXPECT_THAT(read_lights("id,a,b\n1,0,1\n2,1,1\n3,0,0", kSheet), offers(1, "--skip 1,1", "--skip 1,0"));
  EXPECT_THAT(read_counts("Coins\n1,5\n2,6\n3,1"), Is("1 5/2 6/3 1"));
}

TEST(Rivals, SkipDropsWhateverTheRowsAndColumnsHold) {
  for (const char* text :
       {"x\n,,\nrow one,,5,3\n\"a,b\",7,6,0", "x\n\n  a b 5 3\nc d 6 0", "[[0],[0],[1,2,5,3],[3,4,6,0]]",
        "x\n[[0],[1,2,5,3],[3,4,6,0]]", "x\ny\na\t\t5\t3\nb\tc d\t6\t0"})
    EXPECT_THAT(read_counts(text, skipping(2, 2)), Is("5 3/6 0")) << text;
  EXPECT_THAT(read_lights("1 011\n2 100", skipping(0, 1)), IsSilently("0 1 1/1 0 0"));
  EXPECT_THAT(read_counts("a,b\n5,3", skipping(0, 0)), FailsAt(1, "found \"a\""));
  EXPECT_THAT(read_counts("5,3\n6,0", skipping(0, 2)), FailsAt(1, "row 1, column 1"));
  EXPECT_THAT(read_counts("5,3\n6,0", skipping(2, 0)), FailsAt(2, "row 1, column 1"));
}

TEST(Rivals, ABareGridThatIsAlsoAContestInput) {
  const auto either = offers(1, "--format grid", "--format contest");
  for (const char* text : {"1 4 2\n0 2 7", "1,1,2", "1\n1\n5"})
    EXPECT_THAT(read_counts(text, kUnstated), either) << text;
  for (const char* text : {"1,0,1", "1 0 1", "1\n1\n0"}) EXPECT_THAT(read_lights(text, kUnstated), either) << text;
  EXPECT_THAT(read_counts("1 4 2\n0 2 7", kContest), IsSilently("2 0 2 7"));
  EXPECT_THAT(read_lights("1,0,2", {.rule_is_not_contest = true}, {3}), IsSilently("1 0 2"));
  EXPECT_THAT(read_lights("1,0,1", {.lacks_parameters = true}), either);
  EXPECT_THAT(read_periods("2 5 1 1\n3 4 5 6", kUnstated), either);
}

TEST(Rivals, ThePuzzlesOwnFormatsNeedNoOption) {
  EXPECT_THAT(read_counts("3 2\n1 0\n2 1\n1 0", kUnstated), IsSilently("1 0/2 1/1 0"));
  EXPECT_THAT(read_counts("3 2 1 0 2 1 1 0", kUnstated), IsSilently("1 0/2 1/1 0"));
  EXPECT_THAT(read_periods("2 5\n1 1\n3 4\n5 6", kUnstated), IsSilently("3 4/5 6"));
  EXPECT_THAT(read_periods("2 5 1 1\n3 4 5 6", {.lacks_parameters = true}), IsSilently("3 4/5 6"));
  EXPECT_THAT(read_lights("1 0 1", {.lacks_parameters = true}), IsSilently("1"));
  EXPECT_THAT(read_lights("2 1 0 1 1 1", kUnstated), IsSilently("0 1/1 1"));
  EXPECT_THAT(read_lights("2 1\n0 1\n2 1", {.rule_is_not_contest = true}, {3}), IsSilently("0 1/2 1"));
}

TEST(Rivals, ASizeAboveTheLights) {
  for (const io::Layout& layout : {kUnstated, kGrid, kSheet})
    for (const char* text : {"2 3\n0 1 1\n1 0 0", "2,3\n011\n100", "2 3\n.##\n#.."})
      EXPECT_THAT(read_lights(text, layout), IsSilently("0 1 1/1 0 0")) << text;
  EXPECT_THAT(read_lights("2 2\n0 1\n1 1", {.distance_is_usual = true}), offers(1, "--distance 1", "--distance 2"));
  EXPECT_THAT(read_lights("2 2\n0 1\n1 1", kUnstated), IsSilently("0 1/1 1"));
  EXPECT_THAT(read_lights("1 1\n1", {.distance_is_usual = true}), IsSilently("1"));
  EXPECT_THAT(read_lights("1 2\n0 1", kUnstated, {3}), offers(1, "--skip 0,0", "--skip 1,0"));
}

TEST(Rivals, AFlatBoard) {
  const io::Layout sized{.size = Size{3, 3}};
  for (const char* text : {"011001100", "0,1,1,0,0,1,1,0,0", "[0, 1, 1, 0,\n 0, 1, 1, 0, 0]", "011\n001\n100"})
    EXPECT_THAT(read_lights(text, sized), IsSilently("0 1 1/0 0 1/1 0 0")) << text;
  EXPECT_THAT(read_lights("011001100", kUnstated), offers(1, "--size 3", "--size 1x9"));
  for (const io::Layout& layout : {kGrid, io::Layout{.size = Size{1, 9}}, io::Layout{.names_game = true}})
    EXPECT_THAT(read_lights("011001100", layout), IsSilently("0 1 1 0 0 1 1 0 0"));
  EXPECT_THAT(read_lights("011001100\n111000101\n", kMany), offers(1, "--size 3", "--size 2x9"));
  EXPECT_THAT(read_lights("01100110", kUnstated), IsSilently("0 1 1 0 0 1 1 0"));
  EXPECT_THAT(read_lights("01100110", sized), FailsAt(1, "expected a 3x3 board or one row of 9 lights, found a 1x8"));
  EXPECT_EQ(read_lights(std::string(90'000, '1'), {.size = Size{300, 300}}).board.size(), 2 * 90'000 - 1);

  for (const char* text : {"0111\n1000", "2\n01\n11\n10\n00", "[0,1,1,1]\n[1,0,0,0]", "[[0,1,1,1],[1,0,0,0]]",
                           R"(["0111", "1000"])", "[[[0,1],[1,1]],[[1,0],[0,0]]]"})
    EXPECT_THAT(read_lights(text, {.size = Size{2, 2}, .many = true}), IsSilently("0 1/1 1 & 1 0/0 0")) << text;
}

TEST(Rivals, EqualBlocks) {
  const std::string text = "01\n11\n\n10\n00";
  EXPECT_THAT(read_lights(text), offers(1, "--many", "--skip 0,0"));
  EXPECT_THAT(read_lights(text, skipping(0, 0)), IsSilently("0 1/1 1/1 0/0 0"));
  EXPECT_THAT(read_counts("5 3\n6 0\n\n1 1\n2 2"), offers(1, "its own file", "--skip 0,0"));
  for (const char* one : {"01\n\n11\n\n10\n\n00", "01\n11\n10\n\n00"})
    EXPECT_THAT(read_lights(one), IsSilently("0 1/1 1/1 0/0 0"));
}

TEST(Rivals, DigitsThatMayEachBeACell) {
  EXPECT_THAT(read_counts("538\n601"), offers(1, "--skip 0,0", "put spaces between the digits"));
  EXPECT_THAT(read_counts("538\n601", skipping(0, 0)), IsSilently("538/601"));
  EXPECT_THAT(read_counts("2 1\n538\n601", kUnstated), IsSilently("538/601"));
}

TEST(Rivals, ZerosAmongDots) {
  EXPECT_THAT(read_lights(".00\n0.."), offers(1, "--symbols .0", "--hole ."));
  EXPECT_THAT(read_lights(".00\n0..", kGrid, {.symbols = ".0"}), IsSilently("0 1 1/1 0 0"));
  EXPECT_THAT(read_lights(".00\n0..", kGrid, {.hole = "."}), IsSilently("_ 0 0/0 _ _"));
}

}  // namespace
}  // namespace gridsmith::testing
