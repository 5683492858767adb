#include <algorithm>
#include <numeric>
#include <string>

#include "flip/kit/levels/searches.hpp"
#include "modular/modulus.hpp"

namespace gridsmith::flip {
namespace {

/// Some solution is no longer than the mean. Over all solutions, a button whose quiet presses are the multiples of d
/// takes each of K / d values equally often, and their mean is at most (K + d - 2) / 2.
std::uint64_t longest_mean_solution(const BoardMaker& maker) {
  const unsigned states = maker.states();
  Values divisors(maker.button_layout().area(), static_cast<std::uint8_t>(states));
  for (const Values& pattern : maker.engine().quiet_patterns(maker.context()))
    for (std::size_t button = 0; button < divisors.size(); ++button)
      divisors[button] = std::gcd(divisors[button], pattern[button]);
  std::uint64_t doubled = 0;
  for (const unsigned divisor : divisors) doubled += states + divisor - 2;
  return doubled / 2 - std::uint64_t{maker.hole_count()} * (states - 1);
}

/// Buttons that are pressed equally often: one, or one and its image.
struct Orbit {
  std::vector<std::size_t> buttons;
  /// Their columns of the table, end to end. Orbits that agree in this can stand in for each other.
  std::string columns;
};

/// A depth-first search for a shortest solution of the wanted length. Any part of one must be a shortest solution too.
class LevelSearch {
 public:
  LevelSearch(const QuietTable& table, std::vector<Orbit> orbits, std::int32_t wanted, bool unique)
      : table_(table),
        orbits_(std::move(orbits)),
        wanted_(wanted),
        margin_(unique ? 1 : 0),
        most_(static_cast<std::int32_t>(table.states()) - 1),
        lengths_(table.empty_lengths()),
        free_presses_(table.size()) {
    std::ranges::sort(orbits_, std::ranges::greater(), &Orbit::columns);
    for (const Orbit& orbit : orbits_) count_free_presses(orbit, 1);
  }

  /// True also if the search gave up.
  bool may_find_level() { return may_extend(0, most_); }

 private:
  /// About a tenth of a second, in entries of the table.
  static constexpr std::uint64_t kMostWork = 1 << 27;

  void count_free_presses(const Orbit& orbit, std::int32_t sign) {
    for (const std::size_t button : orbit.buttons) {
      const std::span<const std::uint8_t> column = table_.column(button);
      for (std::size_t set = 0; set < column.size(); ++set) free_presses_[set] += sign * (most_ - column[set]);
    }
  }

  void change(const Orbit& orbit, std::int32_t before, std::int32_t after) {
    for (const std::size_t button : orbit.buttons)
      table_.change(button, static_cast<unsigned>(before), static_cast<unsigned>(after), lengths_);
  }

  /// Whether the presses so far are a shortest solution, and no quiet set stops them short of the wanted number.
  [[nodiscard]] bool is_promising() const {
    const std::int32_t total = lengths_.front();
    if (total > wanted_ || total + free_presses_.front() < wanted_) return false;
    for (std::size_t set = 1; set < lengths_.size(); ++set) {
      const std::int32_t slack = lengths_[set] - total - margin_;
      if (slack < 0) return false;
      // Each button that wraps round costs K of the slack, and gains at most K - 1 presses.
      if (total + free_presses_[set] + slack / (most_ + 1) * most_ < wanted_) return false;
    }
    return true;
  }

  /// Tries the orbits from `next` on. Among equal ones, only counts that never rise are tried.
  bool may_extend(std::size_t next, std::int32_t previous_count) {
    constexpr std::uint64_t kWorkOfCall = 16;
    work_ += 4 * table_.size() + kWorkOfCall;
    if (work_ > kMostWork) return true;
    if (!is_promising()) return false;
    if (lengths_.front() == wanted_) return true;
    const Orbit& orbit = orbits_[next];
    const bool repeats = next > 0 && orbit.columns == orbits_[next - 1].columns;
    count_free_presses(orbit, -1);
    for (std::int32_t count = repeats ? previous_count : most_; count >= 0; --count) {
      change(orbit, 0, count);
      if (may_extend(next + 1, count)) return true;
      change(orbit, count, 0);
    }
    count_free_presses(orbit, 1);
    return false;
  }

  const QuietTable& table_;
  std::vector<Orbit> orbits_;
  std::int32_t wanted_;
  std::int32_t margin_;
  std::int32_t most_;
  QuietTable::Lengths lengths_;
  /// For each quiet set, how often the buttons that are still open can be pressed without wrapping round.
  QuietTable::Lengths free_presses_;
  std::uint64_t work_ = 0;
};

}  // namespace

std::uint64_t presses_that_suffice(const BoardMaker& maker) {
  const std::uint64_t most = maker.states() - 1;
  const std::uint64_t buttons = maker.button_layout().area() - maker.hole_count();
  const std::uint64_t wanted = maker.recipe().presses.value();
  const std::uint64_t nullity = maker.nullity();
  const bool is_prime = modular::Modulus(maker.states()).prime() == maker.states();
  const std::uint64_t by_rank = (is_prime ? buttons - nullity : buttons) * most;
  constexpr std::uint64_t kMostBytesOfPatterns = 1 << 28;
  const bool mean_may_decide = wanted <= by_rank && 2 * wanted > buttons * most && nullity > 0;
  if (!mean_may_decide || nullity * buttons > kMostBytesOfPatterns) return by_rank;
  return std::min(by_rank, longest_mean_solution(maker));
}

bool rules_out_level(const BoardMaker& maker, const QuietTable& table) {
  const Recipe& recipe = maker.recipe();
  const Size layout = maker.button_layout();
  // The image of a symmetric board's shortest solution is another, so where there is only one it is symmetric.
  const bool must_be_symmetric = maker.is_symmetric() && (recipe.unique || table.size() == 1);
  const Reflection image = must_be_symmetric ? maker.reflection() : Reflection{Symmetry::none, layout};

  std::vector<Orbit> orbits;
  bool has_single = false;
  for (std::size_t button = 0; button < layout.area(); ++button) {
    if (image(button) < button || maker.setup().is_hole(button)) continue;
    Orbit orbit{{button}, {}};
    if (image(button) != button) orbit.buttons.push_back(image(button));
    has_single = has_single || orbit.buttons.size() == 1;
    for (const std::size_t member : orbit.buttons)
      orbit.columns.insert(orbit.columns.end(), table.column(member).begin(), table.column(member).end());
    orbits.push_back(std::move(orbit));
  }
  if (!has_single && *recipe.presses % 2 == 1) return true;
  constexpr std::size_t kMostDepth = 1024;
  if (orbits.size() > kMostDepth) return false;
  return !LevelSearch(table, std::move(orbits), static_cast<std::int32_t>(*recipe.presses), recipe.unique)
              .may_find_level();
}

}  // namespace gridsmith::flip
