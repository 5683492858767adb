#include "flip/system/hexagons.hpp"

#include <fmt/format.h>

#include "flip/system/grid_lines.hpp"

namespace gridsmith::flip::general {

void check_hexagons(const GridRule& rule, const Hexagons& hexagons) {
  const std::vector<std::size_t>& lengths = hexagons.row_lengths;
  if (rule.torus) throw ArgumentError("hexagons do not wrap round");
  if (lengths.size() != rule.size.rows) throw ArgumentError("hexagons need a length for each row");
  for (std::size_t row = 0; row < lengths.size(); ++row) {
    if (lengths[row] > rule.size.columns) throw ArgumentError(fmt::format("row {} of the hexagons is too long", row));
    if (row != 0 && lengths[row] % 2 == lengths[row - 1] % 2)
      throw ArgumentError(fmt::format("the lengths of rows {} and {} must differ by an odd number", row - 1, row));
    for (Cell cell{row, lengths[row]}; cell.column < rule.size.columns; ++cell.column)
      if (!is_hole(rule, cell)) throw ArgumentError("every cell past the end of a row of hexagons must be a hole");
  }
}

std::span<const std::size_t> hexagons_round(const GridRule& rule, Cell cell, std::array<std::size_t, 7>& room) {
  const std::vector<std::size_t>& lengths = std::get<Hexagons>(rule.shape).row_lengths;
  std::size_t count = 0;
  // What lies before the first row or column wraps to far past the last.
  const auto add = [&](std::size_t row, std::size_t column) {
    if (column < lengths[row] && !is_hole(rule, {row, column})) room[count++] = row * rule.size.columns + column;
  };
  const auto add_two_in = [&](std::size_t row) {
    if (row >= lengths.size()) return;
    const std::ptrdiff_t longer_by =
        static_cast<std::ptrdiff_t>(lengths[row]) - static_cast<std::ptrdiff_t>(lengths[cell.row]);
    const std::size_t left = cell.column + static_cast<std::size_t>((longer_by - 1) / 2);
    add(row, left);
    add(row, left + 1);
  };
  add_two_in(cell.row - 1);
  for (const std::size_t column : {cell.column - 1, cell.column, cell.column + 1}) add(cell.row, column);
  add_two_in(cell.row + 1);
  return {room.data(), count};
}

// The rule is symmetric, so the presses that step a light are those round it. By rows, each light brings one new press.
modular::Equations hexagon_equations(const GridRule& rule, bool same) {
  GridLines grid(rule, same);
  grid.by_columns = false;
  grid.lines = rule.size.rows;
  grid.width = rule.size.columns;
  const auto give = [grid](const modular::Equations::Sink& sink) {
    std::vector<modular::Term> terms = grid.first_terms;
    std::array<std::size_t, 7> room{};
    for (std::size_t row = 0; row < grid.lines; ++row)
      for (std::size_t column = 0; column < grid.width; ++column) {
        if (grid.is_hole(row, column)) {
          grid.forbid_press(row, column, sink);
          continue;
        }
        terms.resize(grid.first_terms.size());
        for (const std::size_t press : hexagons_round(grid.rule, {row, column}, room)) terms.push_back(term_of(press));
        sink(static_cast<std::uint32_t>(grid.index(row, column)), terms);
      }
  };
  const auto cells = static_cast<double>(grid.cells);
  return {grid.unknowns(), cells, cells + 7 * static_cast<double>(grid.cells - grid.holes), give};
}

}  // namespace gridsmith::flip::general
