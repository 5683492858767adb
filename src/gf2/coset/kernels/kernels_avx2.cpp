#include "core/simd/avx2.hpp"
#include "gf2/coset/kernels/kernels.hpp"

GRIDSMITH_BEGIN_AVX2
#include "gf2/coset/kernels/kernel_bodies.hpp"
#include "gf2/coset/kernels/shuffle_screen.hpp"
#include "gf2/coset/kernels/tile_pairing.hpp"

namespace gridsmith::gf2::coset {
namespace {

void pair_tile(const PairingJob& job, const PairingTile& tile, Word* scratch, std::vector<PairedWords>& found) {
  // A shuffle takes as long for one word as for 32, and about as long as 16 population counts of its columns.
  constexpr std::size_t kWorthShuffles = 16;
  const bool fits = job.outside->screen_weight + tile.held.back().weight < ShuffleScreen::kWeightLimit;
  if (fits && tile.held.size() >= kWorthShuffles)
    TilePairing<ShuffleScreen>::run(job, tile, scratch, found);
  else
    TilePairing<CountingScreen<Avx2Simd>>::run(job, tile, scratch, found);
}

}  // namespace
}  // namespace gridsmith::gf2::coset
GRIDSMITH_END_TARGET

namespace gridsmith::gf2::coset {

Kernels avx2_kernels() {
  using Bodies = KernelsOf<Avx2Simd>;
  return {Bodies::sweep_blocks, Bodies::list_block, pair_tile, Bodies::lightest_row};
}

}  // namespace gridsmith::gf2::coset
