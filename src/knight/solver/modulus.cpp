#include "knight/solver/modulus.hpp"

#include <algorithm>
#include <utility>

#include "knight/solver/bounds.hpp"
#include "knight/solver/cycle.hpp"

namespace gridsmith::knight {

bool cut_by_modulus(Inquiry& inquiry, std::uint64_t modulus, std::uint64_t stretch, Effort effort) {
  const Board relaxed = inquiry.board().relaxed(modulus);
  Runner runner(relaxed, inquiry.context(), [&] { return inquiry.go_on(); });
  const std::uint64_t until = stretch_start(inquiry, stretch);
  const std::uint64_t allowed = runner.seconds_for(effort);
  const std::uint64_t lap = round_up(std::max<std::uint64_t>(allowed / 16, 1), modulus);

  Snapshot superset = inquiry.exact;
  for (std::uint64_t stepped = 0; superset.second < until; stepped += lap) {
    if (stepped >= allowed || !inquiry.go_on()) return false;
    if (skip_repeating_laps(runner, superset, lap, until) && !runner.advance(superset, until)) return false;
  }
  cut_upper_bound(inquiry, std::move(superset));
  return true;
}

}  // namespace gridsmith::knight
