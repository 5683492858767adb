#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "core/context.hpp"
#include "knight/solver/board.hpp"
#include "knight/solver/stepper.hpp"

namespace gridsmith::knight {

/// The best stepper for a board, run in slices of a few milliseconds so that the caller can look at the clock.
class Runner {
 public:
  /// Asked after each slice but the last; false stops the run.
  using GoOn = std::function<bool()>;

  /// The board must outlive the runner.
  Runner(const Board& board, const Context& context, GoOn go_on);

  [[nodiscard]] Stepper& stepper() { return *stepper_; }
  [[nodiscard]] const StepCosts& costs() const { return costs_; }
  /// The even number of seconds, at least 2, that takes about this effort.
  [[nodiscard]] std::uint64_t seconds_for(Effort effort) const;
  [[nodiscard]] Effort effort_for(std::uint64_t seconds) const {
    return costs_.per_second * static_cast<double>(seconds);
  }

  /// Steps to `until` and returns true, or is stopped an even number of seconds on and returns false.
  bool advance(Snapshot& state, std::uint64_t until);

 private:
  std::unique_ptr<Stepper> stepper_;
  StepCosts costs_;
  GoOn go_on_;
};

}  // namespace gridsmith::knight
