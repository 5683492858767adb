// Presses commute and cancel in pairs, so this is linear algebra over GF(2).
// Build a basis of what presses can do, and express the lights in it.
#include <bitset>
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace {

typedef std::bitset<512> Cells;

struct Effect {
  Cells presses;
  Cells flipped;
  // The first cell that it flips. No later member of the basis flips that cell.
  int pivot = 0;
};

void reduce(Effect& effect, const std::vector<Effect>& basis) {
  for (const Effect& member : basis) {
    if (!effect.flipped[member.pivot]) continue;
    effect.presses ^= member.presses;
    effect.flipped ^= member.flipped;
  }
}

}  // namespace

int main() {
  int side, distance;
  if (std::scanf("%d %d", &side, &distance) != 2) return 1;
  const int cells = side * side;
  Effect goal;
  for (int cell = 0, light; cell < cells && std::scanf("%d", &light) == 1; ++cell) goal.flipped[cell] = light != 0;

  std::vector<Effect> basis;
  for (int press = 0; press < cells; ++press) {
    Effect effect;
    effect.presses[press] = true;
    for (int cell = 0; cell < cells; ++cell) {
      const int rows_away = std::abs(cell / side - press / side);
      const int columns_away = std::abs(cell % side - press % side);
      effect.flipped[cell] = rows_away + columns_away <= distance;
    }
    reduce(effect, basis);
    if (effect.flipped.none()) continue;
    while (!effect.flipped[effect.pivot]) ++effect.pivot;
    basis.push_back(effect);
  }

  reduce(goal, basis);
  if (goal.flipped.any()) {
    std::puts("Impossible");
    return 0;
  }
  std::printf("Possible\n%d\n", static_cast<int>(goal.presses.count()));
  for (int press = 0; press < cells; ++press)
    if (goal.presses[press]) std::printf("%d %d\n", press / side, press % side);
}
