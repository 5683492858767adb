#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "flip/system/footprint.hpp"
#include "modular/equations.hpp"

namespace gridsmith::flip::general {

[[nodiscard]] inline modular::Term term_of(std::size_t unknown, unsigned coefficient = 1) {
  return {static_cast<std::uint32_t>(unknown), static_cast<std::uint8_t>(coefficient)};
}

/// A grid as lines along its shorter side, which is the order of its equations: the first lines' presses are then few.
struct GridLines {
  GridLines(const GridRule& grid_rule, bool same)
      : rule(grid_rule),
        by_columns(rule.size.columns > rule.size.rows),
        lines(std::max(rule.size.rows, rule.size.columns)),
        width(std::min(rule.size.rows, rule.size.columns)),
        cells(rule.size.area()),
        holes(rule.holes.count()),
        minus_one(rule.states - 1) {
    if (same && holes < cells) first_terms.push_back(term_of(cells, minus_one));
  }

  [[nodiscard]] std::size_t index(std::size_t line, std::size_t place) const {
    return by_columns ? place * lines + line : line * width + place;
  }
  [[nodiscard]] bool is_hole(std::size_t line, std::size_t place) const {
    return holes != 0 && rule.holes[by_columns ? Cell{place, line} : Cell{line, place}];
  }
  [[nodiscard]] std::size_t unknowns() const { return cells + first_terms.size(); }

  /// An equation that is no light's.
  void require_zero(std::span<const modular::Term> terms, const modular::Equations::Sink& sink) const {
    sink(static_cast<std::uint32_t>(cells), terms);
  }
  void forbid_press(std::size_t line, std::size_t place, const modular::Equations::Sink& sink) const {
    const modular::Term press = term_of(index(line, place));
    require_zero({&press, 1}, sink);
  }

  const GridRule& rule;
  bool by_columns;
  std::size_t lines;
  std::size_t width;
  std::size_t cells;
  std::size_t holes;
  unsigned minus_one;
  /// What every light's equation starts with.
  std::vector<modular::Term> first_terms;
};

/// The equations of a wide diamond, in crosses. Nothing for a torus or another shape, or where they would be slower.
[[nodiscard]] std::optional<modular::Equations> equations_by_crosses(const GridLines& grid);

/// The equations of a wide shape, in running sums along the lines: a light then has two terms for each line of the
/// shape. Nothing unless each of those is one run of equal steps, and that saves most of the terms. `offsets` lead from
/// a light to its presses, by line and then by place.
[[nodiscard]] std::optional<modular::Equations> equations_by_running_sums(const GridLines& grid,
                                                                          std::span<const Offset> offsets);

}  // namespace gridsmith::flip::general
