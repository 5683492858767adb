#pragma once

#include <immintrin.h>

#include "core/simd/portable.hpp"

GRIDSMITH_BEGIN_AVX2
namespace gridsmith {

struct Avx2Simd : VectorTypes<32> {
  template <typename Vector>
  static Word marked_bytes(Vector comparison) {
    return static_cast<std::uint32_t>(_mm256_movemask_epi8(reinterpret_cast<__m256i>(comparison)));
  }
  static Halves multiply_high(Halves left, Halves right) {
    return Halves(_mm256_mulhi_epu16(__m256i(left), __m256i(right)));
  }
  static Words add_octets(Octets octets) { return Words(_mm256_sad_epu8(__m256i(octets), __m256i{})); }
  static Halves gather(const LaneOfHalves* first, std::size_t spacing) {
    return Halves(_mm256_set_m128i(__m128i(first[spacing]), __m128i(first[0])));
  }
  static Halves halves_up(Halves halves) { return Halves(_mm256_bslli_epi128(__m256i(halves), 2)); }
  static Halves halves_down(Halves halves) { return Halves(_mm256_bsrli_epi128(__m256i(halves), 2)); }
  static Words next_words(Words words, Words next) {
    return Words(_mm256_permute4x64_epi64(_mm256_blend_epi32(__m256i(words), __m256i(next), 0x03), 0x39));
  }
};

}  // namespace gridsmith
GRIDSMITH_END_TARGET
