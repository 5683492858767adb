#include "core/simd/avx512.hpp"
#include "knight/solver/stepping/kernels/kernels.hpp"

GRIDSMITH_BEGIN_AVX512

#include "knight/solver/stepping/kernels/kernel_templates.hpp"

namespace gridsmith::knight {

const Kernels kAvx512Kernels = KernelTemplates<Avx512Simd>::kTable;

}  // namespace gridsmith::knight

GRIDSMITH_END_TARGET
