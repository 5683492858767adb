#include "flip/solver/methods/chase/transfer_matrix.hpp"

#include "core/random.hpp"
#include "oracles.hpp"
#include "support/isa.hpp"

namespace gridsmith::flip {
namespace {

/// Chases one light by the rules alone, on a board with D more rows above it, and returns the presses. Row r of those
/// puts out the lights of row r, and lies D rows below it.
BitGrid chase_by_definition(Size size, std::size_t distance, Cell light) {
  BitGrid lights({size.rows + distance, size.columns});
  BitGrid presses(lights.size());
  lights.set(light);
  for (std::size_t row = 0; row < lights.rows(); ++row)
    for (std::size_t column = 0; column < size.columns; ++column) {
      if (!lights[{row, column}]) continue;
      presses.set({row, column});
      for (std::size_t below = row; below < std::min(lights.rows(), row + 2 * distance + 1); ++below) {
        const std::size_t reach = std::min(below - row, row + 2 * distance - below);
        for (std::size_t at = column - std::min(column, reach); at < std::min(size.columns, column + reach + 1); ++at)
          lights.flip({below, at});
      }
    }
  return presses;
}

class TransferMatrixByIsa : public testing::IsaTest {};
GRIDSMITH_ON_EVERY_ISA(TransferMatrixByIsa);

TEST_P(TransferMatrixByIsa, EachColumnIsTheChaseOfOneLight) {
  Random random(1 + static_cast<std::uint64_t>(GetParam()));
  for (const std::size_t columns : {1, 2, 3, 63, 64, 65, 127, 128, 129, 255, 256, 257, 511, 512, 513})
    for (const std::size_t distance : {1, 2, 5, 63, 64}) {
      if (distance > 5 && columns > 3) continue;
      const Size size = {distance + random.between(1, columns < 100 ? 300 : 60), columns};
      const gf2::BitMatrix matrix = transfer_matrix(size, distance, context());
      for (int sample = 0; sample < 4; ++sample) {
        const Cell light = random.cell({distance, columns});
        const BitGrid presses = chase_by_definition(size, distance, light);
        for (std::size_t press = 0; press < matrix.rows(); ++press)
          ASSERT_EQ(matrix.get(press, light.row * columns + light.column),
                    (presses[{size.rows + press / columns, press % columns}]))
              << describe(size, {distance});
      }
    }
}

}  // namespace
}  // namespace gridsmith::flip
