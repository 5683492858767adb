#include "flip/system/equations.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "core/bits.hpp"
#include "core/memory.hpp"
#include "flip/system/grid_lines.hpp"
#include "flip/system/hexagons.hpp"

namespace gridsmith::flip::general {
namespace {

using modular::Equations;
using modular::Term;

/// From a light to its presses, in lines and places. The press that comes last in the sweep is the one to settle.
std::vector<Offset> offsets_to_presses(const GridLines& grid) {
  std::vector<Offset> offsets = footprint_of(grid.rule);
  for (Offset& offset : offsets) {
    offset = {-offset.rows, -offset.columns, offset.steps};
    if (grid.by_columns) std::swap(offset.rows, offset.columns);
  }
  std::ranges::sort(offsets, {}, [](Offset offset) { return std::tuple(offset.rows, offset.columns); });
  return offsets;
}

void give_stencil(const GridLines& grid, std::span<const Offset> offsets, const Equations::Sink& sink) {
  std::size_t margin = 0;
  for (const Offset& offset : offsets)
    margin = std::max(margin, static_cast<std::size_t>(std::max(std::abs(offset.rows), std::abs(offset.columns))));
  std::vector<Term> terms = grid.first_terms;
  terms.resize(terms.size() + offsets.size());
  Term* const first_press = terms.data() + grid.first_terms.size();
  const auto next_place = static_cast<std::uint32_t>(grid.index(0, 1));
  for (std::size_t line = 0; line < grid.lines; ++line) {
    const bool is_inner = grid.holes == 0 && line >= margin && line + margin < grid.lines;
    for (std::size_t place = 0; place < grid.width; ++place) {
      const auto light = static_cast<std::uint32_t>(grid.index(line, place));
      if (is_inner && place > margin && place + margin < grid.width) {
        for (Term& press : std::span(first_press, offsets.size())) press.unknown += next_place;
        sink(light, terms);
      } else if (grid.is_hole(line, place)) {
        grid.forbid_press(line, place, sink);
      } else {
        Term* end = first_press;
        for (const Offset& offset : offsets) {
          const std::size_t press_line = moved(line, offset.rows, grid.lines, grid.rule.torus);
          const std::size_t press_place = moved(place, offset.columns, grid.width, grid.rule.torus);
          if (press_line < grid.lines && press_place < grid.width && !grid.is_hole(press_line, press_place))
            *end++ = term_of(grid.index(press_line, press_place), offset.steps);
        }
        sink(light, {terms.data(), end});
      }
    }
  }
}

// Under `lines`, a light moves by the presses of its row, and of its column, less its own. With those sums as unknowns
// the system is sparse. The sums across the sweep grow a band of lines at a time, so that old presses can be forgotten.
constexpr std::size_t kBandLines = 8;

std::size_t unknowns_of_lines(const GridLines& grid) {
  return grid.unknowns() + grid.lines + ceil_div(grid.lines, kBandLines) * grid.width;
}

void give_lines(const GridLines& grid, const Equations::Sink& sink) {
  const auto line_sum = [&](std::size_t line) { return grid.unknowns() + line; };
  const auto sum_through = [&](std::size_t line, std::size_t place) {
    return grid.unknowns() + grid.lines + line / kBandLines * grid.width + place;
  };
  std::vector<Term> terms;
  std::vector<Term> light = grid.first_terms;
  light.resize(light.size() + 3);
  for (std::size_t line = 0; line < grid.lines; ++line) {
    terms.clear();
    for (std::size_t place = 0; place < grid.width; ++place) {
      const std::size_t cell = grid.index(line, place);
      terms.push_back(term_of(cell));
      if (grid.is_hole(line, place)) {
        grid.forbid_press(line, place, sink);
        continue;
      }
      light.end()[-3] = term_of(line_sum(line));
      light.end()[-2] = term_of(sum_through(grid.lines - 1, place));
      light.end()[-1] = term_of(cell, grid.minus_one);
      sink(static_cast<std::uint32_t>(cell), light);
    }
    terms.push_back(term_of(line_sum(line), grid.minus_one));
    grid.require_zero(terms, sink);

    if ((line + 1) % kBandLines != 0 && line + 1 != grid.lines) continue;
    const std::size_t first_line = line - line % kBandLines;
    for (std::size_t place = 0; place < grid.width; ++place) {
      terms.clear();
      if (first_line > 0) terms.push_back(term_of(sum_through(first_line - 1, place)));
      for (std::size_t other = first_line; other <= line; ++other) terms.push_back(term_of(grid.index(other, place)));
      terms.push_back(term_of(sum_through(line, place), grid.minus_one));
      grid.require_zero(terms, sink);
    }
  }
}

Equations button_equations(const System& system, bool same, const Context& context) {
  const auto lights = static_cast<double>(system.lights());
  double terms = lights;
  for (const std::vector<std::size_t>& button : system.button_rule()->buttons)
    terms += static_cast<double>(button.size());
  constexpr double kBytesOfLight = 64;  // A vector, its allocation and its places in the order.
  constexpr double kBytesOfTerm = 24;
  require_memory(kBytesOfLight * lights + kBytesOfTerm * terms, "this rule");

  const std::size_t unknowns = system.buttons() + (same ? 1 : 0);
  std::vector<std::vector<Term>> equations(system.lights());
  if (same) std::ranges::fill(equations, std::vector{term_of(system.buttons(), system.states() - 1)});
  Meter meter(context, "ordering the equations", 4 * modular::kWorkOfScatteredTerm * terms);
  for (std::size_t button = 0; button < system.buttons(); ++button) {
    const std::vector<Change> changes = system.changes(button);
    for (const Change& change : changes) equations[change.light].push_back(term_of(button, change.steps));
    meter.advance(modular::kWorkOfScatteredTerm * changes.size());
  }
  std::vector<std::uint32_t> order = modular::peeling_order(equations, unknowns, meter);
  return {unknowns, lights, terms, [all = std::move(equations), order = std::move(order)](const Equations::Sink& sink) {
            for (const std::uint32_t light : order) sink(light, all[light]);
          }};
}

}  // namespace

Equations grid_equations(const GridRule& rule, bool same) {
  if (std::holds_alternative<Hexagons>(rule.shape)) return hexagon_equations(rule, same);
  const GridLines grid(rule, same);
  const auto cells = static_cast<double>(grid.cells);
  if (const auto* pattern = std::get_if<Pattern>(&rule.shape); pattern != nullptr && *pattern == Pattern::lines) {
    const std::size_t unknowns = unknowns_of_lines(grid);
    const auto count = static_cast<double>(unknowns);
    return {unknowns, count, 4 * cells + 2 * count, [grid](const Equations::Sink& sink) { give_lines(grid, sink); }};
  }
  if (std::optional<Equations> crossed = equations_by_crosses(grid)) return std::move(*crossed);
  std::vector<Offset> offsets = offsets_to_presses(grid);
  if (std::optional<Equations> summed = equations_by_running_sums(grid, offsets)) return std::move(*summed);
  double terms = cells;
  for (const Offset& offset : offsets) {
    const double lines = static_cast<double>(grid.lines) - (rule.torus ? 0 : std::abs(offset.rows));
    terms += lines * (static_cast<double>(grid.width) - (rule.torus ? 0 : std::abs(offset.columns)));
  }
  return {grid.unknowns(), cells, terms,
          [grid, offsets = std::move(offsets)](const Equations::Sink& sink) { give_stencil(grid, offsets, sink); }};
}

Equations equations_of(const System& system, bool same, const Context& context) {
  if (const GridRule* rule = system.grid_rule()) return grid_equations(*rule, same);
  return button_equations(system, same, context);
}

}  // namespace gridsmith::flip::general
