#include "io/board_reader.hpp"

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "core/random.hpp"
#include "io/errors.hpp"
#include "io/lights_reader.hpp"
#include "support/isa.hpp"

namespace gridsmith::io {
namespace {

using ::testing::HasSubstr;

constexpr NumberRule kCount{"a count", 0, 1'000'000'000'000'000'000};

/// What `read` makes of the text, or the error's message.
template <typename Read>
std::string outcome(const std::string& text, Format format, Isa isa, Read read) {
  const InputFile file{"board", text};
  Source source(file);
  try {
    BoardReader reader(source, {.format = format, .all_are_cells = true}, {70'000, 1'000'000, 2}, {}, isa);
    if (reader.has_header()) {
      const std::uint64_t rows = reader.read_header({"the height", 1});
      reader.expect({rows, reader.read_header({"the width", 1})});
    }
    return read(reader);
  } catch (const InputError& error) {
    return error.what();
  }
}

struct NumberReading {
  BoardReader::Pace pace = BoardReader::Pace::by_fields;
  NumberRule rule = kCount;
  Isa isa = Isa::portable;
};

std::string numbers_in(const std::string& text, Format format, std::uint64_t modulus = 1'000'000,
                       const NumberReading& how = {}) {
  return outcome(text, format, how.isa, [&](BoardReader& reader) {
    std::string cells;
    const auto take = [&](std::uint64_t value) { cells += " " + std::to_string(value % modulus); };
    const Size size = reader.read_numbers(how.rule, take, how.pace);
    return std::to_string(size.rows) + "x" + std::to_string(size.columns) + cells;
  });
}

std::string describe_bits(const BitGrid& grid) {
  std::string cells = std::to_string(grid.rows()) + "x" + std::to_string(grid.columns());
  for (std::size_t cell = 0; cell < grid.size().area(); ++cell)
    cells += grid[{cell / grid.columns(), cell % grid.columns()}] ? " 1" : " 0";
  return cells;
}

std::string parities_in(const std::string& text, Format format, Isa isa) {
  return outcome(text, format, isa, [](BoardReader& reader) { return describe_bits(reader.read_parity_grid(kCount)); });
}

std::string lights_in(const std::string& text, Format format, Isa isa = best_isa()) {
  const InputFile file{"board", text};
  Source source(file);
  try {
    LightsReader reader(source, {.format = format, .all_are_cells = true}, {}, 70'000, {}, isa);
    return describe_bits(reader.next()->cells.bits());
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(BoardReader, ReadsFilesAsPeopleSaveThem) {
  for (const std::string rows : {
           "1 2 3\n4 5 60\n",
           "1 2 3\r\n4 5 60\r\n",
           "1 2 3\r4 5 60",
           "\n\n1 2 3\n\n \n4 5 60\n\n",
           "1,2,3\n,,\n4,5,60\n",
           "1;2;3;;\n4;5;60;\n",
           "1\t2\t3\t\n4\t5\t60\n",
           "  1,  2 , 3\n 4, 5,\t60",
           "1\u00a02\u202f3\n4 5 60",
           "\"1\",\"2\",\"3\",\"\"\n\" 4 \",5,\"60\"\n",
           "1, 2;3\n4\t5 60",
       })
    for (const std::string title :
         {"", "\xEF\xBB\xBF", "#,7,8\n", "a,b,c\n", "Level 1\r\n\n  \u68cb\u76d8\n", "\"A, b\",,\n"}) {
      EXPECT_EQ(numbers_in(title + rows, Format::grid), "2x3 1 2 3 4 5 60") << title << rows;
      EXPECT_EQ(numbers_in(title + "2 3\n" + rows, Format::contest), "2x3 1 2 3 4 5 60") << title << rows;
    }
}

TEST(BoardReader, SaysWhereAndWhyAGridIsBad) {
  const std::pair<std::string, std::string> cases[] = {
      {"", "board:1:1: expected a count (0 to 10^18) for row 1, column 1, found the end of the file"},
      {"1 2 3\n4 5\n", "board:2:4: expected 3 cells in row 2, as in row 1, found 2"},
      {"1 2 3\r\n4 5 6 7\r\n", "board:2:7: expected 3 cells in row 2, as in row 1, found more"},
      {"1,,3", "board:1:3: expected a number, found an empty cell"},
      {",1,3", "board:1:1: expected a number, found an empty cell"},
      {"1\t\t3", "board:1:3: expected a number, found an empty cell"},
      {"1,\"\",3", "board:1:3: expected a number, found an empty cell"},
      {"1\u00a0-2", "board:1:3: expected a count (0 to 10^18) for row 1, column 2, found \"-2\""},
      {"1 2.5", "found \"2.5\"; write whole numbers in plain digits"},
      {"Title\nNaN,3,1\n4,5,6", "board:2:1: expected a title or a row of numbers, found \"NaN,3,1\""},
      {"#N/A,3,1\n4,5,6", "board:1:1: expected a title or a row of numbers, found \"#N/A,3,1\""},
      {"#DIV/0!;3;1\n4;5;6", "board:1:1: expected a title or a row of numbers"},
      {"1 \"2", "found \"\"2\""},
      {"1000000000000000001", "found \"1000000000000000001\""},
      {"18446744073709551617", "found \"18446744073709551617\""},
      {"1 2\nTotal 3", "board:2:1: expected a count (0 to 10^18) for row 2, column 1, found \"Total\""},
      {"1 2\xE9", "board:1:4: expected UTF-8 text, found the byte \"\\xe9\""},
      {"Caf\xE9\n1", "board:1:4: expected UTF-8 text"},
      {"1 \x1b[2J", "found \"\\x1b[2J\""},
      {"1,500;2,250", "thousands or decimal mark"},
      {"1,5;2,5", "thousands or decimal mark"},
      {"7\t1 000", "thousands or decimal mark"},
      {"P1\n2 2\n0 1 1 0", "found a PBM bitmap"},
      {std::string(300'000, '7'), "found \"77777777777777777777777777777777...\""},
  };
  for (const auto& [text, message] : cases) EXPECT_THAT(numbers_in(text, Format::grid), HasSubstr(message));
}

TEST(BoardReader, CountsTheContestFormatAgainstItsHeader) {
  EXPECT_EQ(numbers_in("2 2 1\t\t2\n3\n4", Format::contest), "2x2 1 2 3 4");
  EXPECT_THAT(numbers_in("2 2\n1 2\n3", Format::contest),
              HasSubstr("3:2: expected 2 cells in row 2, as the header says, found 1"));
  EXPECT_THAT(numbers_in("2 2 1 2 3", Format::contest),
              HasSubstr("1:10: expected a count (0 to 10^18) for row 2, column 2"));
  EXPECT_THAT(numbers_in("1 1\n1\n2", Format::contest),
              HasSubstr("3:1: expected the end of the file after the 1x1 board"));
  EXPECT_THAT(numbers_in("70001 1", Format::contest), HasSubstr("limit of 70000 cells a side, found 70001x1"));
  EXPECT_THAT(numbers_in("1001 1000", Format::contest), HasSubstr("limit of 10^6 cells, found 1001x1000"));
}

TEST(BoardReader, ReadsPackedRowsOnlyWhereTheyAreClear) {
  EXPECT_EQ(lights_in("011\n1 0 0\n\"001\",\n", Format::grid), "3x3 0 1 1 1 0 0 0 0 1");
  EXPECT_THAT(lights_in(std::string(65536, '1'), Format::grid), ::testing::StartsWith("1x65536 1 1"));
  EXPECT_THAT(lights_in("0121", Format::grid), HasSubstr("1:3: expected a light (0 or 1) for row 1, column 3"));
  EXPECT_THAT(lights_in("1.5,0.0", Format::grid), HasSubstr("found \"1.5\"; write whole numbers"));
  EXPECT_THAT(lights_in("01 1", Format::grid), HasSubstr("1:4: expected the end of a row"));
  EXPECT_THAT(lights_in("1 01", Format::grid), HasSubstr("found \"01\""));
  EXPECT_THAT(lights_in("011\n01", Format::grid), HasSubstr("expected 3 cells in row 2"));
  EXPECT_THAT(lights_in("3 2\n01", Format::contest), HasSubstr("found \"01\""));
}

std::string random_board_text(Random& random, Format format, std::uint64_t most_digits, char highest_digit) {
  const std::vector<std::string> separators = {" ", " ", ",", ";", "\t", ", ", "   ", "\u00a0"};
  const std::vector<std::string> line_ends = {"\n", "\r\n", "\r", " \n", "\n\n", ",\r\n"};
  const Size size = random.chance(1, 8)
                        ? Size{random.between(1, 400), 1}
                        : Size{random.between(1, random.chance(1, 20) ? 400 : 8), random.between(1, 150)};
  const std::string& separator = separators[random.below(separators.size())];
  const std::string& line_end = line_ends[random.below(line_ends.size())];
  std::string text =
      format == Format::contest ? std::to_string(size.rows) + " " + std::to_string(size.columns) + "\n" : "";
  for (std::size_t cell = 1; cell <= size.area(); ++cell) {
    const std::uint64_t digits = random.between(1, most_digits);
    for (std::uint64_t digit = 0; digit < digits; ++digit)
      text += static_cast<char>(random.between(digit == 0 && digits > 1 ? '1' : '0', highest_digit));
    text += cell % size.columns == 0 ? line_end : separator;
  }
  return text;
}

class PlainRun : public testing::IsaTest {};
GRIDSMITH_ON_EVERY_ISA(PlainRun);

// The oracle takes a field at a time. Errors must match too, to the line and column.
TEST_P(PlainRun, AgreesWithTheTokenizerOnGoodAndSpoiledBoards) {
  const std::vector<std::string> spoilers = {",",
                                             ";",
                                             " ",
                                             "\t",
                                             "\n",
                                             "\r",
                                             "x",
                                             "\"",
                                             "/",
                                             ":",
                                             "\xB1",
                                             "7",
                                             " 123,",
                                             " 05 ",
                                             "1000000000000000000",
                                             std::string(70, '0')};
  Random random(1);
  for (int round = 0; round < 1500; ++round) {
    const Format format = round % 2 == 0 ? Format::contest : Format::grid;
    std::string text = random_board_text(random, format, std::array{1, 3, 18}[round % 3], '9');
    if (random.chance(2, 3)) text.insert(random.below(text.size()), spoilers[random.below(spoilers.size())]);
    ASSERT_EQ(parities_in(text, format, GetParam()), numbers_in(text, format, 2)) << text;
    const NumberRule rule{"a number", round % 4 < 2 ? 0U : 1U, kCount.highest};
    ASSERT_EQ(numbers_in(text, format, UINT64_MAX, {BoardReader::Pace::in_runs, rule, GetParam()}),
              numbers_in(text, format, UINT64_MAX, {.rule = rule}))
        << text;
  }
}

TEST_P(PlainRun, FindsAShortRowAndALongOneThatAddUp) {
  Random random(3);
  for (int round = 0; round < 300; ++round) {
    const Size size{random.between(3, 60), random.between(2, 70)};
    const std::size_t short_row = random.below(size.rows);
    const std::size_t long_row = (short_row + random.between(1, size.rows - 1)) % size.rows;
    const std::string line_end = std::array{"\n", "\r\n", " \n"}[round % 3];
    std::string text = std::to_string(size.rows) + " " + std::to_string(size.columns) + line_end;
    for (std::size_t row = 0; row < size.rows; ++row) {
      const std::size_t cells = size.columns + (row == long_row ? 1 : 0) - (row == short_row ? 1 : 0);
      for (std::size_t cell = 1; cell <= cells; ++cell) text += cell == cells ? "7" + line_end : "4 ";
    }
    const std::string line = std::to_string(2 + std::min(short_row, long_row));
    ASSERT_THAT(parities_in(text, Format::unstated, GetParam()), ::testing::StartsWith("board:" + line + ":")) << text;
  }
}

TEST_P(PlainRun, TakesOnlyZerosAndOnesAsLights) {
  Random random(2);
  for (int round = 0; round < 400; ++round) {
    std::string text = random_board_text(random, Format::grid, 1, '1');
    ASSERT_EQ(lights_in(text, Format::grid, GetParam()), numbers_in(text, Format::grid)) << text;
    const std::size_t digit = text.find_last_of("01", random.between(text.size() / 2, text.size()));
    text.replace(digit, 1, round % 2 == 0 ? "2" : "12");
    ASSERT_THAT(lights_in(text, Format::grid, GetParam()), HasSubstr("expected a light (0 or 1)")) << text;
  }
}

}  // namespace
}  // namespace gridsmith::io
