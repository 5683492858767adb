#include "gf2/polynomial/carryless.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "gf2/bit_matrix.hpp"

namespace gridsmith::gf2 {
namespace {

void add_product_portable(std::span<Word> sum, std::span<const Word> left, std::span<const Word> right) {
  constexpr std::size_t kDigitBits = 4;
  std::array<__uint128_t, 1 << kDigitBits> multiples{};
  for (std::size_t outer = 0; outer < left.size(); ++outer) {
    if (left[outer] == 0) continue;
    for (std::size_t digit = 1; digit < multiples.size(); ++digit)
      multiples[digit] = multiples[digit / 2] << 1 ^ (digit % 2 != 0 ? left[outer] : 0);
    for (std::size_t inner = 0; inner < right.size(); ++inner) {
      __uint128_t product = 0;
      for (std::size_t shift = 0; shift < kWordBits; shift += kDigitBits)
        product ^= multiples[right[inner] >> shift & low_bits(kDigitBits)] << shift;
      sum[outer + inner] ^= static_cast<Word>(product);
      sum[outer + inner + 1] ^= static_cast<Word>(product >> kWordBits);
    }
  }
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
  if (isa == Isa::portable) return 8;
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

}  // namespace gridsmith::gf2
