#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "gf2/elimination.hpp"
#include "gf2/matrices.hpp"
#include "gf2/oracles.hpp"
#include "gridsmith/error.hpp"
#include "support/isa.hpp"

namespace gridsmith::gf2 {
namespace {

// In a reduced form, a column lists the pivot columns that sum to it.
BitVector read_off(const BitMatrix& reduced, const Echelon& echelon, std::size_t column) {
  BitVector values(words_for(echelon.unknowns));
  for (std::size_t row = 0; row < echelon.rank(); ++row)
    if (reduced.get(row, column)) set_bit(values, echelon.pivots[row]);
  return values;
}

bool sums_to_column(const BitMatrix& matrix, const BitVector& values, std::size_t column) {
  for (std::size_t row = 0; row < matrix.rows(); ++row)
    if (dot(values, matrix.row(row)) != matrix.get(row, column)) return false;
  return true;
}

class Substitution : public testing::IsaTest {
 protected:
  /// Calls `check(original, ours, plain reduced form, echelon)` with both of our forms of each matrix.
  template <typename Check>
  static void for_each_system(Check check) {
    Random random(1);
    for (const std::size_t unknowns : {0, 1, 20, 63, 64, 65, 255, 256, 257, 511, 512, 513, 1025})
      for (const auto& family : testing::kMatrixFamilies) {
        const std::size_t rows = random.chance(1, 2) ? unknowns : random.below(2 * unknowns + 3);
        SCOPED_TRACE(::testing::Message() << family.name << ", " << rows << " rows, " << unknowns << " unknowns");
        const BitMatrix original = family.make({rows, unknowns + 3}, random);
        BitMatrix plain = original;
        const Echelon echelon = testing::plain_reduce(plain, unknowns);
        BitMatrix ours = original;
        ASSERT_EQ(echelonize(ours, unknowns, context()), echelon);
        check(original, ours, plain, echelon);
        reduce(ours, echelon, context());
        check(original, ours, plain, echelon);
      }
  }
};
GRIDSMITH_ON_EVERY_ISA(Substitution);

TEST_P(Substitution, SolvesExactlyTheConsistentSystems) {
  std::size_t solved = 0;
  std::size_t refused = 0;
  for_each_system([&](const BitMatrix& original, const BitMatrix& ours, const BitMatrix& plain,
                      const Echelon& echelon) {
    for (std::size_t column = echelon.unknowns; column < ours.columns(); ++column) {
      const BitVector candidate = read_off(plain, echelon, column);
      const bool solvable = sums_to_column(original, candidate, column);
      ++(solvable ? solved : refused);
      ASSERT_EQ(back_substitute(ours, echelon, column, context()), solvable ? std::optional(candidate) : std::nullopt);
    }
  });
  EXPECT_GT(solved, 100U);
  EXPECT_GT(refused, 100U);
}

TEST_P(Substitution, GivesOneNullVectorForEachFreeColumn) {
  for_each_system([](const BitMatrix& original, const BitMatrix& ours, const BitMatrix& plain, const Echelon& echelon) {
    const BitMatrix basis = null_space(ours, echelon, context());
    const std::vector<std::size_t> free = echelon.free_columns();
    ASSERT_EQ(free.size(), echelon.nullity());
    ASSERT_EQ(basis.rows(), free.size());
    ASSERT_EQ(basis.columns(), echelon.unknowns);
    for (std::size_t index = 0; index < free.size(); ++index) {
      BitVector expected = read_off(plain, echelon, free[index]);
      const bool sampled = index % 16 == 0;
      ASSERT_TRUE(!sampled || sums_to_column(original, expected, free[index]));
      set_bit(expected, free[index]);
      ASSERT_TRUE(std::ranges::equal(basis.row(index), expected)) << index;
      ASSERT_TRUE(!sampled || null_vector(ours, echelon, free[index], context()) == expected) << index;
    }
  });
}

TEST_P(Substitution, SharesALargeNullSpaceAmongThreads) {
  Random random(2);
  const BitMatrix original = testing::repeated_columns({2600, 6500}, random);
  BitMatrix matrix = original;
  const Echelon echelon = echelonize(matrix, matrix.columns(), context());
  const BitMatrix basis = null_space(matrix, echelon, context(3));
  EXPECT_EQ(basis.rows(), 3900U);
  EXPECT_EQ(basis, null_space(matrix, echelon, context(1)));
  EXPECT_EQ(multiply(original, basis.transposed(), context()), BitMatrix(original.rows(), basis.rows()));
}

TEST(SubstitutionLimits, RefusesAColumnOfTheWrongKind) {
  const Context context;
  BitMatrix matrix(2, 3);
  matrix.set(0, 0);
  const Echelon echelon = echelonize(matrix, 2, context);
  for (const std::size_t column : {1, 3})
    EXPECT_THROW(static_cast<void>(back_substitute(matrix, echelon, column, context)), ArgumentError);
  for (const std::size_t column : {0, 2})
    EXPECT_THROW(static_cast<void>(null_vector(matrix, echelon, column, context)), ArgumentError);
  EXPECT_THROW(static_cast<void>(null_space(BitMatrix(2, 1), echelon, context)), ArgumentError);
}

}  // namespace
}  // namespace gridsmith::gf2
