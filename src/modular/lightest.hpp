#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/context.hpp"
#include "gf2/coset/limits.hpp"
#include "gf2/coset/partition.hpp"
#include "modular/equations.hpp"

// The members of a coset are the sums of a word and multiples of generators. A member's weight is the total of its
// residues. Finding the lightest is exponential at worst.
namespace gridsmith::modular {

using gf2::coset::Limit;
using gf2::coset::limit_that_stops;

struct WeightBound {
  /// No member is lighter.
  std::uint64_t lower_bound = 0;
  /// What kept that below the word's weight.
  Limit limit = Limit::none;
};

/// Replaces `word` with the lightest member found. One that is proved lightest is the same whatever the budget, the
/// threads and the instruction set.
[[nodiscard]] WeightBound minimise_weight(Bytes& word, std::span<const Generator> generators, Modulus modulus,
                                          const Context& context);

// The rest throw BudgetError if the budget runs out, and LimitError if the memory would.

/// Factors of the number of lightest members.
[[nodiscard]] std::vector<std::uint64_t> count_lightest(const Bytes& word, std::span<const Generator> generators,
                                                        Modulus modulus, const Context& context,
                                                        const gf2::coset::Partitions& partitions = {});

/// The lightest members in ascending order. Throws LimitError if there are more than `most`.
[[nodiscard]] std::vector<Bytes> lightest_members(const Bytes& word, std::span<const Generator> generators,
                                                  Modulus modulus, std::size_t most, const Context& context,
                                                  const gf2::coset::Partitions& partitions = {});

/// Every member in ascending order.
[[nodiscard]] std::vector<Bytes> all_members(const Bytes& word, std::span<const Generator> generators, Modulus modulus,
                                             const Context& context);

/// Throws LimitError unless so many words are at most `most`, and fit in memory.
void require_listable(double words, std::size_t length, std::size_t most);

}  // namespace gridsmith::modular
