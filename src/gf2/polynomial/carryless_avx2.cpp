#include <immintrin.h>

#include <algorithm>

#include "gf2/polynomial/carryless.hpp"

GRIDSMITH_BEGIN_AVX2
namespace gridsmith::gf2 {

void add_product_avx2(std::span<Word> sum, std::span<const Word> left, std::span<const Word> right) {
  const std::size_t last = left.size() + right.size() - 1;
  __m128i column = _mm_setzero_si128();
  for (std::size_t place = 0; place < last; ++place) {
    const std::size_t end = std::min(place + 1, left.size());
    for (std::size_t index = place < right.size() ? 0 : place + 1 - right.size(); index < end; ++index)
      column = _mm_xor_si128(
          column, _mm_clmulepi64_si128(_mm_loadu_si64(&left[index]), _mm_loadu_si64(&right[place - index]), 0));
    sum[place] ^= static_cast<Word>(_mm_cvtsi128_si64(column));
    column = _mm_srli_si128(column, sizeof(Word));
  }
  sum[last] ^= static_cast<Word>(_mm_cvtsi128_si64(column));
}

}  // namespace gridsmith::gf2
GRIDSMITH_END_TARGET
