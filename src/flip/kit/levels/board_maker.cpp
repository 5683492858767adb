#include "flip/kit/levels/board_maker.hpp"

#include <utility>

#include "core/memory.hpp"
#include "flip/checker/replayer.hpp"

namespace gridsmith::flip {
namespace {

Setup setup_of(const Recipe& recipe, std::uint64_t distance) {
  if (recipe.like) return *recipe.like;
  const GridRule rule{recipe.size, recipe.pattern.value_or(Diamond{distance}), recipe.torus, {}, recipe.states};
  return {System(rule), recipe.target, recipe.size};
}

}  // namespace

BoardMaker::BoardMaker(const Recipe& recipe, const Context& context, std::uint64_t distance)
    : recipe_(recipe),
      context_(context),
      setup_(setup_of(recipe, distance)),
      engine_(setup_.engine()),
      hole_count_(setup_.holes().count()),
      reflection_{recipe.symmetry, button_layout()} {
  require_memory(static_cast<double>(setup_.system.lights()) / (states() == 2 ? 8 : 1), "this board");
  if (recipe.symmetry != Symmetry::none) {
    require_symmetric_layout(setup(), reflection_);
    is_symmetric_ = respects(setup(), reflection_);
  }
}

const SymmetricPresses& BoardMaker::symmetric_presses() const {
  if (!symmetric_presses_) symmetric_presses_ = flip::symmetric_presses(setup(), reflection_, context_.rest());
  return *symmetric_presses_;
}

ValueGrid BoardMaker::draw_counts(Size layout, Random& random) const {
  const std::optional<Density>& density = recipe_.density;
  if (states() == 2) {
    const bool is_half = !density || 2 * density->parts == Density::kWhole;
    return is_half ? random.bits(layout) : random.bits(layout, density->parts, Density::kWhole);
  }
  Values counts(layout.area());
  for (std::uint8_t& count : counts)
    if (!density || density->draw(random))
      count = static_cast<std::uint8_t>(random.between(density ? 1 : 0, states() - 1));
  return ValueGrid::from_values(layout, states(), std::move(counts));
}

ValueGrid BoardMaker::draw_symmetric(Size layout, Random& random) const {
  ValueGrid counts = draw_counts(layout, random);
  counts.clear(setup_.holes());
  reflection_.make_symmetric(counts);
  return counts;
}

ValueGrid BoardMaker::draw_lights(Random& random) const { return draw_symmetric(light_layout(), random); }

ValueGrid BoardMaker::draw_presses(Random& random) const {
  if (is_symmetric_) return draw_symmetric(button_layout(), random);
  const std::vector<Values>& generators = symmetric_presses().generators;
  Values presses = symmetric_presses().base;
  draw_counts({1, generators.size()}, random).for_each_nonzero([&](Cell which, unsigned times) {
    for (std::size_t button = 0; button < presses.size(); ++button)
      presses[button] =
          static_cast<std::uint8_t>((presses[button] + times * generators[which.column][button]) % states());
  });
  return setup_.on_buttons(presses);
}

Cell BoardMaker::draw_light(Random& random) const {
  if (hole_count_ == setup_.system.lights()) throw ArgumentError("this board has no light");
  Cell cell = random.cell(light_layout());
  while (setup_.is_hole(cell)) cell = random.cell(light_layout());
  return cell;
}

ValueGrid BoardMaker::steps_added(const ValueGrid& presses) const {
  if (const std::optional<Rules> rules = setup_.system.as_rules()) return lit_by(presses.bits(), *rules, context_);
  return setup_.on_lights(RuleReplay(setup_.system, context_).steps_added(presses.values()));
}

// The lights are the target less the steps, just as the steps are the target less the lights.
ValueGrid BoardMaker::lights_solved_by(const ValueGrid& presses) const {
  return general::steps_to(setup_.target, setup_.system, steps_added(presses));
}

ValueGrid BoardMaker::lights_solved_by(const ValueGrid& presses, Random& random) const {
  if (!std::holds_alternative<Same>(setup_.target)) return lights_solved_by(presses);
  const All common{static_cast<unsigned>(random.below(states()))};
  return general::steps_to(common, setup_.system, steps_added(presses));
}

}  // namespace gridsmith::flip
