// Boards that are read by comparing bytes are the boards that the parser reads one by one.
#include <gmock/gmock.h>

#include "core/random.hpp"
#include "io/errors.hpp"
#include "io/lights_reader.hpp"

namespace gridsmith::io {
namespace {

struct Boards {
  std::vector<std::uint8_t> cells;
  std::string error;
  std::size_t parsed = 0;
};

Boards read_all(const std::string& text, unsigned states, bool by_template) {
  const InputFile file{"board", text};
  Source source(file);
  Boards boards;
  try {
    LightsReader reader(source, {.many = true, .rule_is_not_contest = states > 2}, {states}, 100, {});
    while (const std::optional<Lights> lights = reader.next()) {
      ++boards.parsed;
      for (const std::uint8_t cell : lights->cells.values()) boards.cells.push_back(cell);
      if (by_template) reader.append_repeats(boards.cells);
    }
  } catch (const InputError& error) {
    boards.error = error.what();
  }
  return boards;
}

/// Each "x" is a cell.
struct Spelling {
  std::string start;
  std::string board;
  std::string between;
  std::string end = {};
};

const Spelling kSpellings[] = {
    {"", "x x x\nx x x\n", "\n"},
    {"", "xxxxx\r\nxxxxx\r\n", "\r\n"},
    {"", "3 1\nx x x\nx x x\nx x x\n", ""},
    {"", "2 10\nx x\nx x\n", "\n"},
    {"", "xxxxx/xxxxx\n", ""},
    {"", "[[x,x],[x,x]]\n", ""},
    {"[", "[[x, x], [x, x]]", ", ", "]"},
    {"[\n", " [[x,x],\n  [x,x]]", ",\n", "\n]"},
};

std::string write_boards(const Spelling& spelling, std::size_t count, unsigned states, Random& random) {
  std::string text = spelling.start;
  for (std::size_t board = 0; board < count; ++board) text += (board == 0 ? "" : spelling.between) + spelling.board;
  for (char& byte : text)
    if (byte == 'x') byte = static_cast<char>('0' + random.below(states));
  return text + spelling.end;
}

TEST(BoardTemplate, ReadsNearlyAllOfALongFile) {
  Random random(1);
  for (const Spelling& spelling : kSpellings)
    for (const unsigned states : {2U, 3U}) {
      const std::string text = write_boards(spelling, 3000, states, random);
      const Boards quick = read_all(text, states, true);
      EXPECT_EQ(quick.error, "") << spelling.board;
      EXPECT_EQ(quick.cells, read_all(text, states, false).cells) << spelling.board;
      EXPECT_LT(quick.parsed, 10U) << spelling.board;
    }
}

TEST(BoardTemplate, GivesTheSameBoardsAndErrorsForASpoiltFile) {
  Random random(2);
  for (int round = 0; round < 1500; ++round) {
    std::string text = write_boards(kSpellings[random.index(std::size(kSpellings))], 12, 2, random);
    const std::string insertions[] = {"", "1", "2", "_", " ", "\n", "\n\n", "1 0 1\n", "]", "name\n"};
    text.replace(random.index(text.size()), random.index(2), insertions[random.index(std::size(insertions))]);
    const Boards quick = read_all(text, 2, true);
    const Boards plain = read_all(text, 2, false);
    ASSERT_EQ(quick.error, plain.error) << text;
    ASSERT_EQ(quick.cells, plain.cells) << text;
  }
}

}  // namespace
}  // namespace gridsmith::io
