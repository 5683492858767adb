#pragma once

#include <immintrin.h>

#include "core/simd/portable.hpp"

GRIDSMITH_BEGIN_AVX512
namespace gridsmith {

struct Avx512Simd : VectorTypes<64> {
  static Halves multiply_high(Halves left, Halves right) {
    return Halves(_mm512_mulhi_epu16(__m512i(left), __m512i(right)));
  }
  static Words add_octets(Octets octets) { return Words(_mm512_sad_epu8(__m512i(octets), __m512i{})); }
  static Halves gather(const LaneOfHalves* first, std::size_t spacing) {
    __m512i lanes = _mm512_zextsi128_si512(__m128i(first[0]));
    lanes = _mm512_inserti32x4(lanes, __m128i(first[spacing]), 1);
    lanes = _mm512_inserti32x4(lanes, __m128i(first[2 * spacing]), 2);
    return Halves(_mm512_inserti32x4(lanes, __m128i(first[3 * spacing]), 3));
  }
  static Halves halves_up(Halves halves) { return Halves(_mm512_bslli_epi128(__m512i(halves), 2)); }
  static Halves halves_down(Halves halves) { return Halves(_mm512_bsrli_epi128(__m512i(halves), 2)); }
  static Words next_words(Words words, Words next) {
    return __builtin_shufflevector(words, next, 1, 2, 3, 4, 5, 6, 7, 8);
  }
};

}  // namespace gridsmith
GRIDSMITH_END_TARGET
