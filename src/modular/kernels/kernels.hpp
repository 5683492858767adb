#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "core/isa.hpp"
#include "core/memory.hpp"

// The inner loops. Every row and table that they take starts on a cache line.
namespace gridsmith::modular {

/// Sums of rows are made a strip at a time, which fits the registers of AVX2.
inline constexpr std::size_t kStripBytes = 2 * kCacheLineBytes;

/// A variable that is a sum of multiples of others. Its terms run from the `end` of the step before to its own.
struct Step {
  std::uint32_t variable;
  std::uint32_t end;
};

/// Steps to carry out on a strip of each variable.
struct StripChase {
  std::span<const Step> steps;
  std::size_t first_term;
  const std::uint32_t* sources;
  const std::uint8_t* factors;
  const std::uint32_t* slot_of;
  std::uint8_t* slots;
};

/// A sweep costs this many words at once, each in its own lane.
inline constexpr std::size_t kSweepLanes = 32;

/// Adds one table of costs to another: target[s] += source[(stride * s + slope * choice) mod source_size].
/// An entry is kSweepLanes costs, and `source` and `target` count entries.
struct Fold {
  std::uint32_t source;
  std::uint32_t target;
  std::uint8_t source_size;
  std::uint8_t target_size;
  std::uint8_t stride;
  std::uint8_t slope;
  /// slope * choice mod source_size, for the next choice. The kernels move it on.
  std::uint8_t offset = 0;
  /// Whether no earlier fold has this target, which is then overwritten.
  bool first = false;
};

template <typename Cost>
struct SweepKernels {
  /// Carries out the folds for one choice. Choices come in order, from 0.
  void (*fold)(std::span<Fold> folds, const Cost* source, Cost* target, unsigned choice);
  /// For folds into one single entry: the least cost in any lane, over all choices.
  Cost (*least)(std::span<Fold> folds, const Cost* source, unsigned choices);
};

struct Kernels {
  /// With a variable in each bit, modulo 2.
  void (*chase_bits)(const StripChase& chase);
  void (*chase_bytes)(const StripChase& chase, unsigned modulus);
  /// Adds to the strips that hold `target` a multiple of each of some rows that lie `stride` bytes apart.
  void (*add_combination)(std::span<std::uint8_t> target, const std::uint8_t* sources, std::size_t stride,
                          std::span<const std::uint8_t> factors, unsigned modulus);
  /// Not reduced. The length is of whole cache lines, here and below.
  std::uint64_t (*dot)(const std::uint8_t* left, const std::uint8_t* right, std::size_t length);
  /// Sets `sum`, which may be an operand, and returns the total of its residues.
  std::uint64_t (*add_and_weigh)(std::uint8_t* sum, const std::uint8_t* left, const std::uint8_t* right,
                                 std::size_t length, unsigned modulus);
  SweepKernels<std::uint16_t> narrow_sweep;
  SweepKernels<std::uint32_t> wide_sweep;
};

[[nodiscard]] const Kernels& kernels_for(Isa isa);

[[nodiscard]] const Kernels& avx2_kernels();
[[nodiscard]] const Kernels& avx512_kernels();

}  // namespace gridsmith::modular
