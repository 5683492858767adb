#include "core/simd/avx2.hpp"
#include "modular/kernels/kernels.hpp"

GRIDSMITH_BEGIN_AVX2
#include "modular/kernels/kernel_bodies.hpp"

namespace gridsmith::modular {
namespace {

constexpr Kernels kKernels = KernelBodies<Avx2Simd>::all();

}  // namespace
}  // namespace gridsmith::modular
GRIDSMITH_END_TARGET

const gridsmith::modular::Kernels& gridsmith::modular::avx2_kernels() { return kKernels; }
