#include "gf2/polynomial/carryless.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>
#include <vector>

#include "gf2/bit_matrix.hpp"
#include "gf2/bit_slices.hpp"

#include "core/simd/portable.hpp"

namespace gridsmith::gf2 {
namespace {

/// A short polynomial times each value of a byte's low nibble, and of its high one. A shift by whole bytes is then only
/// a read from an earlier address.
class NibbleMultiples {
 public:
  static constexpr std::size_t kMostWords = 31;

  explicit NibbleMultiples(std::span<const Word> factor) : words_(factor.size() + 1) {
    const std::size_t end = kMargin + round_up(words_, 2);
    for (std::size_t half = 0; half < 2; ++half) {
      std::fill_n(rows_[half][0].begin(), end, 0);
      for (std::size_t bit = 0; bit < kNibbleBits; ++bit) {
        const std::size_t top = std::size_t{1} << bit;
        Row& shifted = rows_[half][top];
        set_shifted(shifted, factor, half * kNibbleBits + bit);
        for (std::size_t rest = 1; rest < top; ++rest)
          for (std::size_t word = 0; word < end; word += 2) {
            const TwoWords sum = load(&shifted[word]) ^ load(&rows_[half][rest][word]);
            std::memcpy(&rows_[half][top + rest][word], &sum, sizeof sum);
          }
      }
    }
  }

  /// `sum` needs one word more than the polynomial has.
  void add_multiple(Word* sum, Word multiplier) const {
    std::array<const char*, kWordBits / kNibbleBits> terms{};
    for (std::size_t nibble = 0; nibble < terms.size(); ++nibble) {
      const Row& row = rows_[nibble % 2][multiplier >> nibble * kNibbleBits & low_bits(kNibbleBits)];
      terms[nibble] = reinterpret_cast<const char*>(row.data()) + kMargin * sizeof(Word) - nibble / 2;
    }
    for (std::size_t word = 0; word < words_; word += 2) {
      TwoWords total = {};
      for (const char* term : terms) total ^= load(term + word * sizeof(Word));
      sum[word] ^= total[0];
      if (word + 1 < words_) sum[word + 1] ^= total[1];
    }
  }

 private:
  static_assert(std::endian::native == std::endian::little);
  static constexpr std::size_t kNibbleBits = 4;
  /// Zero words before each row, for those earlier reads.
  static constexpr std::size_t kMargin = 2;
  using Row = std::array<Word, kMargin + kMostWords + 1>;
  using TwoWords = PortableSimd::Words;

  static TwoWords load(const void* bytes) {
    TwoWords words;
    std::memcpy(&words, bytes, sizeof words);
    return words;
  }

  void set_shifted(Row& row, std::span<const Word> factor, std::size_t shift) const {
    row[0] = row[1] = 0;
    Word carry = 0;
    for (std::size_t word = 0; word < round_up(words_, 2); ++word) {
      const Word bits = word < factor.size() ? factor[word] : 0;
      row[kMargin + word] = bits << shift | carry;
      carry = bits >> 1 >> (kWordBits - 1 - shift);
    }
  }

  std::size_t words_;
  std::array<std::array<Row, 1 << kNibbleBits>, 2> rows_;
};

constexpr std::size_t kHalfBits = kWordBits / 2;

/// For a factor of half a word, as Euclid's steps have. Its product with another half fits in a word.
void add_half_word_product(std::span<Word> sum, Word factor, std::span<const Word> right) {
  std::array<Word, 256> multiples;
  multiples[0] = 0;
  for (std::size_t top = 1; top < multiples.size(); top *= 2, factor <<= 1)
    for (std::size_t rest = 0; rest < top; ++rest) multiples[top + rest] = multiples[rest] ^ factor;
  const auto times_low_half = [&](Word bits) {
    Word product = 0;
    for (std::size_t shift = 0; shift < kHalfBits; shift += 8) product ^= multiples[bits >> shift & 0xff] << shift;
    return product;
  };
  Word carry = 0;
  for (std::size_t word = 0; word < right.size(); ++word) {
    const Word high = times_low_half(right[word] >> kHalfBits);
    sum[word] ^= times_low_half(right[word]) ^ high << kHalfBits ^ carry;
    carry = high >> kHalfBits;
  }
  if (carry != 0) sum[right.size()] ^= carry;
}

/// `left` has at most NibbleMultiples::kMostWords. Only the words of `sum` that the product reaches need exist.
void add_product_portable(std::span<Word> sum, std::span<const Word> left, std::span<const Word> right) {
  if (left.size() == 1 && left[0] >> kHalfBits == 0) return add_half_word_product(sum, left[0], right);
  const NibbleMultiples multiples(left);
  for (std::size_t word = 0; word < right.size(); ++word)
    if (right[word] != 0) multiples.add_multiple(&sum[word], right[word]);
}

void add_schoolbook_product(std::span<Word> sum, std::span<const Word> left, std::span<const Word> right,
                            [[maybe_unused]] Isa isa) {
#if GRIDSMITH_X86
  constexpr std::size_t kWordsWorthAVector = 5;
  if (isa >= Isa::avx512 && right.size() >= kWordsWorthAVector) return add_product_avx512(sum, left, right);
  if (isa >= Isa::avx2) return add_product_avx2(sum, left, right);
#endif
  add_product_portable(sum, left, right);
}

std::size_t schoolbook_limit(Isa isa) {
  if (isa == Isa::portable) return NibbleMultiples::kMostWords;
  return isa == Isa::avx2 ? 32 : 96;
}

}  // namespace

void add_product(std::span<Word> sum, std::span<const Word> left, std::span<const Word> right, Isa isa) {
  if (left.size() > right.size()) std::swap(left, right);
  if (left.empty()) return;
  if (left.size() <= schoolbook_limit(isa)) return add_schoolbook_product(sum, left, right, isa);
  const std::size_t half = ceil_div(right.size(), 2);
  if (left.size() <= half) {
    add_product(sum, left, right.first(half), isa);
    add_product(sum.subspan(half), left, right.subspan(half), isa);
    return;
  }
  std::vector<Word> scratch(4 * half);
  const std::span<Word> product = std::span(scratch).first(2 * half);
  const std::span<Word> left_sum = std::span(scratch).subspan(2 * half, half);
  const std::span<Word> right_sum = std::span(scratch).last(half);
  for (const std::size_t first : {std::size_t{0}, half}) {
    const auto left_part = left.subspan(first, std::min(half, left.size() - first));
    const auto right_part = right.subspan(first, std::min(half, right.size() - first));
    const std::span<Word> used = product.first(left_part.size() + right_part.size());
    std::ranges::fill(used, 0);
    add_product(used, left_part, right_part, isa);
    xor_into(sum.subspan(2 * first), used);
    xor_into(sum.subspan(half), used);
    xor_into(left_sum, left_part);
    xor_into(right_sum, right_part);
  }
  add_product(sum.subspan(half), left_sum, right_sum, isa);
}

void add_products(std::span<Word> sums, std::span<const Word> factor, std::span<const Word> entries, std::size_t words,
                  Isa isa) {
  // One table then serves every entry.
  if (isa == Isa::portable && factor.size() <= schoolbook_limit(isa))
    return add_product_portable(sums, factor, entries);
  for (std::size_t first = 0; first < entries.size(); first += 2 * words)
    if (const auto entry = entries.subspan(first, words); !is_zero(entry))
      add_product(sums.subspan(first, 2 * words), factor, entry, isa);
}

}  // namespace gridsmith::gf2
