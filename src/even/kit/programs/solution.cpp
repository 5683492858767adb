// Walk a snake through all the cells, and pass a coin on from each one that is odd.
// Only the last cell can stay odd, and it does so exactly when the total is odd.
#include <cstdio>
#include <vector>

namespace {

int height, width;

// The index, row by row, of the snake's cell at this step.
int along_snake(int step) {
  const int row = step / width;
  return row % 2 == 0 ? step : row * width + width - 1 - step % width;
}

}  // namespace

int main() {
  if (std::scanf("%d %d", &height, &width) != 2) return 1;
  const int cells = height * width;
  std::vector<int> coins(cells);
  for (int& count : coins)
    if (std::scanf("%d", &count) != 1) return 1;

  std::vector<int> moves;
  for (int step = 0; step + 1 < cells; ++step) {
    if (coins[along_snake(step)] % 2 == 0) continue;
    --coins[along_snake(step)];
    ++coins[along_snake(step + 1)];
    moves.push_back(step);
  }

  std::printf("%d\n", static_cast<int>(moves.size()));
  const int origin = 1;
  for (const int step : moves) {
    const int from = along_snake(step);
    const int to = along_snake(step + 1);
    std::printf("%d %d %d %d\n", from / width + origin, from % width + origin, to / width + origin,
                to % width + origin);
  }
}
