#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "modular/coset/coset.hpp"

// A position's value is that of the word plus its column of the generators times the choices. Positions whose columns
// are equal up to a unit make a group, which has one table: their weight for each value of that product. Choosing one
// generator shortens the columns, so groups merge, and their tables are added once for all the choices below.
namespace gridsmith::modular {

struct SweepPlan {
  /// Throws LimitError if a weight could pass 32 bits.
  SweepPlan(const Coset& coset, Meter& meter);

  /// Carries out one of `first_folds`, into entries that lie `spacing` apart.
  template <typename Cost>
  void add_first_table(Fold fold, unsigned offset, Cost* target, std::size_t spacing) const {
    unsigned place = offset % fold.source_size;
    for (std::size_t entry = 0; entry < fold.target_size; ++entry) {
      target[entry * spacing] += static_cast<Cost>(tables[fold.source + place]);
      place += fold.stride;
      if (place >= fold.source_size) place -= fold.source_size;
    }
  }

  /// A member weighs this, and an entry of each table. The least entry of each is 0.
  Weight base = 0;
  /// The most that those entries can add up to.
  Weight range = 0;
  std::vector<std::uint32_t> tables;

  /// The first generators are swept by folds. Each lane makes its own choice of the others.
  std::size_t inner = 0;
  std::uint64_t outer_choices = 1;
  /// From `tables` into those of the inner generators. A lane's offset is the product of its choices and a row of
  /// `outer_slopes`, which has one for each of these folds.
  std::vector<Fold> first_folds;
  Bytes outer_slopes;

  /// folds[j] chooses generator j, and makes tables of entries[j] entries in all. `entries` has one more, at `inner`.
  std::vector<std::vector<Fold>> folds;
  std::vector<std::size_t> entries;
};

}  // namespace gridsmith::modular
