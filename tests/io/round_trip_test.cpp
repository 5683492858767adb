#include <gmock/gmock.h>

#include "reading.hpp"
#include "written_board.hpp"

namespace gridsmith::testing {
namespace {

#ifdef GRIDSMITH_SANITIZED
constexpr int kBoardsWritten = 1'500;
#else
constexpr int kBoardsWritten = 10'000;
#endif

Reading read_back(Cells cells, const WrittenBoard& board) {
  if (cells == Cells::lights) return read_lights(board.text, {board.format});
  return cells == Cells::counts ? read_counts(board.text, {board.format}) : read_periods(board.text, {board.format});
}

/// By chance, a first row may be 0,1,2, or a first column may count the rows.
bool has_two_readings(const Reading& reading) { return reading.error.find("in two ways") != std::string::npos; }

/// Now and then the board is longer than the window that decides its form.
Size draw_size(Random& random, std::size_t least_side) {
  const std::size_t most_side = random.chance(1, 200) ? 120 : 7;
  return {random.between(least_side, most_side), random.between(least_side, most_side)};
}

class RoundTrip : public ::testing::TestWithParam<Cells> {};
INSTANTIATE_TEST_SUITE_P(Cells, RoundTrip, ::testing::Values(Cells::counts, Cells::periods, Cells::lights));

TEST_P(RoundTrip, ReadsBackEveryMixtureOfForms) {
  Random random(1);
  int doubted = 0;
  for (int round = 0; round < kBoardsWritten; ++round) {
    const WrittenBoard board = write_board(random, GetParam(), draw_size(random, 2));
    const Reading reading = read_back(GetParam(), board);
    if (has_two_readings(reading) && ++doubted < kBoardsWritten / 200) continue;
    ASSERT_EQ(reading.board, describe_board(board.values)) << board.text << "\n" << reading;
  }
}

// One row or one column has too little shape to tell every form from every other.
TEST_P(RoundTrip, NeverMisreadsASingleRowOrColumn) {
  Random random(2);
  for (int round = 0; round < kBoardsWritten / 4; ++round) {
    const std::size_t length = random.between(1, 6);
    const WrittenBoard board = write_board(random, GetParam(), round % 2 == 0 ? Size{1, length} : Size{length, 1});
    const Reading reading = read_back(GetParam(), board);
    ASSERT_TRUE(!reading.error.empty() || reading.board == describe_board(board.values)) << board.text << "\n"
                                                                                         << reading;
  }
}

TEST_P(RoundTrip, RefusesOneSpoiledCellAtItsLine) {
  const std::string spoilers[] = {"l", "?", "-1", "0.5", "1.000", "NaN", "#N/A", "1O", "\u00e9", "\xFF"};
  Random random(3);
  int doubted = 0;
  for (int round = 0; round < kBoardsWritten; ++round) {
    const std::string& spoiler = spoilers[random.index(std::size(spoilers))];
    const WrittenBoard board = write_board(random, GetParam(), draw_size(random, 3), spoiler);
    const Reading reading = read_back(GetParam(), board);
    if (has_two_readings(reading) && ++doubted < kBoardsWritten / 200) continue;
    ASSERT_THAT(reading.error, ::testing::StartsWith("board:" + std::to_string(board.spoiled_line) + ":"))
        << board.text << "\n"
        << reading;
  }
}

}  // namespace
}  // namespace gridsmith::testing
