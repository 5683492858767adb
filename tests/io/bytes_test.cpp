#include <gmock/gmock.h>

#include <numeric>

#include "core/random.hpp"
#include "io/errors.hpp"
#include "io/pbm.hpp"
#include "io/text.hpp"
#include "io/word_spool.hpp"

namespace gridsmith::io {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;
using namespace std::string_literals;

BitGrid parse_pbm(const std::string& text) {
  const InputFile file{"image", text};
  Source source(file);
  return read_pbm(source, 1000);
}

TEST(Pbm, ReadsBothKindsWithBlackAsOne) {
  const std::vector<Cell> black = {{0, 0}, {1, 1}, {1, 2}};
  for (const std::string& text : {"P1\n3 2\n1 0 0\n0 1 1\n"s, "P1 # note\r\n3\r\n2#x\r\n100011"s, "P4\n3 2\n\x9f\x60"s,
                                  "P4 3 2#note\n\x80\x60\n"s})
    EXPECT_EQ(parse_pbm(text).cells(), black) << text;
}

TEST(Pbm, ReadsBackWhatItWrites) {
  Random random(1);
  for (const std::size_t columns : {1, 7, 8, 9, 63, 64, 65, 1000}) {
    const BitGrid grid = random.bits({300, columns});
    EXPECT_EQ(parse_pbm(written_by([&](Output& output) { write_pbm(output, grid); })), grid);
  }
}

TEST(Pbm, NamesEachFault) {
  const std::pair<std::string, std::string> cases[] = {
      {"P2\n1 1\n0", "image:1:1: expected a PBM bitmap"},
      {"P1\n1001 1", "image:2:1: expected the width (1 to 1000), found \"1001\""},
      {"P1\n2 1\n0 2", "image:3:3: expected a pixel (0 or 1) for row 1, column 2, found \"2\""},
      {"P1\n1 1\n01", "expected the end of the file after the bitmap"},
      {"P4\n9 2\nabc", "expected 2 bytes for row 2 of 2, found the end of the file"},
      {"P4\r\n8 1\r\n\n", "found CRLF"},
  };
  for (const auto& fault : cases)
    EXPECT_THAT([&] { (void)parse_pbm(fault.first); }, ThrowsMessage<InputError>(HasSubstr(fault.second)));
}

TEST(Text, EscapesWhatATerminalWouldObey) {
  EXPECT_EQ(printable("caf\u00e9\x1b\n\xff\u009b"), "caf\u00e9\\x1b\\x0a\\xff\\xc2\\x9b");
  EXPECT_EQ(printable("a" + std::string{'\xe2', '\x80', '\xae'}), "a\\xe2\\x80\\xae");
  EXPECT_EQ(quote(std::string(31, 'a') + "\u00e9b"), "\"" + std::string(31, 'a') + "\u00e9...\"");
}

TEST(WordSpool, ReplaysTheSameWordsAfterSpilling) {
  std::vector<Word> words(20'000);
  std::iota(words.begin(), words.end(), 0);
  WordSpool spool(1000);
  for (std::size_t start = 0; start < words.size(); start += 400) spool.append(std::span(words).subspan(start, 400));
  for (int pass = 0; pass < 2; ++pass) {
    std::vector<Word> replayed;
    spool.replay([&](std::span<const Word> piece) { replayed.insert(replayed.end(), piece.begin(), piece.end()); });
    EXPECT_EQ(replayed, words);
  }
}

}  // namespace
}  // namespace gridsmith::io
