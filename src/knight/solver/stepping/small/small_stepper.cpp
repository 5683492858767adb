#include <algorithm>
#include <array>
#include <cstring>
#include <vector>

#include "core/even_bits.hpp"
#include "core/workers.hpp"
#include "knight/solver/stepping/kernels/kernels.hpp"
#include "knight/solver/stepping/small/small_sieve.hpp"
#include "knight/solver/stepping/stepper.hpp"

namespace gridsmith::knight {
namespace {

constexpr std::uint64_t kSegmentRounds = SmallSieve::kSegmentRounds;
constexpr std::uint64_t kMinPartRounds = 4 * kSegmentRounds;  // Less is not worth a thread.

// The parts of a second in a profile of bench/knight's `step`.
constexpr Effort kKernelEffort = 1.9;  // The step itself, and copying the wheel.
constexpr Effort kWriteEffort = 0.4;   // One write of the sieve.
constexpr Effort kSeekEffort = 5000;   // Three divisions for each of some hundred entries.

/// One step is a chain of dependent instructions, so the lanes of a vector each take a stretch of the segment.
/// All but the first start from a guess. The stretches are then run again, each from the end of the one before, but
/// only until they agree with the earlier run. That is soon, because the squares that close erase a wrong guess.
void step_segment_in_lanes(const Kernels& kernels, LaneStates& states, Tracks open) {
  constexpr std::size_t kRoundsPerCheck = 15;
  static_assert(kSegmentRounds % (kMaxLanes * kRoundsPerCheck) == 0);
  const std::size_t spacing = kSegmentRounds / kernels.lanes, checks = spacing / kRoundsPerCheck;
  std::array<LaneStates, kSegmentRounds / 2 / kRoundsPerCheck> at_check;
  const LaneStates& ends = at_check[checks - 1];

  LaneStates starts = states;
  // After pass p the first p + 1 lanes are right, whether or not they agreed.
  for (std::size_t pass = 0; pass < kernels.lanes; ++pass) {
    states = starts;
    std::size_t check = 0;
    for (; check < checks; ++check) {
      kernels.step_lanes(states, open, check * kRoundsPerCheck, spacing, kRoundsPerCheck);
      if (pass != 0 && std::memcmp(&states, &at_check[check], sizeof states) == 0) break;
      at_check[check] = states;
    }
    if (check < checks) break;
    for (std::size_t strip = 0; strip < kStrips; ++strip)
      std::copy_n(ends[strip].begin(), kernels.lanes - 1, starts[strip].begin() + 1);
  }
  // The next guess is what all the lanes ended with: the pockets reached, and seldom anything else.
  for (std::size_t strip = 0; strip < kStrips; ++strip) {
    Strip guess = ends[strip][0];
    for (std::size_t lane = 1; lane < kernels.lanes; ++lane) guess &= ends[strip][lane];
    states[strip].fill(guess);
    states[strip][0] = ends[strip][kernels.lanes - 1];
  }
}

/// A thread needs a sieve of its own, which takes about a millisecond of stepping to repay.
unsigned useful_threads(const Board& board) {
  constexpr std::uint64_t kSecondsWorthAThread = 400'000;
  constexpr std::uint64_t kMost = 16;
  return static_cast<unsigned>(std::clamp<std::uint64_t>(board.time() / kSecondsWorthAThread, 1, kMost));
}

class SmallStepper final : public Stepper {
 public:
  SmallStepper(const Board& board, const Context& context)
      : board_(board),
        kernels_(kernels_for(context.isa())),
        context_(context),
        workers_(context_, "stepping", 0, useful_threads(board)),
        sieve_(board),
        costs_{kKernelEffort + kWriteEffort * sieve_.openings_per_second(), kSeekEffort, 2 * kSegmentRounds} {}

  [[nodiscard]] const StepCosts& costs() const override { return costs_; }

  void advance(Snapshot& state, std::uint64_t until) override {
    Strips strips = pack(state);
    std::uint64_t second = state.second;
    if (second % 2 == 1 && second < until) step_alone(strips, ++second);
    const std::uint64_t rounds = (until - second) / 2;
    strips =
        sink_ ? step_rounds_reporting(strips, second / 2, rounds) : step_rounds_on_threads(strips, second / 2, rounds);
    if ((until - second) % 2 == 1) step_alone(strips, until);
    state.second = until;
    unpack(strips, state);
  }

  void report_arrivals(ArrivalSink sink) override { sink_ = std::move(sink); }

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
    strips = step_one_second(strips, sieve_.next_segment(), 0, second % 2 == 1);
    if (sink_) report_new_squares(strips, second);
  }

