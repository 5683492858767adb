#include <gmock/gmock.h>

#include <cmath>

#include "core/memory.hpp"
#include "gridsmith/even.hpp"
#include "io/errors.hpp"
#include "io/source.hpp"
#include "io/word_spool.hpp"
#include "platform/machine.hpp"

namespace gridsmith {
namespace {

namespace fs = std::filesystem;

std::string all_of(const io::InputFile& file) {
  std::string bytes(100, '\0');
  bytes.resize(io::Source(file).read(bytes));
  return bytes;
}

TEST(PlainPlatform, KnowsNoLimitButTheAddressSpace) {
  EXPECT_TRUE(std::isinf(platform::memory_limit()));
  EXPECT_THROW(require_memory(1e20, "this job"), LimitError);
}

TEST(PlainPlatform, Solves) { EXPECT_EQ(even::solve_fewest({BitGrid({200, 200}, true)}).moves.size(), 20'000); }

TEST(PlainPlatform, ReadsMemoryInPiecesAndAsAStream) {
  const io::InputFile file{"text", "abcdef"};
  io::Source source(file);
  std::string piece(2, ' ');
  EXPECT_EQ(source.read(piece), 2);
  EXPECT_EQ(std::fgetc(source.stream()), 'c');
  EXPECT_EQ(source.read(piece), 2);
  EXPECT_EQ(piece, "de");
  const io::InputFile empty{"text", ""};
  EXPECT_EQ(std::fgetc(io::Source(empty).stream()), EOF);
}

TEST(PlainPlatform, ReadsAFileButNoFolder) {
  EXPECT_THAT(all_of({GRIDSMITH_SOURCE_DIR "/samples/flip-1.ans"}), ::testing::StartsWith("Possible"));
  EXPECT_THROW(all_of({fs::temp_directory_path()}), io::InputError);
}

TEST(PlainPlatform, SpoolsWords) {
  io::WordSpool spool(2);
  for (const Word word : {1, 2, 3, 4, 5}) spool.append({&word, 1});
  std::vector<Word> words;
  spool.replay([&](std::span<const Word> piece) { words.insert(words.end(), piece.begin(), piece.end()); });
  EXPECT_THAT(words, ::testing::ElementsAre(1, 2, 3, 4, 5));
}

}  // namespace
}  // namespace gridsmith
