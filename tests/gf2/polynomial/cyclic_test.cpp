#include <algorithm>

#include "core/random.hpp"
#include "gf2/elimination.hpp"
#include "gf2/polynomial/cyclic_blocks.hpp"
#include "gf2/polynomial/cyclic_system.hpp"
#include "support/isa.hpp"

namespace gridsmith::gf2 {
namespace {

/// Often a multiple of a power of t + 1, which divides every modulus, so that many pivots are not units.
BitGrid awkward_entry(Random& random, std::size_t period) {
  BitGrid entry = random.bits({1, period}, random.below(4) == 0 ? 0 : 1, 2);
  for (std::uint64_t factors = random.below(4); factors > 0; --factors)
    for (const Cell cell : entry.cells()) entry.flip({0, (cell.column + 1) % period});
  return entry;
}

/// Whether the values satisfy every row of `bits`, whose last column is the right-hand side.
bool satisfies(const BitMatrix& bits, const BitGrid& values, bool with_right_side) {
  BitVector flat(words_for(bits.columns()));
  for_each_cell(values, [&](Cell cell) { set_bit(flat, cell.row * values.columns() + cell.column); });
  if (with_right_side) set_bit(flat, bits.columns() - 1);
  for (std::size_t row = 0; row < bits.rows(); ++row)
    if (dot(bits.row(row), flat)) return false;
  return true;
}

void expect_matches_dense_elimination(std::size_t unknowns, std::size_t period, const Context& context,
                                      Random& random) {
  const std::size_t size = unknowns * period;
  CyclicSystem system(unknowns, period, context.isa());
  BitMatrix bits(size, size + 1);
  for (std::size_t row = 0; row < unknowns; ++row)
    for (std::size_t column = 0; column <= unknowns; ++column) {
      const BitGrid entry = awkward_entry(random, period);
      system.add(row, column, entry.row(0));
      for (const Cell term : entry.cells())
        for (std::size_t power = 0; power < (column < unknowns ? period : 1); ++power)
          bits.flip(row * period + (term.column + power) % period, column * period + power);
    }
  system.eliminate(context);
  BitMatrix reduced = bits;
  const Echelon echelon = echelonize(reduced, size, context);
  ASSERT_EQ(system.nullity(), echelon.nullity());
  const std::optional<BitGrid> solution = system.solution();
  ASSERT_EQ(solution.has_value(), back_substitute(reduced, echelon, size, context).has_value());
  ASSERT_TRUE(!solution || satisfies(bits, *solution, true));

  BitMatrix null_vectors(system.nullity(), size);
  for (std::size_t index = 0; index < system.nullity(); ++index) {
    BitVector choice(words_for(system.nullity()));
    set_bit(choice, index);
    const BitGrid values = system.null_vector(choice);
    ASSERT_TRUE(satisfies(bits, values, false));
    for_each_cell(values, [&](Cell cell) { null_vectors.flip(index, cell.row * period + cell.column); });
  }
  ASSERT_EQ(echelonize(null_vectors, size, context).rank(), system.nullity());
}

class CyclicByIsa : public testing::IsaTest {};
GRIDSMITH_ON_EVERY_ISA(CyclicByIsa);

TEST_P(CyclicByIsa, SystemsMatchDenseElimination) {
  Random random(1);
  for (const std::size_t period : {1, 2, 3, 4, 6, 8, 12, 15, 32, 63, 64, 65, 128, 320})
    for (std::size_t round = 0; round < (period < 60 ? 40 : 4); ++round) {
      SCOPED_TRACE(period);
      expect_matches_dense_elimination(random.between(1, period < 60 ? 6 : 3), period, context(), random);
    }
}

void expect_block_form(const BitMatrix& matrix) {
  const std::size_t size = matrix.rows();
  const LinearMap map = [&](std::span<Word> image, std::span<const Word> vector) {
    for_each_bit(vector, [&](std::size_t row) { xor_into(image, matrix.row(row)); });
  };
  CyclicBlocks blocks = cyclic_blocks(size, map, Context());
  std::size_t first = 0;
  for (const Polynomial& order : blocks.orders) {
    for (std::size_t power = 0; power < order.degree(); ++power) {
      BitVector difference(words_for(size));
      map(difference, blocks.basis.row(first + power));
      for (std::size_t term = 0; term < order.degree(); ++term)
        if (power + 1 < order.degree() ? term == power + 1 : order.coefficient(term))
          xor_into(difference, blocks.basis.row(first + term));
      ASSERT_EQ(count_bits(difference), 0);
    }
    first += order.degree();
  }
  ASSERT_EQ(first, size);
  ASSERT_EQ(echelonize(blocks.basis, size, Context()).rank(), size);
}

// Sparse and triangular maps have many blocks, of many orders.
TEST(CyclicBlocks, PutEveryMapInBlockForm) {
  Random random(2);
  for (const std::size_t size : {1, 2, 3, 5, 9, 20, 63, 64, 65, 130})
    for (int round = 0; round < 30; ++round) {
      BitMatrix matrix(size, size);
      for (const Cell cell : random.bits({size, size}, random.below(4), size + 3).cells())
        if (round % 2 == 0 || cell.row < cell.column) matrix.flip(cell.row, cell.column);
      for (std::size_t index = 0; round % 3 == 0 && index < size; ++index) matrix.flip(index, index);
      SCOPED_TRACE(size);
      expect_block_form(matrix);
    }
}

}  // namespace
}  // namespace gridsmith::gf2
