#include <algorithm>
#include <utility>

#include "flip/kit/levels/searches.hpp"

namespace gridsmith::flip {

std::optional<ValueGrid> grow_presses(const BoardMaker& maker, Random& random,
                                      const std::function<bool(const ValueGrid&)>& is_level) {
  const std::uint64_t wanted = maker.recipe().presses.value();
  const Size layout = maker.button_layout();
  const Reflection& image = maker.reflection();
  const unsigned most = maker.states() - 1;
  const auto orbit_size = [&](Cell cell) { return image(cell) == cell ? 1U : 2U; };

  ValueGrid presses(layout, maker.states());
  BitGrid spoilers(layout);
  std::uint64_t total = 0;
  std::uint64_t reachable = std::uint64_t{layout.area() - maker.hole_count()} * most;
  std::uint64_t batch = wanted;
  while (total < wanted) {
    if (reachable < wanted) return std::nullopt;
    batch = std::min(batch, wanted - total);
    ValueGrid trial = presses;
    std::uint64_t added = 0;
    Cell last;
    while (added < batch) {
      last = random.cell(layout);
      const unsigned count = trial[last];
      if (count == most || spoilers[last] || maker.setup().is_hole(last)) continue;
      trial.set(last, count + 1);
      trial.set(image(last), count + 1);
      added += orbit_size(last);
    }
    if (total + added <= wanted && is_level(trial)) {
      presses = std::move(trial);
      total += added;
    } else if (batch > 1) {
      batch /= 2;
    } else {
      spoilers.set(last);
      spoilers.set(image(last));
      reachable -= std::uint64_t{orbit_size(last)} * (most - presses[last]);
    }
  }
  return presses;
}

}  // namespace gridsmith::flip
