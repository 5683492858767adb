#include "knight/solver/runner.hpp"

#include <algorithm>
#include <utility>

namespace gridsmith::knight {

Runner::Runner(const Board& board, const Context& context, GoOn go_on)
    : stepper_(suits_small_stepper(board) ? make_small_stepper(board, context) : make_wide_stepper(board, context)),
      costs_(stepper_->costs()),
      go_on_(std::move(go_on)) {}

std::uint64_t Runner::seconds_for(Effort effort) const {
  const double rounds = std::clamp(effort / costs_.per_second, 2.0, static_cast<double>(kMaxTime)) / 2;
  return 2 * static_cast<std::uint64_t>(rounds);
}

bool Runner::advance(Snapshot& state, std::uint64_t until) {
  constexpr Effort kSliceEffort = 1e7;
  constexpr std::uint64_t kMinSliceSeconds = 1024;  // Each slice packs and unpacks the whole set.
  const std::uint64_t slice = std::max(kMinSliceSeconds, seconds_for(kSliceEffort));
  while (state.second < until && !is_empty(state.squares)) {
    stepper_->advance(state, std::min(until, state.second + slice));
    if (state.second < until && !go_on_()) return false;
  }
  state.second = until;
  return true;
}

}  // namespace gridsmith::knight
