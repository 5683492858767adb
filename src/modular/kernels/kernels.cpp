#include "modular/kernels/kernels.hpp"

#include "core/simd/portable.hpp"
#include "modular/kernels/kernel_bodies.hpp"

namespace gridsmith::modular {

const Kernels& kernels_for([[maybe_unused]] Isa isa) {
#if GRIDSMITH_X86
  if (isa == Isa::avx512) return avx512_kernels();
  if (isa == Isa::avx2) return avx2_kernels();
#endif
  static constexpr Kernels kPortable = KernelBodies<PortableSimd>::all();
  return kPortable;
}

}  // namespace gridsmith::modular
