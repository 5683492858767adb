#include "core/simd/avx512.hpp"
#include "gf2/coset/kernels/kernels.hpp"

GRIDSMITH_BEGIN_AVX512
#include "gf2/coset/kernels/kernel_bodies.hpp"

GRIDSMITH_END_TARGET

namespace gridsmith::gf2::coset {

Kernels avx512_kernels() {
  Kernels kernels = avx2_kernels();
  kernels.sweep_blocks = KernelsOf<Avx512Simd>::sweep_blocks;
  kernels.lightest_row = KernelsOf<Avx512Simd>::lightest_row;
  return kernels;
}

}  // namespace gridsmith::gf2::coset
