#include "core/simd/avx512.hpp"
#include "modular/kernels/kernels.hpp"

GRIDSMITH_BEGIN_AVX512
#include "modular/kernels/kernel_bodies.hpp"

namespace gridsmith::modular {
namespace {

constexpr Kernels kKernels = KernelBodies<Avx512Simd>::all();

}  // namespace
}  // namespace gridsmith::modular
GRIDSMITH_END_TARGET

const gridsmith::modular::Kernels& gridsmith::modular::avx512_kernels() { return kKernels; }
