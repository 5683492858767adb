#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace {

int side, reach;
std::vector<int> lights, pressed;

void press(int cell) {
  for (int other = 0; other < side * side; ++other)
    if (std::abs(other / side - cell / side) + std::abs(other % side - cell % side) <= reach) lights[other] ^= 1;
}

bool search(int cell) {
  if (cell == side * side) return std::count(lights.begin(), lights.end(), 1) == 0;
  if (search(cell + 1)) return true;
  press(cell);
  pressed.push_back(cell);
  if (search(cell + 1)) return true;
  pressed.pop_back();
  press(cell);
  return false;
}

}  // namespace

int main() {
  if (std::scanf("%d %d", &side, &reach) != 2) return 1;
  for (int light; std::scanf("%d", &light) == 1;) lights.push_back(light);
  if (search(0)) {
    std::printf("Possible\n%d\n", static_cast<int>(pressed.size()));
    for (const int cell : pressed) std::printf("%d %d\n", cell / side, cell % side);
  } else {
    std::puts("Impossible");
  }
}
