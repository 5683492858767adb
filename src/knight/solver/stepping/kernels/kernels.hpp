#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "core/simd/portable.hpp"

namespace gridsmith::knight {

// The small kernel: a knight on at most 32x32 squares.

/// Every fourth row of the board. A row is 16 bits, since only every other square has the second's parity.
/// With the rows dealt out so, most moves go from one register to another and none crosses a 128-bit lane.
using Strip = LaneOfHalves;
inline constexpr std::size_t kStrips = 4;
inline constexpr std::size_t kMaxLanes = 4;
inline constexpr std::size_t kSmallSide = 32;

/// A set of squares. Strip s holds rows s, s + 4, ...; at second t, bit j of row r is column 2j + (r + t) % 2.
using Strips = std::array<Strip, kStrips>;
/// Independent sets of squares, by strip and then by lane.
using LaneStates = std::array<std::array<Strip, kMaxLanes>, kStrips>;

/// The open squares of successive rounds, a round being an odd second and then an even one.
/// Track s is strip s at the odd second, and track kStrips + s is that strip at the even one.
struct Tracks {
  const Strip* first = nullptr;
  std::size_t pitch = 0;

  [[nodiscard]] const Strip* at(std::size_t track, std::size_t round) const { return first + track * pitch + round; }
};

/// Steps lane i through `count` rounds, from round `begin + i * spacing`.
using SmallKernel = void (*)(LaneStates& states, Tracks open, std::size_t begin, std::size_t spacing,
                             std::size_t count);

/// Steps through one of the two seconds of a round.
[[nodiscard]] Strips step_one_second(const Strips& from, Tracks open, std::size_t round, bool odd_second);

/// Steps through the rounds from `begin` until `end`, or until one that would leave the `bounds` of either parity.
/// Returns the round before which it stopped.
[[nodiscard]] std::size_t step_while_within(const std::array<Strips, 2>& bounds, Strips& squares, Tracks open,
                                            std::size_t begin, std::size_t end);

// The wide kernel: any leaper, on a board laid out as one string of bits.

/// The wide kernels work on whole vectors, and may read one vector past their input.
inline constexpr std::size_t kVectorBytes = 64;

/// Two moves whose sources lie `8 * bytes[i] + bits` bits after their target, with `bits` in 1..8.
struct MovePair {
  std::array<std::ptrdiff_t, 2> bytes = {};
  unsigned bits = 8;
};
using MovePairs = std::array<MovePair, 4>;

struct Kernels {
  std::size_t lanes;
  SmallKernel step_lanes;
  /// Sets `target` to the squares of `open` that are a move from `source`. `open` may be `target`.
  void (*step_wide)(std::uint8_t* target, const std::uint8_t* source, const std::uint8_t* open, std::size_t bytes,
                    const MovePairs& moves);
  /// Sets `target` to the union of the masks, each read from `offset`. There must be at least one.
  void (*unite_masks)(std::uint8_t* target, std::span<const std::uint8_t* const> masks, std::size_t offset,
                      std::size_t bytes);
};

extern const Kernels kPortableKernels;
extern const Kernels kAvx2Kernels;
extern const Kernels kAvx512Kernels;

[[nodiscard]] const Kernels& kernels_for(Isa isa);

}  // namespace gridsmith::knight
