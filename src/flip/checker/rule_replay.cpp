#include "flip/checker/rule_replay.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/meter.hpp"

namespace gridsmith::flip {
namespace {

using Offset = std::int64_t;

Offset wrapped(Offset place, Offset length) { return (place % length + length) % length; }

bool is_lines(const GridRule& rule) {
  const Pattern* pattern = std::get_if<Pattern>(&rule.shape);
  return pattern != nullptr && *pattern == Pattern::lines;
}

/// A shape on an endless board.
class ShapeReader {
 public:
  explicit ShapeReader(const GridRule& rule) : shape_(rule.shape), size_(rule.size) {}

  /// No step lands farther than this from the press, down and across.
  [[nodiscard]] std::pair<Offset, Offset> radius() const {
    if (const Stencil* stencil = std::get_if<Stencil>(&shape_)) return {stencil->rows() / 2, stencil->columns() / 2};
    const Diamond* diamond = std::get_if<Diamond>(&shape_);
    if (diamond == nullptr) return {2, 2};
    return {std::min<std::uint64_t>(diamond->distance, size_.rows),
            std::min<std::uint64_t>(diamond->distance, size_.columns)};
  }

  /// For an offset within the radius.
  [[nodiscard]] unsigned steps_at(Offset down, Offset across) const {
    if (const Stencil* stencil = std::get_if<Stencil>(&shape_)) {
      const auto [half_height, half_width] = radius();
      return (*stencil)[{static_cast<std::size_t>(half_height + down), static_cast<std::size_t>(half_width + across)}];
    }
    return covers(std::abs(down), std::abs(across)) ? 1 : 0;
  }

 private:
  [[nodiscard]] bool covers(Offset rows_away, Offset columns_away) const {
    const Offset walk = rows_away + columns_away;
    if (const Diamond* diamond = std::get_if<Diamond>(&shape_))
      return static_cast<std::uint64_t>(walk) <= diamond->distance;
    switch (std::get<Pattern>(shape_)) {
      case Pattern::plus: return walk <= 1;
      case Pattern::x: return rows_away == columns_away && rows_away <= 1;
      case Pattern::square: return rows_away <= 1 && columns_away <= 1;
      case Pattern::knight: return walk == 0 || rows_away * columns_away == 2;
      case Pattern::neighbours: return walk == 1;
      case Pattern::lines: break;
    }
    throw Error("whole lines have no radius");
  }

  const Shape& shape_;
  Size size_;
};

Values without_holes(const GridRule& rule, Values values) {
  for (const Cell hole : rule.holes.cells()) values[hole.row * rule.size.columns + hole.column] = 0;
  return values;
}

Values spread_along_lines(const GridRule& rule, const Values& values) {
  const auto [rows, columns] = rule.size;
  std::vector<std::uint32_t> row_sums(rows);
  std::vector<std::uint32_t> column_sums(columns);
  for (std::size_t cell = 0; cell < values.size(); ++cell) {
    row_sums[cell / columns] += values[cell];
    column_sums[cell % columns] += values[cell];
  }
  Values result(values.size());
  for (std::size_t cell = 0; cell < values.size(); ++cell) {
    const std::uint32_t sum = row_sums[cell / columns] + column_sums[cell % columns] - values[cell];
    result[cell] = static_cast<std::uint8_t>(sum % rule.states);
  }
  return result;
}

/// In half cells from the board's axis, a cell's centre is at 2 column + 1 - length. It touches the cells that are 2
/// away in its own row, and 1 away in the rows above and below.
Values spread_over_hexagons(const GridRule& rule, const std::vector<std::size_t>& lengths, const Values& values) {
  constexpr std::pair<Offset, Offset> kTouching[] = {{0, 0}, {0, -2}, {0, 2}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}};
  const auto columns = static_cast<Offset>(rule.size.columns);
  const auto value_at = [&](Offset row, Offset centre) -> unsigned {
    if (row < 0 || row >= std::ssize(lengths)) return 0;
    const auto length = static_cast<Offset>(lengths[row]);
    return std::abs(centre) < length ? values[row * columns + (centre + length - 1) / 2] : 0;
  };
  Values result(values.size());
  for (Offset row = 0; row < std::ssize(lengths); ++row) {
    const auto length = static_cast<Offset>(lengths[row]);
    for (Offset column = 0; column < length; ++column) {
      unsigned sum = 0;
      for (const auto& [down, across] : kTouching) sum += value_at(row + down, 2 * column + 1 - length + across);
      result[row * columns + column] = static_cast<std::uint8_t>(sum % rule.states);
    }
  }
  return result;
}

/// Sums of stretches of one row, which has zeros beyond its ends, or on a torus repeats.
class RowSums {
 public:
  RowSums(std::size_t columns, bool torus)
      : columns_(static_cast<Offset>(columns)), torus_(torus), before_(3 * columns + 1) {}

  void load(const std::uint8_t* row) {
    Offset place = 0;
    for (int copy = 0; copy < 3; ++copy) {
      const bool exists = copy == 1 || torus_;
      for (Offset column = 0; column < columns_; ++column, ++place)
        before_[place + 1] = before_[place] + (exists ? row[column] : 0);
    }
  }

