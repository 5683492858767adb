#include "kit/stress/reduce.hpp"

#include <algorithm>
#include <utility>

#include "kit/stress/shrink.hpp"

namespace gridsmith::kit {

Trial reduce(Trial failure, Referee& referee, Hunt& hunt, const Limits& limits, const Context& context) {
  // An input at the very edge of the time limit would not fail again.
  Limits lenient = limits;
  if (failure.verdict == TestVerdict::time) lenient.seconds *= 1.5;
  const double budget = context.seconds_left();
  const auto still_fails = [&](const std::string& input) {
    context.report("shrinking", std::clamp(1 - context.seconds_left() / budget, 0.0, 1.0));
    if (!hunt.admits(input)) return false;
    Trial trial = referee.judge(input, lenient);
    if (trial.verdict != failure.verdict) return false;
    if (trial.verdict == TestVerdict::time) trial.reason = failure.reason;
    failure = std::move(trial);
    return true;
  };
  const auto cut_down = [&] {
    failure.input = shrink(referee.puzzle(), std::string(failure.input), still_fails, context);
  };
  cut_down();
  // Cutting a board can destroy what made it fail, such as being solvable, while a fresh small board would have it.
  if (longest_side(referee.puzzle(), failure.input) <= Hunt::kSmallSide) return failure;
  if (std::optional<Trial> small = hunt.search_small(failure.verdict, context)) {
    failure = std::move(*small);
    cut_down();
  }
  return failure;
}

}  // namespace gridsmith::kit
