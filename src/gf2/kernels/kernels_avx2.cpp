#include "core/simd/avx2.hpp"
#include "gf2/kernels/kernels.hpp"

GRIDSMITH_BEGIN_AVX2
#include "gf2/kernels/vector_kernels.hpp"
GRIDSMITH_END_TARGET

namespace gridsmith::gf2 {

Kernels avx2_kernels() {
  using Avx2 = VectorKernels<Avx2Simd>;
  return {Avx2::add_sparse, Avx2::add_dense, Avx2::sum_rows, Avx2::add_where_set};
}

}  // namespace gridsmith::gf2
