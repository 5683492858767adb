// Each row of the board is a bit mask, so one second costs a few shifts a row.
// A sieve finds the open squares for a block of seconds at a time.
#include <cstdint>
#include <cstdio>
#include <cstring>

namespace {

typedef std::uint32_t Row;
const int kMostRows = 32;
const int kMargin = 2;  // Empty rows above and below the board, so that a move needs no bounds test.
const int kBlock = 1024;

// The squares of one row that share a period.
struct Group {
  int row;
  int period;
  Row squares;
};

int side, seconds;
Group groups[kMostRows * kMostRows];
int group_count;
Row open_squares[kBlock][kMostRows];

Row bit(int column) { return static_cast<Row>(1U << column); }

void add_square(int row, int column, int period) {
  if (period > seconds) return;
  int index = 0;
  while (index < group_count && (groups[index].row != row || groups[index].period != period)) ++index;
  if (index == group_count) groups[group_count++] = Group{row, period, 0};
  groups[index].squares |= bit(column);
}

// Afterwards open_squares[i] holds the squares that are open at second first + i.
void sieve(int first) {
  std::memset(open_squares, 0, sizeof open_squares);
  for (int index = 0; index < group_count; ++index) {
    const Group group = groups[index];
    for (int offset = (group.period - first % group.period) % group.period; offset < kBlock; offset += group.period)
      open_squares[offset][group.row] |= group.squares;
  }
}

void step(Row* board, const Row* open) {
  Row next[kMostRows];
  for (int row = 0; row < side; ++row) {
    const Row* here = board + row;
    const Row one_away = here[-1] | here[1];
    const Row two_away = here[-2] | here[2];
    const Row landings = one_away << 2 | one_away >> 2 | two_away << 1 | two_away >> 1;
    next[row] = landings & open[row];
  }
  std::memcpy(board, next, side * sizeof(Row));
}

void print(const Row* board) {
  int count = 0;
  for (int square = 0; square < side * side; ++square) count += (board[square / side] & bit(square % side)) != 0;
  std::printf("%d\n", count);
  for (int row = 0; row < side; ++row)
    for (int column = 0; column < side; ++column)
      if ((board[row] & bit(column)) != 0) std::printf("%d %d\n", row + 1, column + 1);
}

}  // namespace

int main() {
  int start_row, start_column;
  if (std::scanf("%d %d %d %d", &side, &seconds, &start_row, &start_column) != 4) return 1;
  for (int square = 0, period; square < side * side && std::scanf("%d", &period) == 1; ++square)
    add_square(square / side, square % side, period);

  Row reached[kMostRows + 2 * kMargin] = {};
  Row* board = reached + kMargin;
  board[start_row - 1] = bit(start_column - 1);
  for (int first = 1; first <= seconds; first += kBlock) {
    sieve(first);
    for (int offset = 0; offset < kBlock && first + offset <= seconds; ++offset) step(board, open_squares[offset]);
  }
  print(board);
}
