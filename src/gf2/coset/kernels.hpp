#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>

#include "core/isa.hpp"
#include "gf2/coset/coset.hpp"
#include "gf2/coset/sweep_plan.hpp"

// A sweep works with scores: the costs of a word's zeros less the costs of its ones. The highest score is the cheapest.
namespace gridsmith::gf2::coset {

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
  /// The sum of all costs, which no score exceeds. The smaller it is, the more scores fit in a vector.
  Cost total_cost = 0;
};

/// A sum of outer rows, a bit for each row, and the best score that inner rows give it.
struct Scored {
  std::uint64_t outer_sum = 0;
  std::int64_t score = 0;
};

/// The columns of one word whose cost has the bit `shift` set.
struct CostPlane {
  std::size_t word = 0;
  Word columns = 0;
  unsigned shift = 0;
};

struct CheapestRow {
  std::size_t row = 0;
  Cost cost = std::numeric_limits<Cost>::max();
};

struct Kernels {
  /// The first outer sum of the blocks with the highest score, or `best` if none scores more than it does.
  /// `scratch` starts on a cache line, and has a line for each slot and for each state of the trellis.
  Scored (*sweep_blocks)(const SweepJob& job, std::size_t first_block, std::size_t end_block, Scored best,
                         Word* scratch);
  /// The first row, from `first_row` on, whose sum with `word` costs least.
  CheapestRow (*cheapest_row)(std::span<const CostPlane> planes, std::span<const Word> word, const BitMatrix& rows,
                              std::size_t first_row);
};

[[nodiscard]] Kernels kernels_for(Isa isa);
[[nodiscard]] Kernels avx2_kernels();
[[nodiscard]] Kernels avx512_kernels();

[[nodiscard]] std::vector<CostPlane> cost_planes(std::span<const Cost> costs);

}  // namespace gridsmith::gf2::coset
