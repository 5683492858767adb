#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gf2/coset/code.hpp"

namespace gridsmith::gf2::coset {

using Cost = std::uint64_t;

/// The sums of `word` and a word of `code`. The cost of one is the total of `costs`, all positive, where it has a 1.
struct Coset {
  Code code;
  BitVector word;
  std::vector<Cost> costs;

  [[nodiscard]] Cost cost_of(std::span<const Word> member) const;
};

/// What is known of a coset: its cheapest word so far, and a cost that no word is below.
/// A tie never replaces the word, so a search that stops early with a proof holds the word that a full one would.
class Standing {
 public:
  explicit Standing(const Coset& coset);

  [[nodiscard]] const BitVector& word() const { return word_; }
  [[nodiscard]] Cost cost() const { return cost_; }
  [[nodiscard]] Cost lower_bound() const { return lower_bound_; }
  [[nodiscard]] bool proved() const { return lower_bound_ == cost_; }

  void offer(std::span<const Word> word, Cost cost);
  /// Takes note that every word cheaper than `bound` has been offered, or was no cheaper than one that has.
  void raise_bound(Cost bound);

 private:
  BitVector word_;
  Cost cost_;
  Cost lower_bound_ = 0;
  Cost step_ = 0;  // Any two words differ in cost by a multiple of this.
};

}  // namespace gridsmith::gf2::coset
