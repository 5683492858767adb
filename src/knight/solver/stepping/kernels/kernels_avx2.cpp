#include "core/simd/avx2.hpp"
#include "knight/solver/stepping/kernels/kernels.hpp"

GRIDSMITH_BEGIN_AVX2

#include "knight/solver/stepping/kernels/kernel_templates.hpp"

namespace gridsmith::knight {

const Kernels kAvx2Kernels = KernelTemplates<Avx2Simd>::kTable;

}  // namespace gridsmith::knight

GRIDSMITH_END_TARGET
