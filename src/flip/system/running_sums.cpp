#include <utility>

#include "flip/system/grid_lines.hpp"

namespace gridsmith::flip::general {
namespace {

/// The offsets of a shape on one line.
struct Stretch {
  Offset first;
  std::size_t length;
};

/// Nothing if some line has a gap, or steps that differ.
std::optional<std::vector<Stretch>> stretches_of(std::span<const Offset> offsets) {
  std::vector<Stretch> stretches;
  for (const Offset& offset : offsets) {
    if (stretches.empty() || stretches.back().first.rows != offset.rows) stretches.push_back({offset, 0});
    Stretch& stretch = stretches.back();
    const bool follows = offset.columns == stretch.first.columns + static_cast<std::int32_t>(stretch.length);
    if (!follows || offset.steps != stretch.first.steps) return std::nullopt;
    ++stretch.length;
  }
  return stretches;
}

/// Each cell has one more unknown: the presses of its line up to and with itself. The last stretch is written out press
/// by press, so that a light still settles the last of them.
class RunningSums {
 public:
  RunningSums(const GridLines& grid, std::span<const Stretch> stretches, const modular::Equations::Sink& sink)
      : grid_(grid),
        summed_(stretches.first(stretches.size() - 1)),
        last_(stretches.back()),
        sink_(sink),
        is_summed_(grid.lines) {}

  void give() {
    for (std::size_t line = 0; line < grid_.lines; ++line) {
      for (const Stretch& stretch : summed_) define_sums(line_of(stretch, line));
      for (std::size_t place = 0; place < grid_.width; ++place) give_light(line, place);
    }
    // A sum that no equation held would count as free.
    for (std::size_t line = 0; line < grid_.lines; ++line) define_sums(line);
  }

 private:
  [[nodiscard]] std::size_t line_of(const Stretch& stretch, std::size_t line) const {
    return moved(line, stretch.first.rows, grid_.lines, grid_.rule.torus);
  }
  [[nodiscard]] std::size_t sum_through(std::size_t line, std::size_t place) const {
    return grid_.unknowns() + line * grid_.width + place;
  }

  void define_sums(std::size_t line) {
    if (line == grid_.lines || is_summed_[line]) return;
    is_summed_[line] = true;
    for (std::size_t place = 0; place < grid_.width; ++place) {
      terms_.clear();
      if (place > 0) terms_.push_back(term_of(sum_through(line, place - 1)));
      if (!grid_.is_hole(line, place)) terms_.push_back(term_of(grid_.index(line, place)));
      terms_.push_back(term_of(sum_through(line, place), grid_.minus_one));
      grid_.require_zero(terms_, sink_);
    }
  }

  void give_light(std::size_t line, std::size_t place) {
    if (grid_.is_hole(line, place)) return grid_.forbid_press(line, place, sink_);
    terms_ = grid_.first_terms;
    for (const Stretch& stretch : summed_)
      if (const std::size_t press_line = line_of(stretch, line); press_line < grid_.lines)
        add_sums(stretch, press_line, place);
    if (const std::size_t press_line = line_of(last_, line); press_line < grid_.lines) add_presses(press_line, place);
    sink_(static_cast<std::uint32_t>(grid_.index(line, place)), terms_);
  }

  void add_sums(const Stretch& stretch, std::size_t line, std::size_t place) {
    const auto width = static_cast<std::int32_t>(grid_.width);
    const auto length = static_cast<std::int32_t>(stretch.length);
    const auto add_before = [&](std::int32_t end, unsigned steps) {
      if (end > 0) terms_.push_back(term_of(sum_through(line, static_cast<std::size_t>(end - 1)), steps));
    };
    std::int32_t first = static_cast<std::int32_t>(place) + stretch.first.columns;
    if (grid_.rule.torus) first = length == width ? 0 : (first + width) % width;
    if (first >= width) return;
    add_before(first, grid_.rule.states - stretch.first.steps);
    add_before(std::min(width, first + length), stretch.first.steps);
    if (grid_.rule.torus) add_before(first + length - width, stretch.first.steps);
  }

  void add_presses(std::size_t line, std::size_t place) {
    for (std::size_t along = 0; along < last_.length; ++along) {
      const std::int32_t offset = last_.first.columns + static_cast<std::int32_t>(along);
      const std::size_t press = moved(place, offset, grid_.width, grid_.rule.torus);
      if (press < grid_.width && !grid_.is_hole(line, press))
        terms_.push_back(term_of(grid_.index(line, press), last_.first.steps));
    }
  }

  const GridLines& grid_;
  std::span<const Stretch> summed_;
  Stretch last_;
  const modular::Equations::Sink& sink_;
  std::vector<bool> is_summed_;
  std::vector<modular::Term> terms_;
};

}  // namespace

std::optional<modular::Equations> equations_by_running_sums(const GridLines& grid, std::span<const Offset> offsets) {
  std::optional<std::vector<Stretch>> stretches = stretches_of(offsets);
  if (!stretches || stretches->empty()) return std::nullopt;
  constexpr std::size_t kOtherTerms = 4;  // Three define a sum, and one is the value of `Same`.
  const std::size_t terms =
      (grid.rule.torus ? 3 : 2) * (stretches->size() - 1) + stretches->back().length + kOtherTerms;
  if (2 * terms > offsets.size()) return std::nullopt;
  const auto cells = static_cast<double>(grid.cells);
  return modular::Equations{grid.unknowns() + grid.cells, 2 * cells, static_cast<double>(terms) * cells,
                            [grid, all = std::move(*stretches)](const modular::Equations::Sink& sink) {
                              RunningSums(grid, all, sink).give();
                            }};
}

}  // namespace gridsmith::flip::general
