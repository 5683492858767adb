#include <algorithm>
#include <string>
#include <utility>

#include "flip/system/equations.hpp"
#include "flip/system/footprint.hpp"
#include "flip/system/method.hpp"
#include "modular/coset/coset.hpp"
#include "modular/lightest.hpp"

namespace gridsmith::flip::general {

void require_byte_limit(const System& system) {
  if (system.lights() > kMaxLights)
    throw LimitError("under these options a board may have at most " + std::to_string(kMaxLights) + " cells");
}

const modular::FactoredSystem& GeneralMethod::factored(const Context& context) const {
  return factored_.get([&] {
    require_byte_limit(system_);
    return modular::FactoredSystem(equations_of(system_, same_, context), modular::Modulus(system_.states()), context);
  });
}

void GeneralMethod::require_room() const {
  // A smaller board is copied in no time, and factoring asks again. Buttons already lie in memory, one by one.
  constexpr std::size_t kLeastLights = 1 << 24;
  if (system_.lights() < kLeastLights) return;
  require_byte_limit(system_);
  require_memory(2 * static_cast<double>(system_.lights()), "this board");
  if (const GridRule* rule = system_.grid_rule())
    modular::FactoredSystem::require_room(grid_equations(*rule, same_), modular::Modulus(system_.states()));
}

Values GeneralMethod::right_side(ValueGrid needed) {
  Values steps = std::move(needed).values();
  steps.reserve(steps.size() + 1);
  steps.push_back(0);
  return steps;
}

ValueGrid GeneralMethod::on_buttons(Values presses) const {
  return ValueGrid::from_values(buttons_, system_.states(), std::move(presses));
}

std::optional<Values> GeneralMethod::presses_for(const Values& needed, const Context& context) const {
  std::optional<Values> presses = factored(context).solve(needed, context);
  if (presses) presses->resize(system_.buttons());
  return presses;
}

std::optional<ValueGrid> GeneralMethod::solve(ValueGrid needed, const Context& context) const {
  std::optional<Values> presses = presses_for(right_side(std::move(needed)), context);
  if (!presses) return std::nullopt;
  return on_buttons(std::move(*presses));
}

GridOutcome GeneralMethod::decide(ValueGrid needed, const Context& context) const {
  const Size layout = needed.size();
  const Values steps = right_side(std::move(needed));
  if (std::optional<Values> presses = presses_for(steps, context)) return {true, on_buttons(std::move(*presses))};
  Values weights = factored(context).refute(steps, context);
  weights.resize(system_.lights());
  return {false, ValueGrid::from_values(layout, system_.states(), std::move(weights))};
}

const std::vector<modular::Generator>& GeneralMethod::generators(const Context& context) const {
  return generators_.get([&] { return factored(context).generators(system_.buttons(), context); });
}

std::vector<unsigned> GeneralMethod::orders(const Context& context) const { return factored(context).orders(); }

/// Every light that must move needs a press, and a press reaches only so many.
std::uint64_t GeneralMethod::counting_bound(const Values& needed) const {
  if (same_) return 0;
  std::size_t reach = 1;
  if (const GridRule* rule = system_.grid_rule()) {
    reach = std::holds_alternative<Hexagons>(rule->shape) ? 7 : std::max(reach, footprint_of(*rule).size());
  } else {
    for (const std::vector<std::size_t>& button : system_.button_rule()->buttons)
      reach = std::max(reach, button.size());
  }
  return ceil_div(needed.size() - static_cast<std::size_t>(std::ranges::count(needed, 0)), reach);
}

std::optional<GridShortest> GeneralMethod::solve_fewest(ValueGrid needed, const Context& context) const {
  // Without a first solution there is nothing to return. For so few lights it comes quickly under any budget.
  constexpr std::size_t kAlwaysAnswered = 4096;
  const bool is_small = std::max(system_.lights(), system_.buttons()) <= kAlwaysAnswered;
  const Values steps = right_side(std::move(needed));
  std::optional<Values> presses = presses_for(steps, is_small ? context.without_budget() : context);
  if (!presses) return std::nullopt;
  if (modular::is_zero(*presses)) return GridShortest{on_buttons(std::move(*presses))};

  const Context limits = context.with_default_budget(kDefaultSearchSeconds);
  modular::WeightBound bound;
  const modular::Limit limit = modular::limit_that_stops(limits, [&] {
    bound = modular::minimise_weight(*presses, generators(limits), modular::Modulus(system_.states()), limits);
  });
  GridShortest shortest{on_buttons(std::move(*presses)), bound.lower_bound};
  const std::uint64_t total = shortest.presses.total();
  if (shortest.lower_bound < total)
    shortest.lower_bound = std::max({bound.lower_bound, counting_bound(steps), std::uint64_t{1}});
  shortest.out_of_memory = shortest.lower_bound < total && std::max(limit, bound.limit) == modular::Limit::memory;
  return shortest;
}

}  // namespace gridsmith::flip::general
