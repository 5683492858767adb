#include "flip/system/engine.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "flip/fewest/partitions.hpp"
#include "flip/system/footprint.hpp"
#include "modular/lightest.hpp"

namespace gridsmith::flip::general {
namespace {

Count count_of(const std::map<std::uint64_t, std::uint64_t>& exponents) {
  Count count;
  for (const auto& [base, exponent] : exponents)
    if (base != 1) count.factors.push_back({base, exponent});
  return count;
}

Count no_solutions() { return {{{0, 1}}}; }

}  // namespace

const BitGrid& holes_of(const System& system) {
  static const BitGrid none;
  const GridRule* rule = system.grid_rule();
  return rule != nullptr ? rule->holes : none;
}

ValueGrid steps_to(const Target& target, const System& system, ValueGrid values) {
  if (const auto* goals = std::get_if<Values>(&target)) {
    values.subtract_from(*goals, system.states());
  } else {
    const auto* all = std::get_if<All>(&target);
    values.subtract_from(all != nullptr ? all->value : 0, system.states());
  }
  values.clear(holes_of(system));
  return values;
}

Engine::Engine(System system, const Target& target, std::optional<Size> grid)
    : system_(std::move(system)), modulus_(system_.states()), target_(target) {
  if (const auto* all = std::get_if<All>(&target); all != nullptr && all->value >= system_.states())
    throw ArgumentError(fmt::format("the target is {}, but a light holds 0 to {}", all->value, system_.states() - 1));
  if (const auto* values = std::get_if<Values>(&target)) {
    if (values->size() != system_.lights())
      throw ArgumentError(fmt::format("the target has {} values for {} lights", values->size(), system_.lights()));
    check_values(*values, "the target");
  }

  const bool same = std::holds_alternative<Same>(target);
  if (const GridRule* rule = system_.grid_rule()) grid = rule->size;
  light_layout_ = grid.value_or(Size{1, system_.lights()});
  const Size buttons = grid.value_or(Size{1, system_.buttons()});
  general_ = std::make_shared<GeneralMethod>(system_, same, buttons);
  divided_ = divided_rule(system_);
  reduced_method_ = bit_method(reduced(), same);
  if (!reduced_method_)
    reduced_method_ = divided_ ? std::make_shared<GeneralMethod>(*divided_, same, buttons) : general_;
  method_ =
      divided_ ? dividing_method(system_, same, *general_, *reduced_method_, divided_->states()) : reduced_method_;
}

void Engine::check_values(Lights values, std::string_view what) const {
  std::uint8_t largest = 0;
  for (const std::uint8_t value : values) largest = std::max(largest, value);
  if (largest < system_.states()) return;
  const GridRule* rule = system_.grid_rule();
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (values[index] < system_.states()) continue;
    const std::size_t light = index % system_.lights();
    if (rule != nullptr && is_hole(*rule, {light / rule->size.columns, light % rule->size.columns})) continue;
    const std::string owner =
        values.size() > system_.lights() ? fmt::format("board {}", index / system_.lights()) : std::string(what);
    throw ArgumentError(fmt::format("light {} of {} is {}, but a light holds 0 to {}", light, owner, values[index],
                                    system_.states() - 1));
  }
}

ValueGrid Engine::checked(Lights lights) const {
  if (lights.size() != system_.lights())
    throw ArgumentError(fmt::format("the board has {} values for {} lights", lights.size(), system_.lights()));
  require_byte_limit(system_);
  method_->require_room();
  check_values(lights, "the board");
  return ValueGrid::from_values(light_layout_, system_.states(), lights);
}

ValueGrid Engine::needed_by(ValueGrid lights) const {
  method_->require_room();
  return steps_to(target_, system_, std::move(lights));
}

std::optional<ValueGrid> Engine::solve(ValueGrid lights, const Context& context) const {
  return method_->solve(needed_by(std::move(lights)), context);
}

GridOutcome Engine::decide(ValueGrid lights, const Context& context) const {
  return method_->decide(needed_by(std::move(lights)), context);
}

std::optional<GridShortest> Engine::solve_fewest(ValueGrid lights, const Context& context) const {
  return method_->solve_fewest(needed_by(std::move(lights)), context);
}

