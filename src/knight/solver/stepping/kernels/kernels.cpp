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

std::size_t step_while_within(const std::array<Strips, 2>& bounds, Strips& squares, Tracks open, std::size_t begin,
                              std::size_t end) {
  using Portable = KernelTemplates<PortableSimd>;
  const auto outside = [](const Portable::Squares& set, const Strips& bound) {
    return (set.first & ~bound[0]) | (set.second & ~bound[1]) | (set.third & ~bound[2]) | (set.fourth & ~bound[3]);
  };
  Portable::Squares position{squares[0], squares[1], squares[2], squares[3]};
  for (; begin < end; ++begin) {
    const Portable::Squares odd = Portable::step_second<true>(position, open.at(0, begin), open.pitch, 0);
    const Portable::Squares even = Portable::step_second<false>(odd, open.at(kStrips, begin), open.pitch, 0);
    const auto strays = Portable::Words(outside(odd, bounds[1]) | outside(even, bounds[0]));
    if ((strays[0] | strays[1]) != 0) break;
    position = even;
  }
  squares = {position.first, position.second, position.third, position.fourth};
  return begin;
}

const Kernels& kernels_for([[maybe_unused]] Isa isa) {
#if GRIDSMITH_X86
  if (isa == Isa::avx512) return kAvx512Kernels;
  if (isa == Isa::avx2) return kAvx2Kernels;
#endif
  return kPortableKernels;
}

}  // namespace gridsmith::knight
