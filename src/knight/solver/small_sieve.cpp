#include "knight/solver/small_sieve.hpp"

#include <algorithm>

#include "core/bits.hpp"

namespace gridsmith::knight {
namespace {

constexpr std::size_t kUnrolledWrites = 4;
/// How far past the end of its track the sieve may write.
constexpr std::size_t kOverrun = 640;

std::uint64_t turn_of(std::size_t track, std::uint64_t round) { return track < kStrips ? round : round + 1; }

}  // namespace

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

double SmallSieve::openings_per_second() const {
  double openings = 0;
  for (const std::vector<Beat>& beats : beats_)
    for (const Beat& beat : beats)
      if (!is_on_wheel(beat)) openings += 0.5 / static_cast<double>(beat.rhythm.interval());
  return openings;
}

// Also sorts the other beats by interval, which makes the lengths of the sieve's loops easy to predict.
void SmallSieve::build_wheel() {
  wheel_.resize(kTracks * kBlockRounds);
  for (std::size_t track = 0; track < kTracks; ++track) {
    std::vector<Beat>& beats = beats_[track];
    for (const Beat& beat : beats) {
      if (!is_on_wheel(beat)) continue;
      const Rhythm rhythm = beat.rhythm;
      for (std::uint64_t round = rhythm.wait_from(turn_of(track, 0)); round < kBlockRounds; round += rhythm.interval())
        wheel_[track * kBlockRounds + round] |= beat.squares;
    }
    std::erase_if(beats, is_on_wheel);
    std::ranges::sort(beats, {}, [](const Beat& beat) { return std::min(beat.rhythm.interval(), kBlockRounds); });
  }
}

void SmallSieve::seek(std::uint64_t round, std::uint64_t count) {
  constexpr std::uint64_t kRoundsThatRepayAWheel = 4 * kBlockRounds;
  if (wheel_.empty() && count >= kRoundsThatRepayAWheel) build_wheel();
  wheel_phase_ = round % kBlockRounds;
  block_rounds_ = std::min(count, kBlockRounds);
  pitch_ = round_up(block_rounds_, kCacheLineBytes / sizeof(Strip));
  if (block_.size() < kTracks * pitch_ + kOverrun) {
    block_ = AlignedVector<Strip>();  // Frees the old block first, so that its pages are used again.
    block_.resize(kTracks * pitch_ + kOverrun);
  }
  for (std::size_t track = 0; track < kTracks; ++track) {
    for (Beat& beat : beats_[track]) {
      const std::uint64_t interval = beat.rhythm.interval();
      beat.wait = beat.rhythm.wait_from(turn_of(track, round));
      beat.most_openings = block_rounds_ / interval + 1;
      beat.drift = interval - block_rounds_ % interval;
    }
  }
}

// In this order, what a track writes past its end is overwritten by the tracks after it.
Tracks SmallSieve::next_block() {
  for (std::size_t track = 0; track < kTracks; ++track) {
    Strip* const open = &block_[track * pitch_];
    if (wheel_.empty()) {
      std::fill_n(open, block_rounds_, Strip{});
    } else {
      const Strip* const wheel = &wheel_[track * kBlockRounds];
      const std::size_t before_turnover = std::min(block_rounds_, kBlockRounds - wheel_phase_);
      std::copy_n(wheel + wheel_phase_, before_turnover, open);
      std::copy_n(wheel, block_rounds_ - before_turnover, open + before_turnover);
    }
    sieve(beats_[track], open);
  }
  return {block_.data(), pitch_};
}

// No branch depends on where the block starts, as it would often be mispredicted. Openings past the block's end are
// written all the same: where they fall if the interval is short, and to one of several spare slots if it is long.
void SmallSieve::sieve(std::span<Beat> beats, Strip* track) const {
  constexpr std::size_t kSpareSlots = 16;
  std::size_t spare = 0;
  for (Beat& beat : beats) {
    const Strip squares = beat.squares;
    const std::uint64_t interval = beat.rhythm.interval();
    std::uint64_t round = beat.wait;
    if (interval <= kOverrun / kUnrolledWrites) {
      for (std::uint64_t left = (beat.most_openings + kUnrolledWrites - 1) / kUnrolledWrites; left != 0; --left)
        for (std::size_t index = 0; index < kUnrolledWrites; ++index, round += interval) track[round] |= squares;
    } else {
      for (std::uint64_t left = beat.most_openings; left > 1; --left, round += interval) track[round] |= squares;
      track[std::min(round, block_rounds_ + spare++ % kSpareSlots)] |= squares;
    }
    beat.wait = std::min(beat.wait + beat.drift, beat.wait + beat.drift - interval);
  }
}

}  // namespace gridsmith::knight