  /// Both ends are included, and lie at most a row's length off the row.
  [[nodiscard]] std::uint32_t sum(Offset first, Offset last) const {
    return before_[columns_ + last + 1] - before_[columns_ + first];
  }

 private:
  Offset columns_;
  bool torus_;
  std::vector<std::uint32_t> before_;
};

}  // namespace

RuleReplay::RuleReplay(const System& system, const Context& context) : system_(system), context_(context) {
  const GridRule* rule = system.grid_rule();
  if (rule == nullptr || is_lines(*rule) || std::holds_alternative<Hexagons>(rule->shape)) return;
  runs_ = runs_of(*rule, context);
  for (const Run& run : runs_) turned_runs_.push_back({-run.down, -run.last, -run.first, run.steps});
}

std::vector<RuleReplay::Run> RuleReplay::runs_of(const GridRule& rule, const Context& context) {
  const ShapeReader shape(rule);
  const auto [half_height, half_width] = shape.radius();
  const auto rows = static_cast<Offset>(rule.size.rows);
  const auto columns = static_cast<Offset>(rule.size.columns);
  // On a torus, offsets a whole board apart land on one cell, so each is folded onto the first of its kind.
  const Offset top = -std::min(half_height, rows - 1);
  const Offset left = -std::min(half_width, columns - 1);
  const Offset height = rule.torus ? std::min(1 - 2 * top, rows) : 1 - 2 * top;
  const Offset width = rule.torus ? std::min(1 - 2 * left, columns) : 1 - 2 * left;
  const auto largest_steps = [&, down_limit = half_height, across_limit = half_width](Offset down, Offset across) {
    if (!rule.torus) return shape.steps_at(down, across);
    unsigned largest = 0;
    for (Offset row = wrapped(down + down_limit, rows) - down_limit; row <= down_limit; row += rows)
      for (Offset column = wrapped(across + across_limit, columns) - across_limit; column <= across_limit;
           column += columns)
        largest = std::max(largest, shape.steps_at(row, column));
    return largest;
  };

  std::vector<Run> runs;
  Meter meter(context, "replaying", static_cast<double>(height) * static_cast<double>(width));
  for (Offset down = top; down < top + height; ++down) {
    unsigned previous = 0;
    for (Offset across = left; across < left + width; ++across) {
      const unsigned steps = largest_steps(down, across);
      if (steps != 0 && steps != previous) runs.push_back({down, across, across, steps});
      if (steps != 0) runs.back().last = across;
      previous = steps;
    }
    meter.advance(static_cast<std::uint64_t>(width));
  }
  return runs;
}

Values RuleReplay::steps_added(std::span<const std::uint8_t> presses) const {
  const ButtonRule* rule = system_.button_rule();
  if (rule == nullptr) return spread(presses, runs_);
  Values steps(rule->lights);
  for (std::size_t button = 0; button < rule->buttons.size(); ++button)
    for (const std::size_t light : rule->buttons[button])
      steps[light] = static_cast<std::uint8_t>((steps[light] + presses[button]) % rule->states);
  return steps;
}

Values RuleReplay::sums_changed(std::span<const std::uint8_t> weights) const {
  const ButtonRule* rule = system_.button_rule();
  if (rule == nullptr) return spread(weights, turned_runs_);
  Values sums(rule->buttons.size());
  for (std::size_t button = 0; button < rule->buttons.size(); ++button)
    for (const std::size_t light : rule->buttons[button])
      sums[button] = static_cast<std::uint8_t>((sums[button] + weights[light]) % rule->states);
  return sums;
}

Values RuleReplay::spread(std::span<const std::uint8_t> values, const std::vector<Run>& runs) const {
  const GridRule& rule = *system_.grid_rule();
  const Values sources = without_holes(rule, {values.begin(), values.end()});
  if (is_lines(rule)) return without_holes(rule, spread_along_lines(rule, sources));
  if (const Hexagons* hexagons = std::get_if<Hexagons>(&rule.shape))
    return without_holes(rule, spread_over_hexagons(rule, hexagons->row_lengths, sources));

  const auto rows = static_cast<Offset>(rule.size.rows);
  const auto columns = static_cast<Offset>(rule.size.columns);
  Values result(sources.size());
  RowSums source_row(rule.size.columns, rule.torus);
  std::vector<std::uint64_t> sums(rule.size.columns);
  Meter meter(context_, "replaying", static_cast<double>(sources.size()) * static_cast<double>(runs.size()));
  for (Offset row = 0; row < rows; ++row) {
    std::ranges::fill(sums, 0);
    Offset loaded = -1;
    for (const Run& run : runs) {
      meter.advance(rule.size.columns);
      const Offset from = rule.torus ? wrapped(row - run.down, rows) : row - run.down;
      if (from < 0 || from >= rows) continue;
      if (from != loaded) source_row.load(&sources[from * columns]);
      loaded = from;
      for (Offset column = 0; column < columns; ++column)
        sums[column] += std::uint64_t{run.steps} * source_row.sum(column - run.last, column - run.first);
    }
    for (Offset column = 0; column < columns; ++column)
      result[row * columns + column] = static_cast<std::uint8_t>(sums[column] % rule.states);
  }
  return without_holes(rule, std::move(result));
}

}  // namespace gridsmith::flip
