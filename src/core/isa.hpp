#pragma once

#include <string_view>
#include <vector>

namespace gridsmith {

/// Instruction sets, each holding the one before it. A module with no kernel for a level uses the next one down.
enum class Isa { portable, avx2, avx512 };

[[nodiscard]] std::string_view name_of(Isa isa);

/// Every level that this CPU runs, lowest first.
[[nodiscard]] std::vector<Isa> supported_isas();

/// The highest supported level, capped by GRIDSMITH_ISA. Throws ArgumentError if that names no level.
[[nodiscard]] Isa best_isa();

}  // namespace gridsmith

// A kernel file wraps its own code, after its includes, in BEGIN and END. Compiler flags would not do: they also reach
// inline functions from other headers, and the linker may then pick that copy for the portable path.
#if defined(__x86_64__)
#define GRIDSMITH_X86 1
#define GRIDSMITH_PRAGMA(text) _Pragma(#text)
#if defined(__clang__)
#define GRIDSMITH_BEGIN_TARGET(features) \
  GRIDSMITH_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define GRIDSMITH_END_TARGET GRIDSMITH_PRAGMA(clang attribute pop)
#else
#define GRIDSMITH_BEGIN_TARGET(features) GRIDSMITH_PRAGMA(GCC push_options) GRIDSMITH_PRAGMA(GCC target(features))
#define GRIDSMITH_END_TARGET GRIDSMITH_PRAGMA(GCC pop_options)
#endif
// clang-format off
#define GRIDSMITH_BEGIN_AVX2 GRIDSMITH_BEGIN_TARGET("avx2,bmi,bmi2,popcnt,pclmul")
#define GRIDSMITH_BEGIN_AVX512 GRIDSMITH_BEGIN_TARGET( \
  "avx2,bmi,bmi2,popcnt,pclmul,avx512f,avx512bw,avx512dq,avx512vl,avx512vbmi,avx512vbmi2,avx512vpopcntdq,gfni,vpclmulqdq")
// clang-format on
#else
#define GRIDSMITH_X86 0
#endif
