#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "core/workers.hpp"
#include "gf2/coset/coset.hpp"
#include "gf2/coset/kernels/pairing_job.hpp"
#include "gf2/coset/sweep/sweep_plan.hpp"

// A sweep works with scores: the weights of a word's zeros less the weights of its ones. The highest score is the
// lightest.
namespace gridsmith::gf2::coset {

/// A task of this much work takes a few hundred times as long as handing it to a thread.
inline constexpr Work kTaskWork = 1 << 20;

struct SweepColumn {
  /// Bit i is this column's bit in outer row i.
  std::uint64_t outer_bits = 0;
  /// What the column scores in the coset's own word.
  std::int64_t score = 0;
  std::size_t slot = 0;
};

struct SweepJob {
  std::span<const SweepColumn> columns;
  std::span<const TrellisStep> steps;
  std::size_t slots = 0;
  /// The sum of all weights, which no score exceeds. The smaller it is, the more scores fit in a vector.
  Weight total_weight = 0;
};

/// A sum of outer rows, a bit for each row, and the best score that inner rows give it.
struct ScoredSum {
  std::uint64_t outer_sum = 0;
  std::int64_t score = 0;
};

/// The columns of one word whose weight has the bit `shift` set.
struct WeightPlane {
  std::size_t word = 0;
  Word columns = 0;
  unsigned shift = 0;
};

struct LightestRow {
  std::size_t row = 0;
  Weight weight = std::numeric_limits<Weight>::max();
};

struct Kernels {
  /// The first outer sum of the blocks with the highest score, or `best` if none scores more than it does.
  /// `scratch` starts on a cache line, and has a line for each slot and for each state of the trellis.
  ScoredSum (*sweep_blocks)(const SweepJob& job, std::uint64_t first_block, std::uint64_t end_block, ScoredSum best,
                            Word* scratch);
  /// Appends the words of a transform's block that weigh at most `radius`, in an order that depends on the kernel. The
  /// radius is at most the total weight, which is below 2^31. The inner rows are the low bits of a sum.
  void (*list_block)(const SweepJob& job, std::uint64_t block, Weight radius, Word* scratch,
                     std::vector<ListedWord>& words);
  /// Appends the tile's pairs that the job looks for, by passing word, then free sum, then held word. The words of each
  /// side are sorted by weight. `scratch` starts on a cache line, and has `pairing_scratch_words`.
  void (*pair_tile)(const PairingJob& job, const PairingTile& tile, Word* scratch, std::vector<PairedWords>& found);
  /// The first row, from `first_row` on, whose sum with `word` weighs least.
  LightestRow (*lightest_row)(std::span<const WeightPlane> planes, std::span<const Word> word, const BitMatrix& rows,
                              std::size_t first_row);
};

[[nodiscard]] Kernels kernels_for(Isa isa);
[[nodiscard]] inline Kernels kernels_for(const Workers& workers) { return kernels_for(workers.context().isa()); }
[[nodiscard]] Kernels avx2_kernels();
[[nodiscard]] Kernels avx512_kernels();

[[nodiscard]] std::vector<WeightPlane> weight_planes(std::span<const Weight> weights);

}  // namespace gridsmith::gf2::coset
