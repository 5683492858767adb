#include "gf2/coset/kernels/kernels.hpp"

#include <tuple>

#include "gf2/coset/sweep/sweep.hpp"
#include "oracle.hpp"
#include "support/isa.hpp"

// Vectors wider than the target's have another calling convention, which no other file shares here.
#pragma GCC diagnostic ignored "-Wpsabi"
#include "gf2/coset/kernels/lane_sweep.hpp"

namespace gridsmith::gf2::coset {
namespace {

constexpr std::size_t kClassRows = 9;
constexpr std::size_t kFreeRows = 2;

/// A pairing job on random rows, which are kept for the oracle.
struct RandomOutside {
  RandomOutside(Random& random, std::size_t columns, unsigned screen_planes) {
    for (unsigned shift = 0; shift < screen_planes; ++shift) {
      outside.screen.push_back({outside.screen_words(), columns >> (2 * shift), shift});
      outside.screen_weight += Weight{outside.screen.back().columns} << shift;
    }
    outside.rest.push_back({outside.screen_words(), 70, 0});
    for (const std::size_t side : {0, 1}) {
      rows[side] = BitMatrix(kClassRows + kFreeRows, outside.words() * kWordBits);
      for (std::size_t row = 0; row < rows[side].rows(); ++row)
        for (const std::vector<ColumnPlane>& planes : {outside.screen, outside.rest})
          for (const ColumnPlane& plane : planes)
            xor_into(rows[side].row(row).subspan(plane.first_word), random_vector(random, plane.columns));
      outside.tables[side] = SumTable(rows[side]);
    }
  }

  [[nodiscard]] Weight weight_on(const std::vector<ColumnPlane>& planes, std::array<std::uint64_t, 2> sums) const {
    BitVector bits(outside.words());
    for (const std::size_t side : {0, 1})
      for_each_bit({&sums[side], 1}, [&](std::size_t row) { xor_into(bits, rows[side].row(row)); });
    Weight weight = 0;
    for (const ColumnPlane& plane : planes)
      weight += Weight{count_bits(std::span(bits).subspan(plane.first_word, words_for(plane.columns)))} << plane.shift;
    return weight;
  }

  OutsideColumns outside;
  std::array<BitMatrix, 2> rows;
};

std::vector<ListedWord> random_list(Random& random, std::size_t count, std::uint32_t lightest) {
  std::vector<ListedWord> words(count);
  for (ListedWord& word : words)
    word = {random.below(1U << kClassRows), lightest + static_cast<std::uint32_t>(random.below(6))};
  std::ranges::sort(words, {}, &ListedWord::weight);
  return words;
}

std::vector<PairedWords> plain_pairs(const RandomOutside& columns, PairingJob job, const PairingTile& tile) {
  std::vector<PairedWords> found;
  for (const ListedWord& passing : tile.passing)
    for (std::uint64_t free_sum = tile.first_free_sum; free_sum < tile.end_free_sum; ++free_sum)
      for (const ListedWord& held : tile.held) {
        std::array sums{held.sum, passing.sum | free_sum << kClassRows};
        if (tile.held_side == 1) std::swap(sums[0], sums[1]);
        const Weight screened = held.weight + passing.weight + columns.weight_on(columns.outside.screen, sums);
        const Weight weight = screened + columns.weight_on(columns.outside.rest, sums);
        if (weight >= job.limit || screened + tile.least_rest >= job.limit) continue;
        found.push_back({sums, weight});
        if (job.lightest_only) job.limit = weight;
      }
  return found;
}

class CosetKernels : public testing::IsaTest {};
GRIDSMITH_ON_EVERY_ISA(CosetKernels);

TEST_P(CosetKernels, PairATileAsPlainLoopsDo) {
  Random random(21);
  const Context on_isa = context();
  Workers workers(on_isa, "searching");
  std::size_t pairs = 0;
  for (const std::size_t length : {1, 8, 9, 63, 64, 65, 247, 248, 249, 256, 257, 497, 1500})
    for (const std::size_t held_count : {1, 3, 4, 5, 15, 16, 31, 32, 33, 64, 65, 97, 128, 129, 225}) {
      const RandomOutside columns(random, length, static_cast<unsigned>(random.between(1, length < 16 ? 1 : 3)));
      // The second brings the sum of weights to the limit of 16 bits, and the third takes it past.
      const auto screen_weight = static_cast<std::uint32_t>(columns.outside.screen_weight);
      const std::uint32_t lightest = std::array{0U, 32'761 - screen_weight, 40'000U}[random.below(3)];
      const std::vector<ListedWord> held = random_list(random, held_count, lightest);
      const std::vector<ListedWord> passing = random_list(random, 7, 3);
      const Weight limit = lightest + screen_weight / 2 + random.between(30, 45);
      const PairingJob job{&columns.outside, {kClassRows, kClassRows}, kFreeRows, limit, random.chance(1, 3)};
      const PairingTile tile{static_cast<std::size_t>(random.below(2)), held, passing, 1, 4, random.below(40)};

      std::vector<PairedWords> found;
      kernels_for(workers).pair_tile(job, tile, workers.scratch(0, pairing_scratch_words(columns.outside, held_count)),
                                     found);
      const auto members = [](const PairedWords& paired) { return std::pair(paired.sums, paired.weight); };
      ASSERT_TRUE(std::ranges::equal(found, plain_pairs(columns, job, tile), {}, members, members))
          << length << " columns, " << held_count << " held";
      pairs += found.size();
    }
  EXPECT_GT(pairs, 10'000U);
}

struct WidestVector {
  static constexpr std::size_t kBytes = 64;
};

// The body of the AVX-512 sweep, which this runs on a CPU that has no such vectors too.
TEST(CosetKernelBodies, SweepAgreesWithBruteForceAtTheWidestVector) {
  Random random(22);
  const Context plain;
  Workers workers(plain, "searching");
  for (std::size_t dimension = 1; dimension <= 15; ++dimension) {
    const Coset coset = random_coset(random, dimension, 300, 3);
    const SweepPlan plan = transform_plan(coset.code.rows).value();
    const std::vector<SweepColumn> columns = sweep_columns(coset, plan);
    const SweepJob job{columns, {}, plan.slots, coset.total_weight()};
    const auto total = static_cast<std::int64_t>(job.total_weight);
    Word* const scratch = workers.scratch(0, plan.slots * kLineWords);
    const ScoredSum best = LaneSweep<std::int16_t, WidestVector>::run(job, 0, plan.blocks(), {0, -total - 1}, scratch);
    EXPECT_EQ(static_cast<Weight>(total - best.score) / 2, brute_force_weight(coset)) << dimension << " rows";
  }
}

}  // namespace
}  // namespace gridsmith::gf2::coset
