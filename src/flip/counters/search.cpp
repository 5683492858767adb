// The presses are fixed bit by bit, from the lowest. The buttons that are pressed an odd number of times must give each
// counter the parity of its rise, which is a system over GF(2). What is then left to rise is even, and is halved.
#include <algorithm>
#include <bit>
#include <bitset>
#include <limits>
#include <numeric>
#include <string>
#include <unordered_map>

#include "core/meter.hpp"
#include "flip/counters/relaxation.hpp"
#include "flip/result.hpp"

namespace gridsmith::flip {
namespace {

using Bits = std::bitset<kMostCounters>;
using Rise = std::vector<std::int32_t>;

Bits parities_of(const Rise& rise) {
  Bits parities;
  for (std::size_t counter = 0; counter < rise.size(); ++counter) parities[counter] = rise[counter] % 2 != 0;
  return parities;
}

/// The buttons modulo 2. The least wasteful that are independent form a basis, and the others are free.
class ParityBasis {
 public:
  struct FreeButton {
    std::size_t button;
    /// The buttons of the basis that have the same effect.
    Bits equivalent;
  };

  ParityBasis(const CounterEquations& equations, const Prices& prices) {
    std::vector<std::size_t> order(equations.steps.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t button) { return prices.waste[button]; });
    for (const std::size_t button : order) {
      Bits parities = parities_of(equations.steps[button]);
      Bits buttons = reduce(parities);
      if (parities.none()) {
        free_.push_back({button, buttons});
        continue;
      }
      std::size_t pivot = 0;
      while (!parities[pivot]) ++pivot;
      rows_.push_back({pivot, parities, buttons.set(button)});
      basis_.push_back(button);
    }
  }

  /// Takes from `parities` what the basis can make, and returns the buttons that make it.
  Bits reduce(Bits& parities) const {
    Bits buttons;
    for (const Row& row : rows_) {
      if (!parities[row.pivot]) continue;
      parities ^= row.parities;
      buttons ^= row.buttons;
    }
    return buttons;
  }

  [[nodiscard]] const std::vector<std::size_t>& basis() const { return basis_; }
  [[nodiscard]] const std::vector<FreeButton>& free() const { return free_; }

 private:
  struct Row {
    std::size_t pivot;
    Bits parities;
    Bits buttons;
  };

  std::vector<Row> rows_;
  std::vector<std::size_t> basis_;
  std::vector<FreeButton> free_;
};

/// Depth first, for solutions with no more than a given number of presses.
class BitSearch {
 public:
  BitSearch(const CounterEquations& equations, bool fewest, const Context& context)
      : equations_(equations),
        prices_(price_buttons(equations)),
        parity_(equations, prices_),
        fewest_(fewest),
        meter_(context, "searching for presses", 0),
        counts_(equations.steps.size()),
        left_(std::bit_width(kMostCount) + 2) {}

  [[nodiscard]] std::int64_t lower_bound() const {
    return std::max<std::int64_t>(0, (prices_.floor + prices_.scale - 1) / prices_.scale);
  }
  [[nodiscard]] const std::optional<std::vector<std::uint64_t>>& best() const { return best_; }
  [[nodiscard]] std::uint64_t visits() const { return visits_; }

  /// False if the budget ran out. Otherwise `best` is the shortest within the limit, or any if that will do.
  bool run(std::int64_t most_presses) {
    most_waste_ = most_presses * prices_.scale - prices_.floor;
    least_waste_at_.clear();
    left_[0] = equations_.rise;
    fix_bit(0, 0);
    return in_time_;
  }

 private:
  static constexpr std::size_t kMostRemembered = 1 << 19;
  static constexpr std::uint64_t kWorkPerVisit = 256;

  void fix_bit(std::size_t bit, std::int64_t waste) {
    const Rise& left = left_[bit];
    if (std::ranges::all_of(left, [](std::int32_t rise) { return rise == 0; })) return keep_solution(waste);
    Bits parities = parities_of(left);
    const Bits odd_buttons = parity_.reduce(parities);
    if (parities.none() && is_best_way_here(bit, waste)) choose_free(bit, 0, odd_buttons, waste);
  }

  /// Tries the free buttons from `next` on, each unpressed and pressed.
  void choose_free(std::size_t bit, std::size_t next, const Bits& odd_buttons, std::int64_t waste) {
    if (!in_time_ || waste > most_waste_) return;
    if (next == parity_.free().size()) return press_basis(bit, odd_buttons, waste);
    choose_free(bit, next + 1, odd_buttons, waste);
    const ParityBasis::FreeButton& free = parity_.free()[next];
    if (!affords(free.button, bit, waste)) return;
    if (add_steps(free.button, -1, left_[bit])) {
      counts_[free.button] ^= std::uint64_t{1} << bit;
      choose_free(bit, next + 1, odd_buttons ^ free.equivalent, waste + (prices_.waste[free.button] << bit));
      counts_[free.button] ^= std::uint64_t{1} << bit;
    }
    add_steps(free.button, 1, left_[bit]);
  }

