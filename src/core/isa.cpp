#include "core/isa.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "gridsmith/error.hpp"

namespace gridsmith {
namespace {

constexpr std::array kIsas = {Isa::portable, Isa::avx2, Isa::avx512};

Isa highest_supported() {
#if GRIDSMITH_X86
  const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
                    __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("pclmul");
  const bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
                      __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2") &&
                      __builtin_cpu_supports("avx512vpopcntdq") && __builtin_cpu_supports("gfni") &&
                      __builtin_cpu_supports("vpclmulqdq");
  if (avx2) return avx512 ? Isa::avx512 : Isa::avx2;
#endif
  return Isa::portable;
}

}  // namespace

std::string_view name_of(Isa isa) {
  constexpr std::array<std::string_view, kIsas.size()> kNames = {"portable", "avx2", "avx512"};
  return kNames[static_cast<std::size_t>(isa)];
}

std::vector<Isa> supported_isas() { return {kIsas.begin(), std::ranges::find(kIsas, highest_supported()) + 1}; }

Isa best_isa() {
  const char* cap = std::getenv("GRIDSMITH_ISA");
  if (cap == nullptr || *cap == '\0') return highest_supported();
  for (const Isa isa : kIsas)
    if (name_of(isa) == cap) return std::min(isa, highest_supported());
  throw ArgumentError("GRIDSMITH_ISA must be portable, avx2 or avx512");
}

}  // namespace gridsmith
