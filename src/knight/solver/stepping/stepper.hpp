#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

#include "core/context.hpp"
#include "knight/solver/board.hpp"
#include "knight/solver/square_sets.hpp"

namespace gridsmith::knight {

/// Work, in rough nanoseconds of one core. It comes from a fixed model and never from a clock, so that a problem is
/// proved by the same method on every machine.
using Effort = double;

struct StepCosts {
  Effort per_second = 0;
  /// For starting at a second far from the last one stepped.
  Effort per_jump = 0;
  /// Runs of a multiple of this many seconds are the cheapest. It is even.
  std::uint64_t grain = 2;

  [[nodiscard]] Effort effort_for(std::uint64_t seconds) const { return per_second * static_cast<double>(seconds); }
  /// The even number of seconds, at least 2, that takes about this effort.
  [[nodiscard]] std::uint64_t seconds_for(Effort effort) const;
};

/// May be called on several threads at once, for different squares.
using ArrivalSink = std::function<void(Cell square, std::uint64_t second)>;

/// Moves a set of squares through time, second by second.
class Stepper {
 public:
  virtual ~Stepper() = default;

  [[nodiscard]] virtual const StepCosts& costs() const = 0;

  /// Steps to the second `until`, which must lie in `state.second`..T.
  virtual void advance(Snapshot& state, std::uint64_t until) = 0;

  /// From now on, `advance` tells `sink` of each square the first time that a set holds it.
  virtual void report_arrivals(ArrivalSink sink) = 0;
};

/// The start alone, at second 0.
[[nodiscard]] Snapshot starting_position(const Board& board);

/// Steps towards `until` for some milliseconds, so that the caller can look at the clock, and returns the effort.
/// If it stops short, it has stepped an even number of seconds.
Effort step_slice(Stepper& stepper, Snapshot& state, std::uint64_t until);

/// The fastest stepper for the board, which must outlive it.
[[nodiscard]] std::unique_ptr<Stepper> make_stepper(const Board& board, const Context& context);

/// Whether the board is a knight's, and fits in 32x32.
[[nodiscard]] bool suits_small_stepper(const Board& board);
/// Keeps the whole set in registers. The board must suit it, and outlive it.
[[nodiscard]] std::unique_ptr<Stepper> make_small_stepper(const Board& board, const Context& context);
/// Takes any board, which must outlive it.
[[nodiscard]] std::unique_ptr<Stepper> make_wide_stepper(const Board& board, const Context& context);

}  // namespace gridsmith::knight
