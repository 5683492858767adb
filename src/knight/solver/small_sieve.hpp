#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/memory.hpp"
#include "knight/solver/board.hpp"
#include "knight/solver/kernels.hpp"
#include "knight/solver/rhythm.hpp"

namespace gridsmith::knight {

/// Where the small kernel keeps a row of the board. The rows are turned upside down when the start is on an odd
/// colour, so that one kernel serves both colours.
struct RowSlot {
  RowSlot(const Board& board, std::size_t row) {
    const std::size_t slot = (board.start().row + board.start().column) % 2 == 0 ? row : kSmallSide - 1 - row;
    strip = slot % kStrips;
    element = slot / kStrips;
  }

  std::size_t strip;
  std::size_t element;
};

/// Lists the open squares of a small board, a block of rounds at a time. Round n is seconds 2n + 1 and 2n + 2.
/// Each track is sieved alone, so the writes stay in the first-level cache.
class SmallSieve {
 public:
  /// A full block is 2520 seconds, so periods that divide 2520 give the same pattern in each: the wheel.
  static constexpr std::uint64_t kBlockRounds = 1260;

  explicit SmallSieve(const Board& board);

  /// The writes that the sieve makes for each second, beyond copying the wheel.
  [[nodiscard]] double openings_per_second() const;

  /// Gets ready to list `count` rounds from `round` on.
  void seek(std::uint64_t round, std::uint64_t count);
  /// The next min(count, kBlockRounds) rounds. Valid until the next call.
  [[nodiscard]] Tracks next_block();

 private:
  static constexpr std::size_t kTracks = 2 * kStrips;

  /// Squares of one track that open together.
  struct Beat {
    Strip squares;
    Rhythm rhythm;
    std::uint64_t wait = 0;           // From the start of the next block.
    std::uint64_t most_openings = 0;  // A block holds this many, or one fewer.
    std::uint64_t drift = 0;          // What a block adds to the wait, modulo the interval.
  };

  [[nodiscard]] static bool is_on_wheel(const Beat& beat) { return kBlockRounds % beat.rhythm.interval() == 0; }
  void build_wheel();
  void sieve(std::span<Beat> beats, Strip* track) const;

  std::array<std::vector<Beat>, kTracks> beats_;  // Less those on the wheel, once it is built.
  AlignedVector<Strip> wheel_;                    // Empty until a run is long enough to need it.
  AlignedVector<Strip> block_;
  std::uint64_t wheel_phase_ = 0;
  std::uint64_t block_rounds_ = 0;
  std::size_t pitch_ = 0;
};

}  // namespace gridsmith::knight