  void report_new_squares(const Strips& strips, std::uint64_t second) {
    Strips& visited = visited_[second % 2];
    for (std::size_t row = 0; row < board_.size().rows; ++row) {
      const RowSlot slot(board_, row);
      const Word fresh = (strips[slot.strip] & ~visited[slot.strip])[slot.element];
      const auto first_column = static_cast<std::size_t>((slot.strip + second) % 2);
      for_each_bit({&fresh, 1}, [&](std::size_t bit) { sink_({row, first_column + 2 * bit}, second); });
    }
    for (std::size_t strip = 0; strip < kStrips; ++strip) visited[strip] |= strips[strip];
  }

  /// In one lane, since a guess would report squares that the knight is not on.
  [[nodiscard]] Strips step_rounds_reporting(Strips strips, std::uint64_t first, std::uint64_t count) {
    if (count != 0) sieve_.seek(first, count);
    for (std::uint64_t done = 0; done < count; done += kSegmentRounds) {
      const Tracks open = sieve_.next_segment();
      const auto rounds = static_cast<std::size_t>(std::min(count - done, kSegmentRounds));
      for (std::size_t round = 0; (round = step_while_within(visited_, strips, open, round, rounds)) < rounds; ++round)
        for (const std::uint64_t half : {1U, 2U}) {
          strips = step_one_second(strips, open, round, half == 1);
          report_new_squares(strips, 2 * (first + done + round) + half);
        }
    }
    return strips;
  }

  [[nodiscard]] Strips step_rounds(SmallSieve& sieve, Strips strips, std::uint64_t first, std::uint64_t count) const {
    if (count == 0) return strips;
    LaneStates states;
    for (std::size_t strip = 0; strip < kStrips; ++strip) states[strip].fill(strips[strip]);
    sieve.seek(first, count);
    for (std::uint64_t done = 0; done < count; done += kSegmentRounds) {
      const std::uint64_t rounds = std::min(count - done, kSegmentRounds);
      if (rounds == kSegmentRounds && kernels_.lanes > 1)
        step_segment_in_lanes(kernels_, states, sieve.next_segment());
      else
        kPortableKernels.step_lanes(states, sieve.next_segment(), 0, 0, rounds);
    }
    for (std::size_t strip = 0; strip < kStrips; ++strip) strips[strip] = states[strip][0];
    return strips;
  }

  /// Threads share a long run as lanes share a segment. Each starts a little early from a guess, and its part counts
  /// only if the guess has by then become the set that the part before ends with.
  [[nodiscard]] Strips step_rounds_on_threads(Strips strips, std::uint64_t first, std::uint64_t count) {
    constexpr std::uint64_t kWarmUpRounds = 200;
    while (true) {
      // Each run is twice the one before. One of half a millisecond repays the threads, even if a shortcut then ends it
      // all.
      const double work = 8 * costs_.per_second * static_cast<double>(count);
      const auto most_parts = static_cast<std::size_t>(std::min<std::uint64_t>(count / kMinPartRounds, kMaxThreads));
      const unsigned threads = workers_.threads_for(most_parts, work);
      if (threads == 1) break;
      while (helper_sieves_.size() + 1 < threads) helper_sieves_.push_back(sieve_.fork());
      const std::size_t parts = std::min<std::size_t>(threads, most_parts);
      const std::uint64_t length = count / parts / kSegmentRounds * kSegmentRounds;
      std::vector<Strips> begins(parts, strips), ends(parts);
      workers_.for_each(parts, work, [&](std::size_t part, unsigned worker) {
        SmallSieve& sieve = worker == 0 ? sieve_ : helper_sieves_[worker - 1];
        const std::uint64_t begin = first + part * length;
        if (part != 0) begins[part] = step_rounds(sieve, strips, begin - kWarmUpRounds, kWarmUpRounds);
        ends[part] = step_rounds(sieve, begins[part], begin, length);
      });
      for (std::size_t part = 0; part < parts && std::memcmp(&begins[part], &strips, sizeof strips) == 0; ++part) {
        strips = ends[part];
        first += length;
        count -= length;
      }
    }
    return step_rounds(sieve_, strips, first, count);
  }

  const Board& board_;
  const Kernels& kernels_;
  Context context_;
  Workers workers_;
  SmallSieve sieve_;
  StepCosts costs_;
  std::vector<SmallSieve> helper_sieves_;
  ArrivalSink sink_;
  std::array<Strips, 2> visited_ = {};  // By parity.
};

}  // namespace

bool suits_small_stepper(const Board& board) {
  return board.is_knight() && board.size().rows <= kSmallSide && board.size().columns <= kSmallSide;
}

std::unique_ptr<Stepper> make_small_stepper(const Board& board, const Context& context) {
  return std::make_unique<SmallStepper>(board, context);
}

}  // namespace gridsmith::knight
