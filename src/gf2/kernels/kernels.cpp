#include "gf2/kernels/kernels.hpp"

#include "core/simd/portable.hpp"
#include "gf2/kernels/vector_kernels.hpp"

namespace gridsmith::gf2 {

Word* Scratch::lines(std::size_t count) {
  if (count > count_) {
    lines_.reset(new Line[count]);
    count_ = count;
  }
  return reinterpret_cast<Word*>(lines_.get());
}

Kernels kernels_for([[maybe_unused]] Isa isa) {
#if GRIDSMITH_X86
  if (isa != Isa::portable) {
    Kernels kernels = avx2_kernels();
    if (isa == Isa::avx512) kernels.add_dense = add_dense_gfni;
    return kernels;
  }
#endif
  using Portable = VectorKernels<PortableSimd>;
  return {Portable::add_sparse, Portable::add_dense, Portable::sum_rows, Portable::add_where_set};
}

}  // namespace gridsmith::gf2
