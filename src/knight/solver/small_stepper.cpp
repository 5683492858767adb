#include <algorithm>
#include <array>
#include <cstring>
#include <vector>

#include "knight/solver/kernels.hpp"
#include "knight/solver/small_sieve.hpp"
#include "knight/solver/stepper.hpp"

namespace gridsmith::knight {
namespace {

constexpr std::size_t kBlockRounds = SmallSieve::kBlockRounds;

/// One step is a chain of dependent instructions, so the lanes of a vector each take a stretch of the block.
/// All but the first start from a guess. The stretches are then run again, each from the end of the one before, but
/// only until they agree with the earlier run. That is soon, because the squares that close erase a wrong guess.
void step_block_in_lanes(const Kernels& kernels, LaneStates& states, Tracks open) {
  constexpr std::size_t kLegRounds = 15;
  static_assert(kBlockRounds % (kMaxLanes * kLegRounds) == 0);
  const std::size_t spacing = kBlockRounds / kernels.lanes, legs = spacing / kLegRounds;
  std::array<LaneStates, kBlockRounds / 2 / kLegRounds> after_leg;
  const LaneStates& ends = after_leg[legs - 1];

  LaneStates starts;
  for (std::size_t strip = 0; strip < kStrips; ++strip) starts[strip].fill(states[strip][0]);
  // After pass p the first p + 1 lanes are right, whether or not they agreed.
  for (std::size_t pass = 0; pass < kernels.lanes; ++pass) {
    states = starts;
    std::size_t leg = 0;
    for (; leg < legs; ++leg) {
      kernels.step_lanes(states, open, leg * kLegRounds, spacing, kLegRounds);
      if (pass != 0 && std::memcmp(&states, &after_leg[leg], sizeof states) == 0) break;
      after_leg[leg] = states;
    }
    if (leg < legs) break;
    for (std::size_t strip = 0; strip < kStrips; ++strip)
      std::copy_n(ends[strip].begin(), kernels.lanes - 1, starts[strip].begin() + 1);
  }
  for (std::size_t strip = 0; strip < kStrips; ++strip) states[strip][0] = ends[strip][kernels.lanes - 1];
}

class SmallStepper final : public Stepper {
 public:
  SmallStepper(const Board& board, Isa isa) : board_(board), kernels_(kernels_for(isa)), sieve_(board) {}

  void advance(Snapshot& state, std::uint64_t until) override {
    Strips strips = pack(state);
    std::uint64_t second = state.second;
    if (second % 2 == 1 && second < until) step_alone(strips, ++second);
    step_rounds(strips, second / 2, (until - second) / 2);
    if ((until - second) % 2 == 1) step_alone(strips, until);
    state.second = until;
    unpack(strips, state);
  }

  void record(const Snapshot& state, std::uint64_t until) override {
    first_recorded_ = state.second;
    recorded_.assign(1, pack(state));
    recorded_.reserve(until - state.second + 1);
    const std::uint64_t first_round = state.second / 2;
    sieve_.seek(first_round, ceil_div(until, 2) - first_round);
    Tracks open;
    for (std::uint64_t second = state.second + 1; second <= until; ++second) {
      const std::size_t round = ((second - 1) / 2 - first_round) % kBlockRounds;
      if (open.first == nullptr || (round == 0 && second % 2 == 1)) open = sieve_.next_block();
      recorded_.push_back(step_one_second(recorded_.back(), open, round, second % 2 == 1));
    }
  }

  [[nodiscard]] bool was_on(Cell cell, std::uint64_t second) const override {
    const RowSlot slot(board_, cell.row);
    return (recorded_[second - first_recorded_][slot.strip][slot.element] >> cell.column / 2 & 1) != 0;
  }

 private:
  [[nodiscard]] Strips pack(const Snapshot& state) const {
    Strips strips = {};
    for (std::size_t row = 0; row < board_.size().rows; ++row) {
      const RowSlot slot(board_, row);
      const Word columns = state.squares.row(row)[0] >> (slot.strip + state.second) % 2;
      strips[slot.strip][slot.element] = static_cast<std::uint16_t>(pack_even_bits(columns));
    }
    return strips;
  }

  void unpack(const Strips& strips, Snapshot& state) const {
    for (std::size_t row = 0; row < board_.size().rows; ++row) {
      const RowSlot slot(board_, row);
      state.squares.row(row)[0] = spread_to_even_bits(strips[slot.strip][slot.element])
                                  << (slot.strip + state.second) % 2;
    }
  }

  void step_alone(Strips& strips, std::uint64_t second) {
    sieve_.seek((second - 1) / 2, 1);
    strips = step_one_second(strips, sieve_.next_block(), 0, second % 2 == 1);
  }

  void step_rounds(Strips& strips, std::uint64_t first, std::uint64_t count) {
    if (count == 0) return;
    LaneStates states = {};
    for (std::size_t strip = 0; strip < kStrips; ++strip) states[strip][0] = strips[strip];
    sieve_.seek(first, count);
    for (std::uint64_t done = 0; done < count; done += kBlockRounds) {
      const std::size_t rounds = std::min<std::uint64_t>(count - done, kBlockRounds);
      if (rounds == kBlockRounds && kernels_.lanes > 1)
        step_block_in_lanes(kernels_, states, sieve_.next_block());
      else
        kPortableKernels.step_lanes(states, sieve_.next_block(), 0, 0, rounds);
    }
    for (std::size_t strip = 0; strip < kStrips; ++strip) strips[strip] = states[strip][0];
  }

  const Board& board_;
  const Kernels& kernels_;
  SmallSieve sieve_;
  std::vector<Strips> recorded_;
  std::uint64_t first_recorded_ = 0;
};

}  // namespace

bool suits_small_stepper(const Board& board) {
  return board.is_knight() && board.size().rows <= kSmallSide && board.size().columns <= kSmallSide;
}

std::unique_ptr<Stepper> make_small_stepper(const Board& board, Isa isa) {
  return std::make_unique<SmallStepper>(board, isa);
}

}  // namespace gridsmith::knight
