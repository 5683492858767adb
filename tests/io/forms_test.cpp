#include <gmock/gmock.h>

#include "io/errors.hpp"
#include "io/pbm.hpp"
#include "reading.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

constexpr const char* kCounts = "5 3 8/6 0 1";
constexpr const char* kLights = "0 1 1/0 0 1/1 0 0";

TEST(Forms, PastedFromAPageOrAChat) {
  for (const char* text : {
           "```\n2 3\n5 3 8\n6 0 1\n```\n",
           "~~~text\n2 3\n5 3 8\n6 0 1\n~~~",
           "\u3010\u6837\u4f8b\u8f93\u5165\u3011\n2 3\n5 3 8\n6 0 1",
           "[Sample input]\n2 3\n5 3 8\n6 0 1",
           "Sample Input 1\n2 3\n5 3 8\n6 0 1",
           "\u200b2 3\n5 3\u200b 8\n6 0 1\ufeff",
           "\uff12\u3000\uff13\n5\uff0c3\uff0c8\n6\u30010\u30011",
           "| x | y | z |\n|:-:|:-:|:-:|\n| 5 | 3 | 8 |\n| 6 | 0 | 1 |\n",
           "+---+---+---+\n| 5 | 3 | 8 |\n+---+---+---+\n| 6 | 0 | 1 |\n+---+---+---+\n",
       })
    EXPECT_THAT(read_counts(text, kUnstated), Is(kCounts)) << text;
}

TEST(Forms, ListsNeedNoFormat) {
  for (const char* text : {
           "[[5,3,8],[6,0,1]]",
           "grid = [[5, 3, 8],\n        [6, 0, 1],]",
           "Input: grid = [[5,3,8],[6,0,1]]",
           "[[5. 3. 8.]\n [6. 0. 1.]]",
           "array([[5, 3, 8],\n       [6, 0, 1]], dtype=int32)",
           "A = [5 3 8; 6 0 1];",
           "int a[2][3] = {{5, 3, 8}, {6, 0, 1}};",
           R"([["5","3","8"],["6","0","1"]])",
       })
    EXPECT_THAT(read_counts(text, kUnstated), IsSilently(kCounts)) << text;
  EXPECT_THAT(read_counts("5 3 8; 6 0 1"), IsSilently(kCounts));
  EXPECT_THAT(read_lights(R"(["011", "001", "100"])", kUnstated), IsSilently(kLights));
}

