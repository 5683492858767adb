#include "gf2/coset/kernels/kernels.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/simd/portable.hpp"
#include "gf2/coset/kernels/kernel_bodies.hpp"
#include "gf2/coset/kernels/tile_pairing.hpp"

namespace gridsmith::gf2::coset {

Kernels kernels_for([[maybe_unused]] Isa isa) {
#if GRIDSMITH_X86
  if (isa == Isa::avx512) return avx512_kernels();
  if (isa == Isa::avx2) return avx2_kernels();
#endif
  using Bodies = KernelsOf<PortableSimd>;
  return {Bodies::sweep_blocks, Bodies::list_block, TilePairing<CountingScreen<PortableSimd>>::run,
          Bodies::lightest_row};
}

std::vector<WeightPlane> weight_planes(std::span<const Weight> weights) {
  std::vector<WeightPlane> planes;
  for (std::size_t word = 0; word < words_for(weights.size()); ++word) {
    std::array<Word, kWordBits> block{};
    const std::span<const Weight> rest = weights.subspan(word * kWordBits);
    std::ranges::copy(rest.first(std::min(rest.size(), kWordBits)), block.begin());
    transpose_block(block);
    for (unsigned shift = 0; shift < kWordBits; ++shift)
      if (block[shift] != 0) planes.push_back({word, block[shift], shift});
  }
  return planes;
}

}  // namespace gridsmith::gf2::coset
