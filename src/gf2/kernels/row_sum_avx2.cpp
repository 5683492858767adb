#include <cstring>

#include "core/simd/avx2.hpp"
#include "gf2/kernels/row_sum.hpp"

GRIDSMITH_BEGIN_AVX2
#include "gf2/kernels/row_sum_kernel.hpp"

namespace gridsmith::gf2 {

void row_sum_avx2(std::span<Word> target, std::span<const Word* const> sources) {
  sum_rows<Avx2Simd::Words>(target, sources);
}

}  // namespace gridsmith::gf2
GRIDSMITH_END_TARGET
