// If every step is a multiple of g, which divides K, then g A x = b modulo K needs b to be one too, and is then
// A x = b / g modulo K / g. Pressing a button K / g times does nothing, so a shortest solution is one of that system.
#include <algorithm>
#include <numeric>
#include <utility>

#include "flip/system/footprint.hpp"
#include "flip/system/method.hpp"

namespace gridsmith::flip::general {
namespace {

class DividingMethod final : public Method {
 public:
  DividingMethod(const GridRule& rule, bool same, const Method& whole, const Method& divided, unsigned divided_states)
      : rule_(rule),
        same_(same),
        whole_(whole),
        divided_(divided),
        divided_states_(divided_states),
        factor_(rule.states / divided_states) {
    while (is_hole(rule, cell_of(first_light_))) ++first_light_;
  }

  void require_room() const override { divided_.require_room(); }

  [[nodiscard]] std::optional<ValueGrid> solve(ValueGrid needed, const Context& context) const override {
    Division division = divide(std::move(needed));
    if (division.misfit) return std::nullopt;
    std::optional<ValueGrid> presses = divided_.solve(std::move(division.quotients), context);
    if (!presses) return std::nullopt;
    return widened(std::move(*presses));
  }

  [[nodiscard]] GridOutcome decide(ValueGrid needed, const Context& context) const override {
    Division division = divide(std::move(needed));
    GridOutcome outcome = division.misfit ? GridOutcome{false, ValueGrid(rule_.size, divided_states_)}
                                          : divided_.decide(std::move(division.quotients), context);
    ValueGrid& values = outcome.values = widened(std::move(outcome.values));
    if (division.misfit) values.set(cell_of(*division.misfit), divided_states_);
    if (same_ && !outcome.solvable) {
      // The weights add up to a multiple of K / g. The first light, which the others were measured from, takes that
      // off.
      const auto excess = static_cast<unsigned>(values.total() % rule_.states);
      values.set(cell_of(first_light_), (values[cell_of(first_light_)] + rule_.states - excess) % rule_.states);
    }
    return outcome;
  }

  [[nodiscard]] std::optional<GridShortest> solve_fewest(ValueGrid needed, const Context& context) const override {
    Division division = divide(std::move(needed));
    if (division.misfit) return std::nullopt;
    std::optional<GridShortest> shortest = divided_.solve_fewest(std::move(division.quotients), context);
    if (shortest) shortest->presses = widened(std::move(shortest->presses));
    return shortest;
  }

  [[nodiscard]] const std::vector<modular::Generator>& generators(const Context& context) const override {
    return whole_.generators(context);
  }

  // For each prime, every button adds that prime's part of g: to the order of a generator, or as a new one.
  [[nodiscard]] std::vector<unsigned> orders(const Context& context) const override {
    std::vector<unsigned> orders = divided_.orders(context);
    for (const modular::Modulus& power : modular::Modulus(factor_).prime_powers()) {
      std::size_t buttons_left = rule_.size.area() - rule_.holes.count();
      for (unsigned& order : orders) {
        if (order % power.prime() != 0) continue;
        order *= power.value();
        --buttons_left;
      }
      orders.insert(orders.end(), buttons_left, power.value());
    }
    return orders;
  }

 private:
  struct Division {
    ValueGrid quotients;
    /// A light whose steps are no multiple of the factor.
    std::optional<std::size_t> misfit = {};
  };

  [[nodiscard]] Cell cell_of(std::size_t light) const {
    return {light / rule_.size.columns, light % rule_.size.columns};
  }

  /// Under `same`, all lights may miss by the remainder of the first.
  [[nodiscard]] Division divide(ValueGrid needed) const {
    Values steps = std::move(needed).values();
    const unsigned remainder = same_ ? steps[first_light_] % factor_ : 0;
    for (std::size_t light = 0; light < steps.size(); ++light) {
      if (steps[light] % factor_ != remainder && !is_hole(rule_, cell_of(light))) return {{}, light};
      steps[light] = static_cast<std::uint8_t>(steps[light] / factor_);
    }
    return {ValueGrid::from_values(rule_.size, divided_states_, std::move(steps))};
  }

  [[nodiscard]] ValueGrid widened(ValueGrid values) const {
    return ValueGrid::from_values(rule_.size, rule_.states, std::move(values).values());
  }

  const GridRule& rule_;
  bool same_;
  const Method& whole_;
  const Method& divided_;
  unsigned divided_states_;
  unsigned factor_;
  std::size_t first_light_ = 0;
};

}  // namespace

std::optional<System> divided_rule(const System& system) {
  const GridRule* rule = system.grid_rule();
  const auto* stencil = rule != nullptr ? std::get_if<Stencil>(&rule->shape) : nullptr;
  if (stencil == nullptr || rule->holes.count() == system.lights()) return std::nullopt;
  unsigned factor = rule->states;
  for (const unsigned steps : stencil->values()) factor = std::gcd(factor, steps);
  if (factor == 1 || factor == rule->states) return std::nullopt;
  GridRule divided = *rule;
  divided.states /= factor;
  for (std::uint8_t& steps : std::get<Stencil>(divided.shape).values())
    steps = static_cast<std::uint8_t>(steps / factor);
  return System(std::move(divided));
}

std::shared_ptr<const Method> dividing_method(const System& system, bool same, const Method& whole,
                                              const Method& divided, unsigned divided_states) {
  return std::make_shared<DividingMethod>(*system.grid_rule(), same, whole, divided, divided_states);
}

}  // namespace gridsmith::flip::general
