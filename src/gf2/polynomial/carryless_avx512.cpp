#include <immintrin.h>

#include <algorithm>

#include "gf2/polynomial/carryless.hpp"

GRIDSMITH_BEGIN_AVX512
namespace gridsmith::gf2 {

void add_product_avx512(std::span<Word> sum, std::span<const Word> left, std::span<const Word> right) {
  static constexpr std::size_t kLanes = 8;
  const auto first_lanes = [](std::size_t count) { return static_cast<__mmask8>(low_bits(std::min(count, kLanes))); };
  const std::size_t length = left.size() + right.size();
  const __m512i lowest = _mm512_maskz_loadu_epi64(first_lanes(right.size()), right.data());
  __m512i earlier_odd = _mm512_setzero_si512();
  for (std::size_t place = 0; place < length; place += kLanes) {
    // Products of the odd words belong one word higher, so they are summed apart and moved once.
    __m512i even = _mm512_setzero_si512();
    __m512i odd = _mm512_setzero_si512();
    const std::size_t end = std::min(place + kLanes, left.size());
    for (std::size_t index = place < right.size() ? 0 : place + 1 - right.size(); index < end; ++index) {
      const __m512i words =
          index <= place ? _mm512_maskz_loadu_epi64(first_lanes(right.size() - (place - index)), &right[place - index])
                         : _mm512_maskz_expand_epi64(static_cast<__mmask8>(~0U << (index - place)), lowest);
      const __m512i factor = _mm512_set1_epi64(static_cast<long long>(left[index]));
      even = _mm512_xor_si512(even, _mm512_clmulepi64_epi128(words, factor, 0));
      odd = _mm512_xor_si512(odd, _mm512_clmulepi64_epi128(words, factor, 1));
    }
    const __mmask8 lanes = first_lanes(length - place);
    const __m512i product = _mm512_xor_si512(even, _mm512_maskz_alignr_epi64(lanes, odd, earlier_odd, kLanes - 1));
    _mm512_mask_storeu_epi64(&sum[place], lanes,
                             _mm512_xor_si512(product, _mm512_maskz_loadu_epi64(lanes, &sum[place])));
    earlier_odd = odd;
  }
}

}  // namespace gridsmith::gf2
GRIDSMITH_END_TARGET