Count Engine::count(ValueGrid lights, const Context& context) const {
  return solve(std::move(lights), context) ? solution_count(context) : no_solutions();
}

std::optional<Values> Engine::solve(Lights lights, const Context& context) const {
  std::optional<ValueGrid> presses = solve(checked(lights), context);
  if (!presses) return std::nullopt;
  return std::move(*presses).values();
}

Outcome Engine::decide(Lights lights, const Context& context) const {
  GridOutcome outcome = decide(checked(lights), context);
  if (outcome.solvable) return {true, std::move(outcome.values).values(), {}};
  return {false, {}, std::move(outcome.values).values()};
}

std::optional<Shortest> Engine::solve_fewest(Lights lights, const Context& context) const {
  std::optional<GridShortest> found = solve_fewest(checked(lights), context);
  if (!found) return std::nullopt;
  const std::uint64_t total = found->presses.total();
  Shortest shortest{std::move(found->presses).values(), total, found->lower_bound};
  if (!shortest.proved()) shortest.stop = found->out_of_memory ? Shortest::Stop::memory : Shortest::Stop::budget;
  return shortest;
}

Count Engine::count(Lights lights, const Context& context) const { return count(checked(lights), context); }

Count Engine::solution_count(const Context& context) const {
  std::map<std::uint64_t, std::uint64_t> exponents;
  for (unsigned order : method_->orders(context))
    for (const unsigned prime = modular::Modulus(order).prime(); order > 1; order /= prime) ++exponents[prime];
  return count_of(exponents);
}

Count Engine::count_fewest(Lights lights, const Context& context) const {
  const std::optional<Values> first = solve(lights, context);
  if (!first) return no_solutions();
  const Context limits = context.with_default_budget(kDefaultSearchSeconds);
  std::map<std::uint64_t, std::uint64_t> exponents;
  const modular::Modulus modulus(reduced().states());
  const std::vector<modular::Generator>& generators = reduced_method_->generators(limits);
  for (const std::uint64_t factor :
       modular::count_lightest(*first, generators, modulus, limits, lattice_partitions(light_layout_.columns)))
    ++exponents[factor];
  return count_of(exponents);
}

std::vector<Values> Engine::all(Lights lights, const Context& context) const {
  const std::optional<Values> first = solve(lights, context);
  if (!first) return {};
  double solutions = 1;
  for (const unsigned order : method_->orders(context)) solutions *= order;
  modular::require_listable(solutions, system_.buttons(), kMaxListed);
  return modular::all_members(*first, method_->generators(context), modulus_, context);
}

std::vector<Values> Engine::all_fewest(Lights lights, const Context& context) const {
  const std::optional<Values> first = solve(lights, context);
  if (!first) return {};
  const Context limits = context.with_default_budget(kDefaultSearchSeconds);
  return modular::lightest_members(*first, reduced_method_->generators(limits), modular::Modulus(reduced().states()),
                                   kMaxListed, limits, lattice_partitions(light_layout_.columns));
}

// Generators of coprime orders can be added into one, which generates both. So each prime fills the patterns anew.
std::vector<Values> Engine::quiet_patterns(const Context& context) const {
  require_byte_limit(system_);
  const std::size_t count = nullity(context);
  require_memory(static_cast<double>(count) * static_cast<double>(system_.buttons()), "this list of quiet patterns");
  const std::vector<modular::Generator>& generators = method_->generators(context);
  std::vector<Values> patterns(count, Values(system_.buttons()));
  std::map<unsigned, std::size_t> filled;
  for (const modular::Generator& generator : generators) {
    Values& pattern = patterns[filled[modular::Modulus(generator.order).prime()]++];
    for (const auto [button, presses] : generator.entries) pattern[button] = modulus_.add(pattern[button], presses);
  }
  return patterns;
}

std::size_t Engine::nullity(const Context& context) const {
  std::map<unsigned, std::size_t> of_prime;
  std::size_t most = 0;
  for (const unsigned order : method_->orders(context))
    most = std::max(most, ++of_prime[modular::Modulus(order).prime()]);
  return most;
}

}  // namespace gridsmith::flip::general
