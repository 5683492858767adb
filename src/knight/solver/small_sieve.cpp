#include "knight/solver/small_sieve.hpp"

#include <algorithm>
#include <utility>

#include "core/bits.hpp"

namespace gridsmith::knight {

SmallSieve::SmallSieve(const Board& board) {
  // Longer periods open too seldom for merging their squares to pay.
  constexpr std::uint64_t kMergedPeriods = 512;
  std::array<std::array<std::uint8_t, kMergedPeriods>, kTracks> beat_numbers = {};
  for (std::vector<Beat>& beats : beats_) beats.reserve(ceil_div(board.size().area(), kTracks));
  for (const std::uint64_t parity : {0U, 1U}) {
    board.for_each_square(parity, [&](Cell cell, std::uint64_t period) {
      if (period == kNever) return;
      const RowSlot slot(board, cell.row);
      const std::size_t track = slot.strip + (parity == 0 ? kStrips : 0);
      std::vector<Beat>& beats = beats_[track];
      std::uint8_t unmerged = 0;
      std::uint8_t& number = period < kMergedPeriods ? beat_numbers[track][period] : unmerged;
      if (number == 0) {
        beats.push_back({Strip{}, Rhythm(period)});
        number = static_cast<std::uint8_t>(beats.size());
      }
      beats[number - 1U].squares[slot.element] |= static_cast<std::uint16_t>(1U << cell.column / 2);
    });
  }
}

// The rest go by interval, which makes the lengths of the sieve's loops easy to predict.
void SmallSieve::put_wheel_first() {
  for (std::size_t track = 0; track < kTracks; ++track) {
    std::vector<Beat>& beats = beats_[track];
    const auto rest = std::partition(beats.begin(), beats.end(),
                                     [](const Beat& beat) { return kBlockRounds % beat.rhythm.interval() == 0; });
    const auto rare =
        std::partition(rest, beats.end(), [](const Beat& beat) { return beat.rhythm.interval() < kBlockRounds; });
    std::ranges::sort(rest, rare, {}, [](const Beat& beat) { return beat.rhythm.interval(); });
    wheel_beats_[track] = static_cast<std::size_t>(rest - beats.begin());
  }
}

void SmallSieve::seek(std::uint64_t round, std::uint64_t count) {
  constexpr std::uint64_t kBlocksThatRepayAWheel = 16;
  uses_wheel_ = count >= kBlocksThatRepayAWheel * kBlockRounds;
  if (uses_wheel_ && !std::exchange(is_sorted_, true)) put_wheel_first();
  block_rounds_ = std::min<std::uint64_t>(count, kBlockRounds);
  pitch_ = round_up(block_rounds_ + 1, kCacheLineBytes / sizeof(Strip));
  block_.resize(kTracks * pitch_);
  if (uses_wheel_) wheel_.assign(kTracks * pitch_, Strip{});
  for (std::size_t track = 0; track < kTracks; ++track) {
    const std::uint64_t turn = track < kStrips ? round : round + 1;
    for (Beat& beat : beats_[track]) {
      beat.wait = beat.rhythm.wait_from(turn);
      beat.sure_openings = block_rounds_ / beat.rhythm.interval();
    }
    if (uses_wheel_) sieve(std::span(beats_[track]).first(wheel_beats_[track]), &wheel_[track * pitch_]);
  }
}

Tracks SmallSieve::next_block() {
  for (std::size_t track = 0; track < kTracks; ++track) {
    Strip* const open = &block_[track * pitch_];
    if (uses_wheel_)
      std::copy_n(&wheel_[track * pitch_], block_rounds_, open);
    else
      std::fill_n(open, block_rounds_, Strip{});
    sieve(std::span(beats_[track]).subspan(uses_wheel_ ? wheel_beats_[track] : 0), open);
  }
  return {block_.data(), pitch_};
}

void SmallSieve::sieve(std::span<Beat> beats, Strip* track) const {
  const std::uint64_t rounds = block_rounds_;
  for (Beat& beat : beats) {
    const Strip squares = beat.squares;
    const std::uint64_t interval = beat.rhythm.interval();
    std::uint64_t round = beat.wait;
    for (std::uint64_t left = beat.sure_openings; left != 0; --left, round += interval) track[round] |= squares;
    // A branch on the last opening would be mispredicted often, so one that falls outside goes to a spare slot.
    track[std::min(round, rounds)] |= squares;
    beat.wait = round - rounds + (interval & -static_cast<std::uint64_t>(round < rounds));
  }
}

}  // namespace gridsmith::knight
