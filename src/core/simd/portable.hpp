#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "core/bits.hpp"
#include "core/isa.hpp"

#if GRIDSMITH_X86
#include <emmintrin.h>
#endif

// A kernel is written once, as a template on one of PortableSimd, Avx2Simd and Avx512Simd. These hold the vector types
// and the few operations that the compiler's vector extensions lack. The first describes them for all three.
namespace gridsmith {

template <std::size_t kWidth>
struct VectorTypes {
  static constexpr std::size_t kBytes = kWidth;
  /// A vector is made of lanes of 128 bits.
  static constexpr std::size_t kLanes = kWidth / 16;

  // g++ drops a vector size that depends on a template from an alias declaration.
  typedef std::uint8_t Octets __attribute__((vector_size(kWidth), may_alias));
  typedef std::uint16_t Halves __attribute__((vector_size(kWidth), may_alias));
  typedef std::int32_t Integers __attribute__((vector_size(kWidth), may_alias));
  typedef Word Words __attribute__((vector_size(kWidth)));
};

using LaneOfHalves = std::uint16_t __attribute__((vector_size(16)));

/// The compiler turns this into SSE2, NEON or WebAssembly's vectors, none of which needs a choice at run time.
struct PortableSimd : VectorTypes<16> {
  /// A bit for each byte of a vector, set where the comparison holds.
  template <typename Vector>
  static Word marked_bytes(Vector comparison) {
    const auto halves = std::bit_cast<std::array<Word, 2>>(comparison);
    if ((halves[0] | halves[1]) == 0) return 0;
    // The product moves the top bit of byte i to bit 56 + i.
    const auto top_bits = [](Word bytes) { return (bytes & 0x8080808080808080) * 0x0002040810204081 >> 56; };
    return top_bits(halves[0]) | top_bits(halves[1]) << sizeof(Word);
  }

  /// The upper halves of the products.
  static Halves multiply_high(Halves left, Halves right) {
#if GRIDSMITH_X86
    return Halves(_mm_mulhi_epu16(__m128i(left), __m128i(right)));
#else
    using Products [[gnu::vector_size(32)]] = std::uint32_t;
    const Products products = __builtin_convertvector(left, Products) * __builtin_convertvector(right, Products);
    return __builtin_convertvector(products >> 16, Halves);
#endif
  }

  /// The sum of the eight bytes of each word.
  static Words add_octets(Octets octets) {
#if GRIDSMITH_X86
    return Words(_mm_sad_epu8(__m128i(octets), __m128i{}));
#else
    Words sums = Words((Halves(octets) & 0xff) + (Halves(octets) >> 8));
    sums += sums >> 32;
    sums += sums >> 16;
    return sums & 0xffff;
#endif
  }

  /// Fills the lanes from places that lie `spacing` apart.
  static Halves gather(const LaneOfHalves* first, std::size_t /*spacing*/) { return *first; }
  /// The halves of each lane, moved by one towards its last, or its first.
  static Halves halves_up(Halves halves) {
    return __builtin_shufflevector(Halves{}, halves, 7, 8, 9, 10, 11, 12, 13, 14);
  }
  static Halves halves_down(Halves halves) { return __builtin_shufflevector(halves, Halves{}, 1, 2, 3, 4, 5, 6, 7, 8); }
  /// The words from the second on, and then the first of `next`.
  static Words next_words(Words words, Words next) { return __builtin_shufflevector(words, next, 1, 2); }
};

}  // namespace gridsmith
