#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "gf2/coset/kernels/pairing_job.hpp"
#include "gf2/coset/split/list_decoder.hpp"

namespace gridsmith::gf2::coset {

/// The linear algebra of two classes of columns. A word of one class and a word of the other are parts of one word of
/// the whole coset just if they have the same key. They then fix that word, up to the free rows, which neither sees.
class ClassPair {
 public:
  /// `screen` and `rest` are the columns outside the two classes. The coset must outlive the pair.
  ClassPair(const Coset& whole, std::array<const ListDecoder*, 2> classes, std::span<const std::size_t> screen,
            std::span<const std::size_t> rest, const Context& context);

  /// At most 32.
  [[nodiscard]] std::size_t key_bits() const { return key_bits_; }
  /// A copy of words of one side's class, with their keys, sorted by key and otherwise as they were.
  [[nodiscard]] std::vector<ListedWord> keyed(std::size_t side, Words words, Workers& workers) const;

  /// It lasts as long as the pair does.
  [[nodiscard]] PairingJob job(Weight limit, bool lightest_only) const {
    return {&outside_, dimensions_, free_rows_, limit, lightest_only};
  }

  /// A word that was found, as a sum of the rows of the whole coset: the bits of 64 rows, from row `64 * index` on.
  [[nodiscard]] std::uint64_t sum_of(const PairedWords& paired, std::size_t index = 0) const {
    return whole_sums_[0].word_of(paired.sums[0], index) ^ whole_sums_[1].word_of(paired.sums[1], index);
  }
  /// The same word in full.
  [[nodiscard]] BitVector word_of(const PairedWords& paired) const;

 private:
  void tabulate_outside(const std::array<BitMatrix, 2>& whole_sums, std::span<const std::size_t> screen,
                        std::span<const std::size_t> rest);

  const Coset& whole_;
  std::array<std::size_t, 2> dimensions_;
  std::size_t key_bits_ = 0;
  std::size_t free_rows_ = 0;
  std::array<SumTable, 2> keys_;
  std::array<SumTable, 2> whole_sums_;
  OutsideColumns outside_;
};

}  // namespace gridsmith::gf2::coset
