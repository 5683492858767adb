// Every set of kernels against plain loops. One more set has the width of AVX-512 but not its instructions, so the
// bodies are tested at that width on any CPU.
#pragma GCC diagnostic ignored "-Wpsabi"

#include "modular/kernels/kernels.hpp"

#include <gtest/gtest.h>

#include <numeric>

#include "core/random.hpp"
#include "core/simd/portable.hpp"
#include "modular/dense/byte_matrix.hpp"
#include "modular/kernels/kernel_bodies.hpp"

namespace gridsmith::modular {
namespace {

struct PlainSimd512 : VectorTypes<64> {
  static Halves multiply_high(Halves left, Halves right) {
    for (int lane = 0; lane < 32; ++lane)
      left[lane] = static_cast<std::uint16_t>(unsigned{left[lane]} * right[lane] >> 16);
    return left;
  }
  static Words add_octets(Octets octets) {
    Words totals{};
    for (int lane = 0; lane < 64; ++lane) totals[lane / 8] += octets[lane];
    return totals;
  }
};

std::vector<Kernels> every_set_of_kernels() {
  std::vector<Kernels> sets{KernelBodies<PlainSimd512>::all()};
  for (const Isa isa : supported_isas()) sets.push_back(kernels_for(isa));
  return sets;
}

/// The largest residue is what overflows a sum.
std::uint8_t residue(unsigned modulus, bool largest, Random& random) {
  return static_cast<std::uint8_t>(largest ? modulus - 1 : random.below(modulus));
}

ByteMatrix random_matrix(std::size_t rows, std::size_t columns, unsigned modulus, bool largest, Random& random) {
  ByteMatrix matrix(rows, columns);
  for (std::size_t row = 0; row < rows; ++row)
    for (std::uint8_t& entry : matrix.row(row)) entry = residue(modulus, largest, random);
  return matrix;
}

Bytes copy_of(std::span<const std::uint8_t> row) { return {row.begin(), row.end()}; }

TEST(ModularKernels, CombineAndChaseRowsUnderEveryModulus) {
  Random random(1);
  for (unsigned modulus = 2; modulus <= 255; ++modulus)
    for (const bool largest : {false, true}) {
      const std::uint32_t terms = largest ? 1100 / (1 + modulus / 16) : random.below(80);
      const ByteMatrix rows = random_matrix(terms + 1, kStripBytes, modulus, largest, random);
      Bytes factors(terms);
      for (std::uint8_t& factor : factors) factor = residue(modulus, largest, random);
      Bytes chased(kStripBytes);
      Bytes combined(kStripBytes);
      for (std::size_t column = 0; column < kStripBytes; ++column) {
        unsigned sum = 0;
        for (std::size_t term = 0; term < terms; ++term) sum += factors[term] * rows.row(term)[column];
        chased[column] = sum % modulus;
        combined[column] = (sum + rows.row(terms)[column]) % modulus;
      }
      std::vector<std::uint32_t> indices(terms + 1);
      std::iota(indices.begin(), indices.end(), 0);
      const Step step{terms, terms};
      for (const Kernels& kernels : every_set_of_kernels()) {
        ByteMatrix own = rows;
        kernels.add_combination(own.row(terms), own.row(0).data(), own.stride(), factors, modulus);
        ASSERT_EQ(copy_of(own.row(terms)), combined) << modulus;
        kernels.chase_bytes({{&step, 1}, 0, indices.data(), factors.data(), indices.data(), own.row(0).data()},
                            modulus);
        ASSERT_EQ(copy_of(own.row(terms)), chased) << modulus;
      }
    }
}

TEST(ModularKernels, ChaseBits) {
  Random random(2);
  const ByteMatrix rows = random_matrix(4, kStripBytes, 256, false, random);
  const std::uint32_t indices[] = {0, 1, 2, 3};
  const Bytes ones(3, 1);
  const Step step{3, 3};
  for (const Kernels& kernels : every_set_of_kernels()) {
    ByteMatrix own = rows;
    kernels.chase_bits({{&step, 1}, 0, indices, ones.data(), indices, own.row(0).data()});
    for (std::size_t column = 0; column < kStripBytes; ++column)
      ASSERT_EQ(own.row(3)[column], rows.row(0)[column] ^ rows.row(1)[column] ^ rows.row(2)[column]);
  }
}

TEST(ModularKernels, MultiplyAndWeighRows) {
  Random random(3);
  for (const unsigned modulus : {2, 3, 127, 128, 129, 255})
    for (const std::size_t length : {64, 128, 192, 70'016}) {
      ByteMatrix rows = random_matrix(3, length, modulus, length > 1000, random);
      std::uint64_t product = 0;
      Bytes sum(length);
      for (std::size_t column = 0; column < length; ++column) {
        product += rows.row(0)[column] * rows.row(1)[column];
        sum[column] = (rows.row(0)[column] + rows.row(1)[column]) % modulus;
      }
      for (const Kernels& kernels : every_set_of_kernels()) {
        std::ranges::fill(rows.row(2), 0);
        ASSERT_EQ(kernels.dot(rows.row(0).data(), rows.row(1).data(), length), product);
        ASSERT_EQ(kernels.add_and_weigh(rows.row(2).data(), rows.row(0).data(), rows.row(1).data(), length, modulus),
                  std::accumulate(sum.begin(), sum.end(), std::uint64_t{0}));
        ASSERT_EQ(copy_of(rows.row(2)), sum);
      }
    }
}

template <typename Cost>
void check_folds(const SweepKernels<Cost>& kernels) {
  constexpr unsigned kSize = 6;
  Random random(4);
  AlignedVector<Cost> source(2 * kSize * kSweepLanes);
  for (Cost& cost : source) cost = static_cast<Cost>(random.below(std::numeric_limits<Cost>::max() / 2));
  AlignedVector<Cost> target(3 * kSweepLanes);
  std::vector<Fold> folds{{0, 0, kSize, 3, 2, 1, 0, true}, {kSize, 0, kSize, 3, 4, 5, 0, false}};
  Cost least = std::numeric_limits<Cost>::max();
  for (unsigned choice = 0; choice < kSize; ++choice) {
    kernels.fold(folds, source.data(), target.data(), choice);
    for (std::size_t index = 0; index < target.size(); ++index) {
      const std::size_t entry = index / kSweepLanes;
      Cost cost = 0;
      for (const Fold& fold : folds)
        cost += source[(fold.source + (fold.stride * entry + fold.slope * choice) % kSize) * kSweepLanes +
                       index % kSweepLanes];
      ASSERT_EQ(target[index], cost);
      if (entry == 0) least = std::min(least, cost);
    }
  }
  ASSERT_EQ(kernels.least(folds, source.data(), kSize), least);
}

TEST(ModularKernels, FoldTablesOfCosts) {
  for (const Kernels& kernels : every_set_of_kernels()) {
    check_folds(kernels.narrow_sweep);
    check_folds(kernels.wide_sweep);
  }
}

}  // namespace
}  // namespace gridsmith::modular
