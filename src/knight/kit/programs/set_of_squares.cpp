#include <cstdio>
#include <set>
#include <vector>

int main() {
  int side, seconds, start_row, start_column;
  if (std::scanf("%d %d %d %d", &side, &seconds, &start_row, &start_column) != 4) return 1;
  std::vector<int> periods(side * side);
  for (int& period : periods)
    if (std::scanf("%d", &period) != 1) return 1;

  const int leaps[8][2] = {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};
  std::set<int> reached = {(start_row - 1) * side + start_column - 1};
  for (int second = 1; second <= seconds; ++second) {
    std::set<int> next;
    for (const int square : reached)
      for (const int* leap : leaps) {
        const int row = square / side + leap[0];
        const int column = square % side + leap[1];
        const bool on_board = row >= 0 && row < side && column >= 0 && column < side;
        if (on_board && second % periods[row * side + column] == 0) next.insert(row * side + column);
      }
    reached.swap(next);
  }

  std::printf("%d\n", static_cast<int>(reached.size()));
  for (const int square : reached) std::printf("%d %d\n", square / side + 1, square % side + 1);
}
