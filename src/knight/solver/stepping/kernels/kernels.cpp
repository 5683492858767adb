#include "knight/solver/stepping/kernels/kernels.hpp"

#include "core/simd/portable.hpp"
#include "knight/solver/stepping/kernels/kernel_templates.hpp"

namespace gridsmith::knight {

const Kernels kPortableKernels = KernelTemplates<PortableSimd>::kTable;

Strips step_one_second(const Strips& from, Tracks open, std::size_t round, bool odd_second) {
  using Portable = KernelTemplates<PortableSimd>;
  const Portable::Squares before{from[0], from[1], from[2], from[3]};
  const Portable::Squares after = odd_second
                                      ? Portable::step_second<true>(before, open.at(0, round), open.pitch, 0)
                                      : Portable::step_second<false>(before, open.at(kStrips, round), open.pitch, 0);
  return {after.first, after.second, after.third, after.fourth};
}

const Kernels& kernels_for([[maybe_unused]] Isa isa) {
#if GRIDSMITH_X86
  if (isa == Isa::avx512) return kAvx512Kernels;
  if (isa == Isa::avx2) return kAvx2Kernels;
#endif
  return kPortableKernels;
}

}  // namespace gridsmith::knight
