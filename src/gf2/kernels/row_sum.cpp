#include "gf2/kernels/row_sum.hpp"

#include <cstring>

#include "core/simd/portable.hpp"
#include "gf2/kernels/row_sum_kernel.hpp"

namespace gridsmith::gf2 {

RowSum row_sum_for([[maybe_unused]] Isa isa) {
#if GRIDSMITH_X86
  if (isa >= Isa::avx2) return row_sum_avx2;
#endif
  return sum_rows<PortableSimd::Words>;
}

}  // namespace gridsmith::gf2