  void press_basis(std::size_t bit, const Bits& odd_buttons, std::int64_t waste) {
    ++visits_;
    in_time_ = meter_.try_advance(kWorkPerVisit);
    Rise& left = left_[bit + 1] = left_[bit];
    for (const std::size_t button : parity_.basis()) {
      if (!odd_buttons[button]) continue;
      if (!affords(button, bit, waste) || !add_steps(button, -1, left)) return;
      waste += prices_.waste[button] << bit;
    }
    for (std::int32_t& rise : left) rise /= 2;
    const auto toggle_counts = [&] {
      for (const std::size_t button : parity_.basis()) counts_[button] ^= std::uint64_t{odd_buttons[button]} << bit;
    };
    toggle_counts();
    fix_bit(bit + 1, waste);
    toggle_counts();
  }

  [[nodiscard]] bool affords(std::size_t button, std::size_t bit, std::int64_t waste) const {
    return prices_.waste[button] <= (most_waste_ - waste) >> bit;
  }

  /// False if a counter has then gone past its target.
  bool add_steps(std::size_t button, std::int32_t times, Rise& left) const {
    const Rise& steps = equations_.steps[button];
    std::int32_t signs = 0;
    for (std::size_t counter = 0; counter < left.size(); ++counter) signs |= left[counter] += times * steps[counter];
    return signs >= 0;
  }

  /// The rest of the search depends only on the bit and on what is left, so a dearer way here gains nothing.
  bool is_best_way_here(std::size_t bit, std::int64_t waste) {
    if (parity_.free().empty()) return true;
    std::u32string key(left_[bit].begin(), left_[bit].end());
    key += static_cast<char32_t>(bit);
    if (least_waste_at_.size() * key.size() > 16 * kMostRemembered) least_waste_at_.clear();
    const auto [place, is_new] = least_waste_at_.try_emplace(std::move(key), waste);
    if (!is_new && place->second <= waste) return false;
    place->second = waste;
    return true;
  }

  void keep_solution(std::int64_t waste) {
    best_ = counts_;
    most_waste_ = fewest_ ? waste - prices_.scale : -1;
  }

  const CounterEquations& equations_;
  Prices prices_;
  ParityBasis parity_;
  bool fewest_;
  Meter meter_;
  std::vector<std::uint64_t> counts_;
  /// For each bit, how far the counters must still rise, in units of that bit.
  std::vector<Rise> left_;
  std::unordered_map<std::u32string, std::int64_t> least_waste_at_;
  std::int64_t most_waste_ = 0;
  std::uint64_t visits_ = 0;
  bool in_time_ = true;
  std::optional<std::vector<std::uint64_t>> best_;
};

/// Nothing if a counter starts past its target.
std::optional<CounterEquations> equations_of(const Machine& machine) {
  CounterEquations equations;
  for (std::size_t counter = 0; counter < machine.start.size(); ++counter) {
    if (machine.start[counter] > machine.target[counter]) return std::nullopt;
    equations.rise.push_back(static_cast<std::int32_t>(machine.target[counter] - machine.start[counter]));
  }
  for (std::size_t button = 0; button < machine.steps.rows(); ++button) {
    const auto steps = machine.steps.values().subspan(button * machine.start.size(), machine.start.size());
    equations.steps.emplace_back(steps.begin(), steps.end());
  }
  return equations;
}

}  // namespace

BasicResult<PressCounts> solve_machine(const Machine& machine, bool fewest, const Context& context) {
  constexpr double kDefaultSeconds = 10;
  // A tight limit prunes best. If that does not soon find presses, any will do as a start, since the budget may end.
  constexpr std::uint64_t kMostVisitsUnderLimits = 1 << 16;
  const std::optional<CounterEquations> equations = equations_of(machine);
  if (!equations) return {};
  const Context limited = context.with_default_budget(kDefaultSeconds);
  BitSearch search(*equations, fewest, limited);

  // No press of a shortest solution is for nothing.
  const std::int64_t most = std::accumulate(equations->rise.begin(), equations->rise.end(), std::int64_t{0});
  std::int64_t least = search.lower_bound();
  for (std::int64_t margin = 0; least <= most; margin = 2 * margin + 1) {
    const std::int64_t limit = search.visits() < kMostVisitsUnderLimits ? std::min(least + margin, most) : most;
    const bool finished = search.run(limit);
    if (search.best()) {
      const PressCounts presses{PressCounts::from_values(machine.button_layout(), *search.best())};
      const FewestReport report{presses.total(), finished ? presses.total() : static_cast<std::uint64_t>(least)};
      return {.presses = presses, .fewest = fewest ? std::optional(report) : std::nullopt};
    }
    if (!finished)
      throw BudgetError("the budget ran out before any presses were found; there are none, or at least " +
                        std::to_string(least));
    least = limit + 1;
  }
  return {};
}

}  // namespace gridsmith::flip
