#include "flip/scene/seating.hpp"

#include <algorithm>
#include <utility>

#include "core/bits.hpp"
#include "flip/games/games.hpp"
#include "flip/scene/charting.hpp"
#include "puzzle/scene_builder.hpp"

namespace gridsmith::flip {
namespace {

/// A few things make one row or two, and a square count of lights is most likely a square. Many get rows of a round
/// length, so that a seat is easy to find.
std::size_t bank_width(std::size_t lights, std::size_t buttons) {
  constexpr std::size_t kLongestSingleRow = 8;
  const std::size_t most = std::max(lights, buttons);
  if (most <= kLongestSingleRow) return most;
  for (std::size_t side = 3; side <= 10; ++side)
    if (lights == side * side && buttons <= 2 * lights) return side;
  if (most <= 2 * kLongestSingleRow) return ceil_div(most, 2);
  for (std::size_t power = 10;; power *= 10)
    for (const std::size_t width : {power, 2 * power, 5 * power})
      if (2 * ceil_div(lights + buttons, width) <= 3 * width) return width;
}

ReachRun run_between(Cell press, Cell light, unsigned steps) {
  const auto offset = [](std::size_t from, std::size_t to) {
    return static_cast<std::int32_t>(to) - static_cast<std::int32_t>(from);
  };
  return {offset(press.row, light.row), offset(press.column, light.column), 1, static_cast<std::uint8_t>(steps)};
}

/// Sorts the runs of one cell, and adds them.
void append_runs(Reach& reach, std::vector<ReachRun>& runs) {
  std::ranges::sort(runs, {}, [](const ReachRun& run) { return std::pair(run.down, run.across); });
  const std::size_t first = reach.runs.size();
  for (const ReachRun& run : runs) append_run(reach.runs, run, first);
}

/// Without its holes, every press of a grid has one shape. On a torus any press shows all of that shape, and on a
/// plain board each corner shows a quarter.
Reach reach_on_grid(const GridRule& rule) {
  const Size size = rule.size;
  const System solid(GridRule{size, rule.shape, rule.torus, {}, rule.states});
  std::vector<ReachRun> quarters;
  for (const bool upward : {false, true})
    for (const bool leftward : {false, true}) {
      if (rule.torus && (upward || leftward)) continue;
      const Cell corner{upward ? size.rows - 1 : 0, leftward ? size.columns - 1 : 0};
      for (const auto [light, steps] : solid.changes(corner.row * size.columns + corner.column)) {
        const ReachRun run = run_between(corner, {light / size.columns, light % size.columns}, steps);
        if ((run.down < 0) == upward && (run.across < 0) == leftward) append_run(quarters, run);
      }
    }
  Reach reach{.runs = {}, .wraps = rule.torus};
  append_runs(reach, quarters);
  return reach;
}

/// How far a shape reaches from the pressed cell, down and across. Whole lines are drawn two cells long.
Size radius_of(const Shape& shape) {
  if (const auto* stencil = std::get_if<Stencil>(&shape)) return {stencil->rows() / 2, stencil->columns() / 2};
  if (const auto* diamond = std::get_if<Diamond>(&shape))
    return {saturated_size(diamond->distance), saturated_size(diamond->distance)};
  const Pattern pattern = std::get<Pattern>(shape);
  return pattern == Pattern::knight || pattern == Pattern::lines ? Size{2, 2} : Size{1, 1};
}

}  // namespace

Seating::Seating(const Setup& setup)
    : system_(setup.system),
      hexagons_(setup.hexagons()),
      lights_{"light", "Lights", 0, system_.lights()},
      buttons_{"button", "Buttons", 0, system_.buttons()} {
  require_drawable(system_.lights());
  drawing_ = drawing_of(setup);
  if (setup.grid) {
    board_ = *setup.grid;
  } else if (drawing_) {
    seat_as_drawn(*drawing_);
  } else {
    seat_in_banks();
  }
  require_drawable(board_.area());
}

void Seating::seat_as_drawn(const Drawing& drawing) {
  lights_.heading.clear();
  lights_.cells = arrange_in_rows(drawing);
  for (const Cell cell : lights_.cells)
    board_ = {std::max(board_.rows, cell.row + 1), std::max(board_.columns, cell.column + 1)};
  buttons_ = lights_;
  banks_ = {lights_};
}

void Seating::seat_in_banks() {
  const std::size_t width = bank_width(lights_.count, buttons_.count);
  lights_.first_row = 1;
  buttons_.first_row = lights_.first_row + ceil_div(lights_.count, width) + 1;
  board_ = {buttons_.first_row + ceil_div(buttons_.count, width), width};
  banks_ = {lights_, buttons_};
}

std::optional<Chart> Seating::chart(const Window& window) const {
  if (!drawing_) return std::nullopt;
  Grid<std::optional<std::size_t>> lights(window.size);
  window.for_each([&](Cell cell) {
    if (kind_of(cell) != mark::blank) lights[window.inner(cell)] = lights_.seat_of(cell, board_);
  });
  return make_chart(*drawing_, lights, window.size == board_);
}

Marks Seating::kind_of(Cell cell) const {
  if (hexagons_ != nullptr && cell.column >= hexagons_->row_lengths[cell.row]) return mark::blank;
  if (const GridRule* rule = system_.grid_rule())
    return rule->holes.rows() != 0 && rule->holes[cell] ? mark::hole : mark::none;
  if (lights_.seat_of(cell, board_) < lights_.count) return mark::none;
  return buttons_.seat_of(cell, board_) < buttons_.count ? mark::button : mark::blank;
}

StateGrid Seating::lay_out(const Bank& bank, std::span<const std::uint8_t> values, const Window& window) const {
  StateGrid grid(window.size);
  window.for_each([&](Cell cell) {
    const std::size_t seat = bank.seat_of(cell, board_);
    if (seat < bank.count && (kind_of(cell) & (mark::hole | mark::blank)) == 0) grid[window.inner(cell)] = values[seat];
  });
  return grid;
}

Reach Seating::reach(const Window& window) const {
  const GridRule* rule = system_.grid_rule();
  return rule != nullptr && hexagons_ == nullptr ? reach_on_grid(*rule) : reach_of_buttons(window);
}

std::optional<PressPattern> Seating::pattern() const {
  constexpr std::size_t kLongestRadius = 5;
  const GridRule* rule = system_.grid_rule();
  if (rule == nullptr || hexagons_ != nullptr) return std::nullopt;
  const Size radius = radius_of(rule->shape);
  if (std::max(radius.rows, radius.columns) > kLongestRadius) return std::nullopt;
  // On a board of one row, what would land above or below it tells nothing.
  const Size size{board_.rows == 1 ? 1 : 2 * radius.rows + 1, 2 * radius.columns + 1};
  PressPattern pattern{StateGrid(size), !std::holds_alternative<Stencil>(rule->shape)};
  for (const auto [light, steps] :
       System(GridRule{size, rule->shape, false, {}, rule->states}).changes(size.area() / 2))
    pattern.steps.values()[light] = static_cast<std::uint8_t>(steps);
  return pattern;
}

Reach Seating::reach_of_buttons(const Window& window) const {
  Reach reach;
  std::vector<ReachRun> runs;
  Window{{}, board_}.for_each([&](Cell cell) {
    runs.clear();
    if (const std::size_t button = buttons_.seat_of(cell, board_); button < buttons_.count)
      for (const auto [light, steps] : system_.changes(button))
        if (const Cell seat = lights_.cell_of(light, board_); window.contains(seat))
          runs.push_back(run_between(cell, seat, steps));
    append_runs(reach, runs);
    reach.ends.push_back(reach.runs.size());
  });
  return reach;
}

}  // namespace gridsmith::flip
