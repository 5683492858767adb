#include "flip/solver/row_sum.hpp"

#include <cstring>

#include "flip/solver/row_sum_kernel.hpp"

namespace gridsmith::flip {

RowSum row_sum_for([[maybe_unused]] Isa isa) {
#if GRIDSMITH_X86
  if (isa >= Isa::avx2) return row_sum_avx2;
#endif
  using TwoWords = Word __attribute__((vector_size(16)));
  return sum_rows<TwoWords>;
}

}  // namespace gridsmith::flip