TEST(Forms, ABrokenListIsNeverHalfRead) {
  EXPECT_THAT(read_counts("[[5,3,8],\n[6,0]]"), FailsAt(2, "expected 3 cells in row 2"));
  EXPECT_THAT(read_counts("[[5,3,8],\n[6,0,1]"), FailsAt(2, "expected \"]\""));
  EXPECT_THAT(read_counts("[[5,3,8],[6,0,1]]\n7"), FailsAt(2, "expected the end of the file"));
  EXPECT_THAT(read_counts("[[5,3],[]]"), FailsAt(1, "an empty list"));
  EXPECT_THAT(read_counts("[[5, 3, ..., 8],\n [6, 0, ..., 1]]"), FailsAt(1, "found \"...\""));
  EXPECT_THAT(read_counts(std::string(100'000, '[')), FailsAt(1, "expected"));
}

TEST(Forms, WholeNumbersInAnyNotation) {
  EXPECT_THAT(read_counts("5.0,3.000000000000000000e+00,80e-1\n6.00,0.0,1."), IsSilently(kCounts));
  EXPECT_THAT(read_periods("2,1E+09\n1e18,1.25000000001E+11"), Is("2 1000000000/1000000000000000000 125000000001"));
  for (const std::string rounded : {"1.23457E+11", "1E+11", "9007199254740994.0"})
    EXPECT_THAT(read_counts("2 3\n4 " + rounded), FailsAt(2, "lost its last digits")) << rounded;
  EXPECT_THAT(read_counts("1 2\n4 027", kContest),
              FailsAt(2, "write 27 for one cell, or put spaces between the digits"));
  EXPECT_THAT(read_counts("2 3\n4 1.000"), FailsAt(2, "may mark thousands"));
  EXPECT_THAT(read_counts("2 3\n4 1.5E+00"), FailsAt(2, "write whole numbers"));
  EXPECT_THAT(read_counts("2 3\n4 1E+19"), FailsAt(2, "found \"1E+19\""));
}

TEST(Forms, LabelsAreDroppedWithANote) {
  for (const char* text : {
           ",A,B,C\n1,5,3,8\n2,6,0,1",
           ",0,1,2\n0,5,3,8\n1,6,0,1",
           "\tA\tB\tC\n1\t5\t3\t8\n2\t6\t0\t1",
           "  a b c\n2 5 3 8\n1 6 0 1",
           "   0  1  2\n0  5  3  8\n1  6  0  1",
           "\"V1\" \"V2\" \"V3\"\n\"1\" 5 3 8\n\"2\" 6 0 1",
           "name,x,y,z\ntop,5,3,8\nbottom,6,0,1",
       })
    EXPECT_THAT(read_counts(text), IsWithNote(kCounts, "the first column as labels")) << text;
  EXPECT_THAT(read_counts("a,5,3\nb,6,0\nc,8,1"), FailsAt(1, "a title or a row"));
  EXPECT_THAT(read_counts("x y\nLevel 1 two\n5 3 8\n6 0 1"), Is(kCounts));
  EXPECT_THAT(read_counts("a,b\n5 3 8\n6 0 1"), Is(kCounts));
  EXPECT_THAT(read_counts("Two words\n5 3 8\n6 0 1"), Is(kCounts));
}

TEST(Forms, LightsInAnySpelling) {
  for (const char* text : {
           "FALSE,TRUE,TRUE\nFALSE,FALSE,TRUE\nTRUE,FALSE,FALSE",
           "[[false,true,true],[false,false,true],[true,false,false]]",
           ".##\n..#\n#..",
           ". X X\n. . X\nX . .",
           "3 1\n011\n001\n100",
           "3 1\n.**\n..*\n*..",
           "011\n001\n100",
           "0 1 1\n0 0 1\n1 0 0",
           "011/001/100",
       })
    EXPECT_THAT(read_lights(text, kUnstated), IsSilently(kLights)) << text;
}

TEST(Forms, SymbolsStatesAndHoles) {
  EXPECT_THAT(read_lights("O##\nOO#\n#OO"), FailsAt(1, "\"O\" and \"#\": name the states, off first, with --symbols"));
  EXPECT_THAT(read_lights("O##\nOO#\n#OO", kGrid, {.symbols = "O#"}), IsSilently(kLights));
  EXPECT_THAT(read_lights("\u25cb\u25cf\n\u25cf\u25cf", kGrid, {.symbols = "\u25cb\u25cf"}), IsSilently("0 1/1 1"));
  EXPECT_THAT(read_lights("rgb\nb_r", kGrid, {.symbols = "rgb"}), IsSilently("0 1 2/2 _ 0"));
  EXPECT_THAT(read_lights("#10\n011", kGrid, {.hole = "#"}), IsSilently("_ 1 0/0 1 1"));
  EXPECT_THAT(read_lights("0 11\n_ 254", kGrid, {.states = 255}), IsSilently("0 11/_ 254"));
  EXPECT_THAT(read_lights("012\n210"), FailsAt(1, "use --states K"));
  EXPECT_THAT(read_lights("010\n01x"), FailsAt(2, "--hole"));
  EXPECT_THROW(read_lights("0", kGrid, {.symbols = "aa"}), ArgumentError);
  EXPECT_THROW(read_lights("0", kGrid, {.hole = "1"}), ArgumentError);
  EXPECT_THROW(read_lights("0", kGrid, {.states = 3, .symbols = "ab"}), ArgumentError);
}

TEST(Forms, ManyBoards) {
  for (const char* text : {
           "01\n11\n\n10\n00\n",
           "2\n01\n11\n\n10\n00\n",
           "Level 1\n01\n11\n\nLevel 2\n10\n00\n",
           "01/11\n10/00",
           "[[0,1],[1,1]]\n[[1,0],[0,0]]",
           "[[[0,1],[1,1]],[[1,0],[0,0]]]",
           "2 1\n0 1\n1 1\n2 1\n1 0\n0 0",
       })
    EXPECT_THAT(read_lights(text, kMany), Is("0 1/1 1 & 1 0/0 0")) << text;
  EXPECT_THAT(read_lights("3\n01\n11\n\n10\n00\n", kMany), FailsAt(1, "expected 3 boards"));
}

TEST(Forms, ALineThatCouldBeDataIsNeverSkipped) {
  for (const char* text : {"Board: 0 1 1\n0 0 1\n1 0 0", "Board 011\n001\n100", "O 1 1\n0 0 1\n1 0 0", "O11\n001\n100",
                           "#11#\n0010\n1001", "x011\n001\n100"})
    EXPECT_THAT(read_lights(text), FailsAt(1, "")) << text;
  EXPECT_THAT(read_counts("Input: 2 3\n5 3 8\n6 0 1", kUnstated), FailsAt(1, "a title or a header"));
  EXPECT_THAT(read_lights("1\n0 1 1\n0 0 1\n1 0 0"), FailsAt(1, "looks like a count"));
  EXPECT_THAT(read_lights("Sample Input 1\n0 1 1\n0 0 1\n1 0 0"), IsWithNote(kLights, "skipped 1 title line"));
  EXPECT_THAT(read_lights("\u6837\u4f8b 1\n0 1\n1 1"), Is("0 1/1 1"));
  EXPECT_THAT(read_lights("Saved at 12:01\n0 1\n1 1"), Is("0 1/1 1"));
  EXPECT_THAT(read_lights("# Board: 0 1 1\n0 1 1\n0 0 1\n1 0 0"), Is(kLights));
}

TEST(Forms, EmptyRowsAndColumnsAreNoPartOfTheBoard) {
  EXPECT_THAT(read_counts("5,3,\n6,0,"), IsWithNote("5 3/6 0", "empty last column"));
  EXPECT_THAT(read_lights("0,1\n,\n1,1"), IsWithNote("0 1/1 1", "board:2: skipped an empty row"));
}

TEST(Forms, NullIsAHoleInAList) {
  for (const char* text : {"[[null,1],[0,null]]", "a = [[None, 1],\n [0, None]]", "[None 1; 0 None]"})
    EXPECT_THAT(read_lights(text, kUnstated), IsSilently("_ 1/0 _")) << text;
  EXPECT_THAT(read_lights("[null, null, 1]", kUnstated), IsSilently("_ _ 1"));
  EXPECT_THAT(read_lights(R"([[".", null], ["#", "."]])", kUnstated), IsSilently("0 _/1 0"));
  EXPECT_THAT(read_lights("0,1\nNone,1"), FailsAt(2, "found \"None\""));
  EXPECT_THAT(read_counts("[[1,2],\n[null,3]]"), FailsAt(2, "found \"null\""));
}

TEST(Forms, ACountAboveTheBoardsOrANameAboveEach) {
  EXPECT_THAT(read_lights("2\n#.\n..\n\n.#\n##", kMany), IsSilently("1 0/0 0 & 0 1/1 1"));
  EXPECT_THAT(read_lights("2\n3 1\n010\n111\n010\n1 1\n1", kMany), IsSilently("0 1 0/1 1 1/0 1 0 & 1"));
  EXPECT_THAT(read_lights("2\n1 2\n0 1\n2 1\n1\n0", kMany), IsSilently("0 1 & 1/0"));
  for (const char* text : {"first\nOO#\nO##\nOther\n###\n#OO\nend\n", "2\nall_on\nOO#\nO##\n\nCase #2\n###\n#OO"})
    EXPECT_THAT(read_lights(text, kMany, {.symbols = "#O"}), Is("1 1 0/1 0 0 & 0 0 0/0 1 1")) << text;
  for (const char* text : {"first\n011\nO11\n100", "first\n011\nO11\n\nsecond\n1000\n0000", "first\n011\nO11"})
    EXPECT_THAT(read_lights(text, kMany), FailsAt(3, "")) << text;
  EXPECT_THAT(read_lights("| 1 |\n|---|\n| 0 |", kMany), Is("1/0"));
  EXPECT_THAT(read_lights("Level 99\n011\nLevel 100\n001", kMany), Is("0 1 1 & 0 0 1"));
  EXPECT_THAT(read_lights("011\nabc\n100", kMany), FailsAt(2, "expected a light"));
  EXPECT_THAT(read_lights("01\n11\n\nXOX\nOXO\n\n10\n00", kMany), FailsAt(4, "--symbols"));
}

TEST(Forms, ATitleLineThatWasNotObeyedIsNeverSkipped) {
  const std::string title = "# gridsmith solve flip a.csv --torus\n";
  EXPECT_THAT(read_lights("01\n11\n\n" + title + "10\n00", kMany), FailsAt(4, "cannot be obeyed"));
  EXPECT_THAT(read_lights(title + "0,1\n1,0", {.is_target = true}), IsSilently("0 1/1 0"));
}

TEST(Forms, ARowOfAnotherWidthIsBlamedAtItsOwnLine) {
  EXPECT_THAT(read_lights("3 1\n0 1\n1 1 1\n0 1 0", kUnstated), FailsAt(2, "expected 3 cells in row 1"));
  EXPECT_THAT(read_lights("3 1\n0 1 0\n1 1 1 1\n0 1 0", kUnstated), FailsAt(3, "expected 3 cells in row 2"));
  EXPECT_THAT(read_lights("3 1\n0 1\n1 1 1\n0 1 0 1", kUnstated), FailsAt(2, "row 1"));
  EXPECT_THAT(read_lights("2 1\n0\n1 1\n2 1\n0 1\n1 1", kMany), FailsAt(2, "row 1"));
  EXPECT_THAT(read_lights("3 4\n1 1 0 0\n1 0 0\n0 0 1 1", kUnstated), FailsAt(3, "expected 4 cells in row 2"));
  EXPECT_THAT(read_periods("3 2\n1 1\n1 3 2 2\n2 3\n3 1 1", kUnstated), FailsAt(3, "row 1"));
  for (const char* text : {"0 1\n1 1 1\n0 1 0", "0110\n111\n010", "[[0,1],\n[1,1,1],\n[0,1,0]]"})
    EXPECT_THAT(read_lights(text, kUnstated), FailsAt(1, "expected 3 cells in row 1, as in rows 2 and 3")) << text;
  // Where the lines are not rows, they may break anywhere.
  for (const char* text : {"2 3\n5 3\n8\n6 0 1", "2 3\n5 3 8 6 0 1", "2\n3 5\n3 8 6 0 1"})
    EXPECT_THAT(read_counts(text, kUnstated), IsSilently(kCounts)) << text;
  EXPECT_THAT(read_counts("2 3\n5 3\n8 6 0 1", kContest), IsSilently(kCounts));
}

TEST(Forms, AnErrorNamesTheOptionThatWouldReadIt) {
  EXPECT_THAT(read_counts("5 3 8\n6 0 1", kUnstated).error, HasSubstr("use --format grid"));
  EXPECT_THAT(read_periods("5 3 8\n6 2 1\n1 1 1", kUnstated).error, HasSubstr("use --format grid"));
  EXPECT_THAT(read_counts("2 3\n5 3 8\n6 0 1").error, HasSubstr("use --format contest"));
  EXPECT_THAT(read_counts("2 3\n538\n601", kUnstated).error, HasSubstr("put spaces between them"));
  EXPECT_THAT(read_lights("01\n11\n\n101\n000").error, HasSubstr("use --many"));
}

TEST(Forms, OnlyUtf8IsRead) {
  EXPECT_THAT(read_counts({"\xFF\xFE\x31\0", 4}), FailsAt(1, "UTF-16"));
  EXPECT_THAT(read_counts({"\0\x31\0\x20\0\x32", 6}), FailsAt(1, "UTF-16"));
  EXPECT_THAT(read_counts("1 2\n3 \xD1\xF9"), FailsAt(2, "expected UTF-8 text"));
  EXPECT_THAT(read_counts("1 2\n3 \u56db"), FailsAt(2, "found \"\u56db\""));
  // This one would turn the rest of the row round on the screen.
  EXPECT_THAT(read_counts("1 2\n\xE2\x80\xAE"
                          "3 4"),
              FailsAt(2, "<U+202E right-to-left override>"));
}

TEST(Forms, ARowMayBeLongerThanTheWindow) {
  std::string row;
  for (int cell = 0; cell < 30'000; ++cell) row += "1.0, 0.0, ";
  const std::string board = read_lights(row + "1\n" + row + "0").board;
  EXPECT_EQ(board.size(), 2 * 2 * 60'001 - 1);
  EXPECT_TRUE(read_lights("[[" + row + "1], [" + row + "0]]", kUnstated).board == board);
  EXPECT_THAT(read_lights("O, " + row + "\n1, " + row), FailsAt(1, "found \"O\""));
}

TEST(Forms, APlainBitmapMayBeFollowedByText) {
  const auto read = [](const std::string& bytes) {
    const io::InputFile file{"board", bytes};
    io::Source source(file);
    std::string notes;
    const BitGrid bits = io::read_pbm_board(source, 9, {[&](const io::Message& note) { notes += note.text(); }});
    EXPECT_TRUE((bits.size() == Size{1, 2} && !bits[{0, 0}] && bits[{0, 1}]));
    return notes;
  };
  EXPECT_THAT(read("P1 2 1 01\n"), Not(HasSubstr("skipped")));
  EXPECT_THAT(read("P1 2 1 01\nmade by \xFF"), HasSubstr("skipped what follows"));
  for (const char* more : {"P1 2 1 011", "P1 2 1 01\n10", "P1 2 1 01\nP1 2 1 10"})
    EXPECT_THROW(read(more), io::InputError);
}

TEST(Reads, ReportProgressAndCanBeCancelled) {
  struct Cancelled {};
  std::string rows;
  for (int cell = 0; cell < 1500 * 1500; ++cell) rows += cell % 1500 == 1499 ? "1\n" : "0 ";
  std::vector<double> fractions;
  const io::Listener listener{{}, [&](std::string_view /*stage*/, double fraction) {
                                fractions.push_back(fraction);
                                if (fraction > 0.5) throw Cancelled{};
                              }};
  const io::InputFile text{"board", "1500 1\n" + rows};
  io::Source text_source(text);
  io::LightsReader reader(text_source, kContest, {}, 1500, listener);
  EXPECT_THROW(static_cast<void>(reader.next()), Cancelled);
  EXPECT_GE(fractions.size(), 2);
  EXPECT_TRUE(std::ranges::is_sorted(fractions));

  const io::InputFile bitmap{"board", "P1 1500 1500\n" + rows};
  io::Source bitmap_source(bitmap);
  EXPECT_THROW(static_cast<void>(io::read_pbm_board(bitmap_source, 1500, listener)), Cancelled);
}

}  // namespace
}  // namespace gridsmith::testing
