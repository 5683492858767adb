#pragma once

// A kernel file includes this inside its target region, after kernels.hpp, which brings every standard header needed.
#include "gf2/coset/kernels/kernels.hpp"
#include "gf2/coset/kernels/lane_sweep.hpp"

namespace gridsmith::gf2::coset {

template <typename Simd>
struct KernelsOf {
  static ScoredSum sweep_blocks(const SweepJob& job, std::uint64_t first_block, std::uint64_t end_block, ScoredSum best,
                                Word* scratch) {
    if (job.total_weight <= std::numeric_limits<std::int16_t>::max())
      return LaneSweep<std::int16_t, Simd>::run(job, first_block, end_block, best, scratch);
    if (job.total_weight <= std::numeric_limits<std::int32_t>::max())
      return LaneSweep<std::int32_t, Simd>::run(job, first_block, end_block, best, scratch);
    return LaneSweep<std::int64_t, Simd>::run(job, first_block, end_block, best, scratch);
  }

  static void list_block(const SweepJob& job, std::uint64_t block, Weight radius, Word* scratch,
                         std::vector<ListedWord>& words) {
    if (job.total_weight <= std::numeric_limits<std::int16_t>::max())
      LaneSweep<std::int16_t, Simd>::list(job, block, radius, scratch, words);
    else
      LaneSweep<std::int32_t, Simd>::list(job, block, radius, scratch, words);
  }

  static LightestRow lightest_row(std::span<const WeightPlane> planes, std::span<const Word> word,
                                  const BitMatrix& rows, std::size_t first_row) {
    LightestRow lightest;
    for (std::size_t row = first_row; row < rows.rows(); ++row) {
      const std::span<const Word> added = rows.row(row);
      Weight weight = 0;
      for (const WeightPlane& plane : planes) {
        const Word ones = (word[plane.word] ^ added[plane.word]) & plane.columns;
        weight += static_cast<Weight>(__builtin_popcountll(ones)) << plane.shift;
      }
      if (weight < lightest.weight) lightest = {row, weight};
    }
    return lightest;
  }
};

}  // namespace gridsmith::gf2::coset
