#include "flip/kit/levels/reflection.hpp"

#include <algorithm>
#include <utility>

#include "io/errors.hpp"

namespace gridsmith::flip {
namespace {

bool commutes(const System& system, const Reflection& reflection) {
  const GridRule* rule = system.grid_rule();
  const bool may_be_lopsided =
      rule == nullptr || std::holds_alternative<Stencil>(rule->shape) || std::holds_alternative<Hexagons>(rule->shape);
  if (system.as_rules() || !may_be_lopsided) return true;
  for (std::size_t button = 0; button < system.buttons(); ++button) {
    std::vector<Change> image = system.changes(button);
    for (Change& change : image) change.light = reflection(change.light);
    std::ranges::sort(image, {}, &Change::light);
    if (image != system.changes(reflection(button))) return false;
  }
  return true;
}

/// A light for each cell, which holds how far the first cell of a pair is ahead of the second. The others stay at 0.
ButtonRule differences_of(const System& system, const Reflection& reflection) {
  const unsigned states = system.states();
  ButtonRule differences{system.lights(), std::vector<std::vector<std::size_t>>(system.buttons()), states};
  for (std::size_t button = 0; button < system.buttons(); ++button) {
    std::vector<std::size_t>& lights = differences.buttons[button];
    for (const auto [light, steps] : system.changes(button)) {
      const std::size_t image = reflection(light);
      if (light < image) lights.insert(lights.end(), steps, light);
      if (image < light) lights.insert(lights.end(), states - steps, image);
    }
  }
  return differences;
}

Values target_differences(const Setup& setup, const Reflection& reflection) {
  const unsigned states = setup.system.states();
  Values differences(setup.system.lights());
  const Values* target = std::get_if<Values>(&setup.target);
  if (target == nullptr) return differences;
  for (std::size_t light = 0; light < differences.size(); ++light) {
    const std::size_t image = reflection(light);
    if (light < image)
      differences[light] = static_cast<std::uint8_t>(((*target)[light] + states - (*target)[image]) % states);
  }
  return differences;
}

bool is_zero(const Values& values) { return std::ranges::count(values, 0) == std::ssize(values); }

}  // namespace

void Reflection::make_symmetric(ValueGrid& counts) const {
  if (symmetry == Symmetry::none) return;
  for (std::size_t row = 0; row < layout.rows; ++row)
    for (std::size_t column = 0; column < layout.columns; ++column) {
      const Cell cell{row, column};
      if (const Cell image = (*this)(cell); cell < image) counts.set(image, counts[cell]);
    }
}

void require_symmetric_layout(const Setup& setup, const Reflection& reflection) {
  if (!setup.grid) throw io::UsageError("buttons without a grid take no " + io::option("symmetry"));
  for (const Cell hole : setup.holes().cells())
    if (!setup.is_hole(reflection(hole)))
      throw ArgumentError("the hole in row " + std::to_string(hole.row + 1) + ", column " +
                          std::to_string(hole.column + 1) + " does not have this symmetry");
}

bool respects(const Setup& setup, const Reflection& reflection) {
  const bool lists_target = std::holds_alternative<Values>(setup.target);
  return (!lists_target || is_zero(target_differences(setup, reflection))) && commutes(setup.system, reflection);
}

SymmetricPresses symmetric_presses(const Setup& setup, const Reflection& reflection, const Options& options) {
  if (setup.system.lights() > kMostCellsWithGenerators)
    throw LimitError("under a lopsided rule or target, a symmetric board may have at most " +
                     std::to_string(kMostCellsWithGenerators) + " cells");
  const Solver solver(System(differences_of(setup.system, reflection)), target_differences(setup, reflection));
  std::optional<Values> base = solver.solve(Values(setup.system.lights()), options);
  if (!base) throw ArgumentError("no board with this symmetry can reach the target");
  SymmetricPresses presses{std::move(*base), solver.quiet_patterns(options)};
  for (std::size_t button = 0; button < presses.base.size(); ++button) {
    if (!setup.is_hole(button)) continue;
    presses.base[button] = 0;
    for (Values& generator : presses.generators) generator[button] = 0;
  }
  std::erase_if(presses.generators, is_zero);
  return presses;
}

}  // namespace gridsmith::flip
