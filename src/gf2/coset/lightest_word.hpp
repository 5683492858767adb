#pragma once

#include <cstddef>
#include <new>
#include <span>

#include "core/context.hpp"
#include "gf2/coset/column_groups.hpp"

namespace gridsmith::gf2::coset {

/// Adds vectors of `basis` to `word` to give it the fewest ones, and returns a weight that no such sum is below. The
/// vectors are as long as the word, and need not be independent. Exponential at worst.
///
/// When the budget or the memory runs out, the word is the lightest found and the bound may be below its weight. A word
/// of the least weight is the same word whatever the budget, the threads and the instruction set.
[[nodiscard]] std::size_t minimise_weight(std::span<Word> word, const Basis& basis, const Context& context);

/// Runs `job`, and returns false if it ran out of budget or of memory.
template <typename Job>
bool within_means(const Context& context, Job job) {
  try {
    job();
    return true;
  } catch (const BudgetError&) {
    if (!context.out_of_time()) throw;  // It came from the caller's progress function.
  } catch (const LimitError&) {
  } catch (const std::bad_alloc&) {
  }
  return false;
}

}  // namespace gridsmith::gf2::coset
