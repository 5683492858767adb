#include <algorithm>
#include <bit>
#include <utility>

#include "core/meter.hpp"
#include "flip/kit/levels/searches.hpp"

namespace gridsmith::flip {
namespace {

/// Temperatures are whole numbers of this part of a unit of energy, so that every machine makes the same choices.
constexpr std::uint64_t kTemperatureScale = 256;
/// At this temperature, about one in 256 of the smallest steps uphill is taken.
constexpr std::uint64_t kColdest = kTemperatureScale / 8;

class Annealer {
 public:
  Annealer(const BoardMaker& maker, const QuietTable& table, Random& random)
      : maker_(maker), table_(table), random_(random), wanted_(static_cast<std::int32_t>(*maker.recipe().presses)) {
    const Size layout = maker.button_layout();
    for (std::size_t button = 0; button < layout.area() && maker.is_symmetric(); ++button)
      if (!maker.setup().is_hole(button)) buttons_.push_back(button);
    // A symmetric board may have only lopsided shortest solutions, but then it has two.
    const bool may_be_lopsided = maker.recipe().symmetry != Symmetry::none && !maker.recipe().unique &&
                                 layout.area() <= kMostCellsWithGenerators;
    if (may_be_lopsided || !maker.is_symmetric()) generators_ = maker.symmetric_presses().generators;
    const ValueGrid start = maker.draw_presses(random);
    presses_ = start.values();
    lengths_ = table.lengths_of(start);
    energy_ = energy_of(lengths_);
  }

  [[nodiscard]] bool has_level() const { return energy_ == 0; }
  [[nodiscard]] ValueGrid presses() const { return maker_.setup().on_buttons(presses_); }

  /// Tries one move, and returns the work that it took.
  std::uint64_t step(std::uint64_t temperature) {
    trial_ = lengths_;
    undo_.clear();
    add_generator();
    if (random_.chance(1, 2)) add_generator();
    const std::uint64_t energy = energy_of(trial_);
    // The chance of this many zeros halves with each, which is Metropolis's rule in base 2.
    const auto luck = static_cast<std::uint64_t>(std::countr_zero(random_.word()));
    if (energy * kTemperatureScale <= energy_ * kTemperatureScale + temperature * luck) {
      std::swap(lengths_, trial_);
      energy_ = energy;
    } else {
      for (auto change = undo_.rbegin(); change != undo_.rend(); ++change) presses_[change->first] = change->second;
    }
    constexpr std::uint64_t kWorkOfDraws = 64;
    return (undo_.size() + 1) * (table_.size() + kWorkOfDraws);
  }

 private:
  /// 0 only for a level. It sums how much too short the solutions are, or else says how much too long the shortest is.
  [[nodiscard]] std::uint64_t energy_of(const QuietTable::Lengths& lengths) const {
    const std::int32_t ties_allowed = maker_.recipe().unique ? 1 : 0;
    const std::int32_t floor = wanted_ + ties_allowed;
    std::int32_t shortest = lengths.front();
    std::int64_t shortfall = 0;
    for (const std::int32_t length : lengths) {
      shortest = std::min(shortest, length);
      shortfall += std::max(0, floor - length);
    }
    return static_cast<std::uint64_t>(shortest > wanted_ ? shortest - wanted_ : shortfall - ties_allowed);
  }

  /// Changes the presses in a way that keeps their board symmetric.
  void add_generator() {
    const auto times = static_cast<unsigned>(random_.between(1, table_.states() - 1));
    if (!generators_.empty() && (buttons_.empty() || random_.chance(1, 16))) {
      const Values& generator = generators_[random_.index(generators_.size())];
      for (std::size_t button = 0; button < generator.size(); ++button)
        if (generator[button] != 0) press(button, times * generator[button]);
    } else if (!buttons_.empty()) {
      const std::size_t button = buttons_[random_.index(buttons_.size())];
      press(button, times);
      if (const std::size_t image = maker_.reflection()(button); image != button) press(image, times);
    }
  }

  void press(std::size_t button, unsigned times) {
    const std::uint8_t before = presses_[button];
    undo_.emplace_back(button, before);
    presses_[button] = static_cast<std::uint8_t>((before + times) % table_.states());
    table_.change(button, before, presses_[button], trial_);
  }

  const BoardMaker& maker_;
  const QuietTable& table_;
  Random& random_;
  std::int32_t wanted_;
  /// Those that may be pressed together with their images.
  std::vector<std::size_t> buttons_;
  std::vector<Values> generators_;
  Values presses_;
  QuietTable::Lengths lengths_;
  QuietTable::Lengths trial_;
  std::vector<std::pair<std::size_t, std::uint8_t>> undo_;
  std::uint64_t energy_ = 0;
};

}  // namespace

ValueGrid anneal_presses(const BoardMaker& maker, const QuietTable& table, Random& random, const Context& context) {
  Annealer annealer(maker, table, random);
  Meter meter(context, "searching for a level", 0);
  // One press moves every length, so the energy's steps grow with the number of solutions.
  const std::uint64_t hottest = kTemperatureScale * table.states() * (table.size() / 16 + 1);
  // Each cooling is half as long again as the one before, since no one length suits every board.
  for (std::uint64_t steps = 64;; steps += steps / 2)
    for (std::uint64_t temperature = hottest; temperature >= kColdest; temperature -= temperature / 8)
      for (std::uint64_t step = 0; step < steps; ++step) {
        if (annealer.has_level()) return annealer.presses();
        meter.advance(annealer.step(temperature));
      }
}

}  // namespace gridsmith::flip
