#include "flip/system/footprint.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "core/memory.hpp"
#include "flip/solver/diamond.hpp"

namespace gridsmith::flip::general {
namespace {

bool holds(Pattern pattern, int rows_away, int columns_away) {
  const int distance = rows_away + columns_away;
  switch (pattern) {
    case Pattern::plus: return distance <= 1;
    case Pattern::x: return rows_away == columns_away && rows_away <= 1;
    case Pattern::square: return rows_away <= 1 && columns_away <= 1;
    case Pattern::knight: return distance == 0 || rows_away * columns_away == 2;
    case Pattern::neighbours: return distance == 1;
    case Pattern::lines: return rows_away == 0 || columns_away == 0;
  }
  return false;
}

class FootprintMaker {
 public:
  explicit FootprintMaker(const GridRule& rule)
      : rule_(rule), rows_(static_cast<int>(rule.size.rows)), columns_(static_cast<int>(rule.size.columns)) {}

  void operator()(Diamond diamond) {
    const Geometry geometry = Geometry::of(rule_.size, {.distance = diamond.distance});
    const int height = std::min(rows_ - 1, static_cast<int>(geometry.distance));
    for (int row = -height; row <= height; ++row) {
      const auto reach = static_cast<int>(geometry.reach_at(static_cast<std::size_t>(std::abs(row))));
      add_row(row, std::min(columns_ - 1, reach), [](int /*column*/) { return true; });
    }
  }

  void operator()(Pattern pattern) {
    constexpr int kKnightsReach = 2;
    const bool lines = pattern == Pattern::lines;
    const int height = lines ? rows_ - 1 : kKnightsReach;
    for (int row = -height; row <= height; ++row)
      add_row(row, lines && row == 0 ? columns_ - 1 : kKnightsReach,
              [&](int column) { return holds(pattern, std::abs(row), std::abs(column)); });
  }

  void operator()(const Stencil& stencil) {
    for (std::size_t row = 0; row < stencil.rows(); ++row)
      for (std::size_t column = 0; column < stencil.columns(); ++column)
        add(static_cast<int>(row) - static_cast<int>(stencil.rows() / 2),
            static_cast<int>(column) - static_cast<int>(stencil.columns() / 2), stencil[{row, column}]);
  }

  void operator()(const Hexagons& /*hexagons*/) { throw Error("the offsets of hexagons differ from row to row"); }

  /// Where several land on one cell, the largest counts once.
  std::vector<Offset> finish() && {
    std::ranges::sort(offsets_, {},
                      [](Offset offset) { return std::tuple(offset.rows, offset.columns, -offset.steps); });
    const auto together = [](Offset left, Offset right) {
      return left.rows == right.rows && left.columns == right.columns;
    };
    offsets_.erase(std::unique(offsets_.begin(), offsets_.end(), together), offsets_.end());
    for (Offset& offset : offsets_) offset.steps = static_cast<std::uint8_t>(offset.steps % rule_.states);
    std::erase_if(offsets_, [](Offset offset) { return offset.steps == 0; });
    return std::move(offsets_);
  }

 private:
  static int shortest_way(int offset, int length) {
    const int forwards = (offset % length + length) % length;
    return forwards > length / 2 ? forwards - length : forwards;
  }

  template <typename Holds>
  void add_row(int row, int reach, Holds holds_column) {
    for (int column = -reach; column <= reach; ++column)
      if (holds_column(column)) add(row, column, 1);
  }

  void add(int row, int column, std::uint8_t steps) {
    if (steps == 0) return;
    if (rule_.torus) {
      offsets_.push_back({shortest_way(row, rows_), shortest_way(column, columns_), steps});
    } else if (std::abs(row) < rows_ && std::abs(column) < columns_) {
      offsets_.push_back({row, column, steps});
    }
  }

  const GridRule& rule_;
  int rows_;
  int columns_;
  std::vector<Offset> offsets_;
};

std::optional<std::uint64_t> stencil_distance(const Stencil& stencil) {
  const Geometry plane{stencil.size()};
  std::uint64_t distance = 0;
  std::uint64_t cells = 0;
  for (std::size_t row = 0; row < stencil.rows(); ++row)
    for (std::size_t column = 0; column < stencil.columns(); ++column) {
      const std::uint8_t steps = stencil[{row, column}];
      if (steps > 1) return std::nullopt;
      if (steps == 0) continue;
      ++cells;
      const std::size_t away = plane.row_gap(row, stencil.rows() / 2) + plane.column_gap(column, stencil.columns() / 2);
      distance = std::max<std::uint64_t>(distance, away);
    }
  if (cells != 2 * distance * (distance + 1) + 1) return std::nullopt;
  return distance;
}

}  // namespace

std::vector<Offset> footprint_of(const GridRule& rule) {
  require_memory(2 * sizeof(Offset) * most_offsets(rule), "this shape");
  FootprintMaker maker(rule);
  std::visit(maker, rule.shape);
  return std::move(maker).finish();
}

double most_offsets(const GridRule& rule) {
  if (std::holds_alternative<Hexagons>(rule.shape)) return 7;
  if (const auto* stencil = std::get_if<Stencil>(&rule.shape)) return static_cast<double>(stencil->values().size());
  const double height = 2 * static_cast<double>(rule.size.rows) - 1;
  const double width = 2 * static_cast<double>(rule.size.columns) - 1;
  const auto* diamond = std::get_if<Diamond>(&rule.shape);
  if (diamond == nullptr) return std::get<Pattern>(rule.shape) == Pattern::lines ? height + width : 9;
  const double across = 2 * static_cast<double>(diamond->distance) + 1;
  return std::min((across * across + 1) / 2, std::min(height, across) * std::min(width, across));
}

bool is_pattern(const Shape& shape, Pattern pattern) {
  if (const auto* named = std::get_if<Pattern>(&shape)) return *named == pattern;
  Stencil drawn({3, 3});
  for (int cell = 0; cell < 9; ++cell)
    drawn.values()[static_cast<std::size_t>(cell)] =
        holds(pattern, std::abs(cell / 3 - 1), std::abs(cell % 3 - 1)) ? 1 : 0;
  const auto* stencil = std::get_if<Stencil>(&shape);
  return stencil != nullptr && *stencil == drawn;
}

std::optional<std::uint64_t> diamond_distance(const Shape& shape) {
  if (const auto* diamond = std::get_if<Diamond>(&shape)) return diamond->distance;
  if (const auto* stencil = std::get_if<Stencil>(&shape)) return stencil_distance(*stencil);
  if (shape == Shape(Pattern::plus)) return 1;
  return std::nullopt;
}

}  // namespace gridsmith::flip::general
