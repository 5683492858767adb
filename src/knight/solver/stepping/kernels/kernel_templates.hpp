#pragma once

// The kernels, written once for any vector width. A kernel file includes kernels.hpp first, then this file inside its
// target region.

#include "knight/solver/stepping/kernels/kernels.hpp"

namespace gridsmith::knight {

template <typename Simd>
struct KernelTemplates {
  using Rows = typename Simd::Halves;
  using Words = typename Simd::Words;

  static Words load_words(const void* source) {
    Words words;
    __builtin_memcpy(&words, source, sizeof words);
    return words;
  }
  static Rows load_rows(const void* source) { return Rows(load_words(source)); }
  template <typename Vector>
  static void store(void* target, Vector vector) {
    __builtin_memcpy(target, &vector, sizeof vector);
  }

  /// The squares of a strip that are a move from the rows one away (`near`) or two away (`far`).
  template <bool kOddColumns>
  static Rows landings(Rows near, Rows far) {
    if constexpr (kOddColumns) return (near | far) >> 1 | (near << 1 | far);
    return (near | far) << 1 | (near >> 1 | far);
  }

  struct Squares {
    Rows first, second, third, fourth;
  };

  template <bool kOddSecond>
  static Squares step_second(Squares from, const Strip* open, std::size_t pitch, std::size_t spacing) {
    const Rows above_two = Simd::halves_up(from.third), above = Simd::halves_up(from.fourth);
    const Rows below = Simd::halves_down(from.first), below_two = Simd::halves_down(from.second);
    return {
        landings<kOddSecond>(above | from.second, above_two | from.third) & Simd::gather(open, spacing),
        landings<!kOddSecond>(from.first | from.third, above | from.fourth) & Simd::gather(open + pitch, spacing),
        landings<kOddSecond>(from.second | from.fourth, from.first | below) & Simd::gather(open + 2 * pitch, spacing),
        landings<!kOddSecond>(from.third | below, from.second | below_two) & Simd::gather(open + 3 * pitch, spacing)};
  }

  static void step_lanes(LaneStates& states, Tracks open, std::size_t begin, std::size_t spacing, std::size_t count) {
    Squares position{load_rows(&states[0]), load_rows(&states[1]), load_rows(&states[2]), load_rows(&states[3])};
    for (std::size_t round = begin; round < begin + count; ++round) {
      position = step_second<true>(position, open.at(0, round), open.pitch, spacing);
      position = step_second<false>(position, open.at(kStrips, round), open.pitch, spacing);
    }
    store(&states[0], position.first);
    store(&states[1], position.second);
    store(&states[2], position.third);
    store(&states[3], position.fourth);
  }

  /// Shifted sources: the bits that stay in their word, and those that drop into the word before.
  struct Shifted {
    Words kept, dropped;
  };

  static Shifted shift_sources(const std::uint8_t* source, const MovePairs& moves) {
    Shifted shifted{};
#pragma GCC unroll 4
    for (const MovePair& pair : moves) {
      const Words words = load_words(source + pair.bytes[0]) | load_words(source + pair.bytes[1]);
      shifted.kept |= words >> pair.bits;
      shifted.dropped |= words << (64 - pair.bits);
    }
    return shifted;
  }

  static void step_wide(std::uint8_t* target, const std::uint8_t* source, const std::uint8_t* open, std::size_t bytes,
                        const MovePairs& moves) {
    const MovePairs pairs = moves;  // A copy cannot alias the target, so it stays in registers.
    Shifted here = shift_sources(source, pairs);
    for (std::size_t offset = 0; offset < bytes; offset += sizeof(Words)) {
      const Shifted next = shift_sources(source + offset + sizeof(Words), pairs);
      const Words reached = here.kept | Simd::next_words(here.dropped, next.dropped);
      store(target + offset, reached & load_words(open + offset));
      here = next;
    }
  }

  static void unite_masks(std::uint8_t* target, std::span<const std::uint8_t* const> masks, std::size_t offset,
                          std::size_t bytes) {
    const std::uint8_t* so_far = masks[0] + offset;
    std::size_t used = 1;
    do {
      const std::uint8_t* one = used < masks.size() ? masks[used] + offset : so_far;
      const std::uint8_t* other = used + 1 < masks.size() ? masks[used + 1] + offset : one;
      for (std::size_t index = 0; index < bytes; index += sizeof(Words))
        store(target + index, load_words(so_far + index) | load_words(one + index) | load_words(other + index));
      so_far = target;
      used += 2;
    } while (used < masks.size());
  }

  static constexpr Kernels kTable = {Simd::kLanes, step_lanes, step_wide, unite_masks};
};

}  // namespace gridsmith::knight
