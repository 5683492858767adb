#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "core/workers.hpp"
#include "gf2/coset/kernels/kernels.hpp"
#include "gf2/coset/split/listed_word.hpp"

namespace gridsmith::gf2::coset {

using Words = std::span<const ListedWord>;

/// The cycles that a word of a list takes: it is weighed, stored, and moved by four passes of a sort.
inline constexpr Work kWorkPerListedWord = 100;
/// A list of this length takes 128 MiB. The limit is the same on every machine, so that the same method gives the
/// proof.
inline constexpr std::size_t kMaxListedWords = std::size_t{1} << 23;

/// Makes room for `more` words. Throws LimitError if the lists of a split would not fit in memory at that length.
void reserve_words(std::vector<ListedWord>& words, std::size_t more);

/// Those that weigh less than `limit`, of words that are sorted by weight.
[[nodiscard]] Words lighter_than(Words words, Weight limit);

/// A stable radix sort by one member, whose values have at most `bits` bits. Throws BudgetError if the time runs out.
template <typename Number>
void sort_words(std::vector<ListedWord>& words, Number ListedWord::*member, std::size_t bits, Workers& workers) {
  // The counts of one pass fit in a first-level cache.
  constexpr std::size_t kDigitBits = 11;
  constexpr std::size_t kRadix = std::size_t{1} << kDigitBits;
  std::vector<ListedWord> sorted(words.size());
  for (std::size_t shift = 0; shift < bits && words.size() > 1; shift += kDigitBits) {
    const auto digit_of = [&](const ListedWord& word) {
      return static_cast<std::size_t>(word.*member >> shift) % kRadix;
    };
    std::array<std::uint32_t, kRadix> places{};
    for (const ListedWord& word : words) ++places[digit_of(word)];
    std::exclusive_scan(places.begin(), places.end(), places.begin(), std::uint32_t{0});
    for (const ListedWord& word : words) sorted[places[digit_of(word)]++] = word;
    words.swap(sorted);
    workers.meter().checkpoint();
  }
}

}  // namespace gridsmith::gf2::coset
