// A wide diamond on a plain board, at any number of states. Call +1 above and below a cell and -1 to its left and right
// a cross. Pressing one moves only eight lights: by +1 those D and D + 1 lines away, and by -1 those as many places
// away. Any presses are, in one way, crosses round inner cells plus a rest on the first two lines and the two sides.
// With those as the unknowns, and the rest in running sums, a light has 16 terms at most, whatever D is.
#include <array>
#include <cstdlib>

#include "core/bits.hpp"
#include "flip/system/grid_lines.hpp"

namespace gridsmith::flip::general {
namespace {

class Crosses {
 public:
  Crosses(const GridLines& grid, std::int32_t distance, const modular::Equations::Sink& sink)
      : grid_(grid),
        lines_(static_cast<std::int32_t>(grid.lines)),
        width_(static_cast<std::int32_t>(grid.width)),
        distance_(distance),
        sink_(sink),
        is_met_(grid.lines),
        is_pressed_(grid.lines) {}

  // Modulo 2D + 1, a line's equations hold the lines of its own residue, and those D before and after it. Taking the
  // residues D apart, each line brings one new line of crosses, and few are in use at any time.
  void give() {
    const std::int32_t period = 2 * distance_ + 1;
    for (std::int32_t turn = 0, first = 0; turn < period; ++turn, first = (first + distance_) % period) {
      if (first >= lines_) continue;
      const std::int32_t count = (lines_ - 1 - first) / period + 1;
      const bool downwards = !is_inner_line(first - distance_ - 1);
      for (std::int32_t index = 0; index < count; ++index)
        give_lights(first + period * (downwards ? index : count - 1 - index));
    }
  }

 private:
  /// A line or a side of the rest. Its unknowns are the sums of its presses up to and with each cell.
  struct Edge {
    std::int32_t line;
    std::int32_t place;
    bool is_side;
    std::int32_t length;
    std::int32_t first_sum;
  };

  [[nodiscard]] bool is_inner_line(std::int32_t line) const { return line > 0 && line < lines_ - 1; }

  void add_cross(std::int32_t line, std::int32_t place, unsigned steps) {
    if (!is_inner_line(line) || place <= 0 || place >= width_ - 1) return;
    const std::size_t index =
        static_cast<std::size_t>(line - 1) * (grid_.width - 2) + static_cast<std::size_t>(place - 1);
    terms_.push_back(term_of(grid_.unknowns() + 2 * (grid_.width + grid_.lines - 2) + index, steps));
  }

  /// Adds the presses of the rest that lie within `distance` of a cell.
  void add_rest(std::int32_t line, std::int32_t place, std::int32_t distance) {
    for (const Edge& edge : edges_) {
      const std::int32_t centre = edge.is_side ? line - edge.line : place;
      const std::int32_t reach = distance - std::abs(edge.is_side ? place - edge.place : line - edge.line);
      const std::int32_t first = std::max(0, centre - reach);
      const std::int32_t last = std::min(edge.length - 1, centre + reach);
      if (first > last) continue;
      const auto sum_through = [&](std::int32_t cell) {
        return grid_.unknowns() + static_cast<std::size_t>(edge.first_sum + cell);
      };
      if (first > 0) terms_.push_back(term_of(sum_through(first - 1), grid_.minus_one));
      terms_.push_back(term_of(sum_through(last)));
    }
  }

  void give_lights(std::int32_t line) {
    const std::array arms = {-distance_ - 1, -distance_, distance_, distance_ + 1};
    for (std::int32_t place = 0; place < width_; ++place) {
      if (grid_.is_hole(static_cast<std::size_t>(line), static_cast<std::size_t>(place))) continue;
      terms_ = grid_.first_terms;
      add_rest(line, place, distance_);
      for (const std::int32_t arm : arms) add_cross(line, place + arm, grid_.minus_one);
      for (const std::int32_t arm : arms) add_cross(line + arm, place, 1);
      sink_(static_cast<std::uint32_t>(grid_.index(static_cast<std::size_t>(line), static_cast<std::size_t>(place))),
            terms_);
    }
    meet(line);
    for (const std::int32_t arm : arms) meet(line + arm);
  }

  [[nodiscard]] bool is_met(std::int32_t line) const {
    return !is_inner_line(line) || is_met_[static_cast<std::size_t>(line)];
  }

  /// Presses are given as soon as their crosses are known, so that those can be forgotten.
  void meet(std::int32_t line) {
    if (line < 0 || line >= lines_) return;
    is_met_[static_cast<std::size_t>(line)] = true;
    for (std::int32_t near = std::max(0, line - 1); near <= std::min(lines_ - 1, line + 1); ++near)
      if (is_met(near - 1) && is_met(near) && is_met(near + 1)) give_presses(near);
  }

  void give_presses(std::int32_t line) {
    const auto own_line = static_cast<std::size_t>(line);
    if (is_pressed_[own_line]) return;
    is_pressed_[own_line] = true;
    for (std::int32_t place = 0; place < width_; ++place) {
      terms_.clear();
      add_rest(line, place, 0);
      for (const std::int32_t arm : {-1, 1}) {
        add_cross(line, place + arm, grid_.minus_one);
        add_cross(line + arm, place, 1);
      }
      const auto own_place = static_cast<std::size_t>(place);
      terms_.push_back(term_of(grid_.index(own_line, own_place), grid_.minus_one));
      grid_.require_zero(terms_, sink_);
      if (grid_.is_hole(own_line, own_place)) grid_.forbid_press(own_line, own_place, sink_);
    }
  }

  const GridLines& grid_;
  std::int32_t lines_;
  std::int32_t width_;
  std::int32_t distance_;
  const modular::Equations::Sink& sink_;
  std::array<Edge, 4> edges_ = {Edge{0, 0, false, width_, 0}, Edge{1, 0, false, width_, width_},
                                Edge{2, 0, true, lines_ - 2, 2 * width_},
                                Edge{2, width_ - 1, true, lines_ - 2, 2 * width_ + lines_ - 2}};
  std::vector<bool> is_met_;
  std::vector<bool> is_pressed_;
  std::vector<modular::Term> terms_;
};

}  // namespace

std::optional<modular::Equations> equations_by_crosses(const GridLines& grid) {
  const std::optional<std::uint64_t> reach = diamond_distance(grid.rule.shape);
  if (!reach || grid.rule.torus || grid.width < 3) return std::nullopt;
  const auto distance = static_cast<std::size_t>(std::min<std::uint64_t>(*reach, grid.lines + grid.width));
  // Either way the time follows the seeds: here the rest and two residues of lines, and otherwise the first D lines.
  const std::size_t seeds = 2 * (grid.lines + grid.width) + 2 * ceil_div(grid.lines, 2 * distance + 1) * grid.width;
  if (seeds >= std::min(distance, grid.lines) * grid.width) return std::nullopt;
  constexpr double kTermsOfCell = 24;  // 17 for its light, and 7 for its press.
  const auto cells = static_cast<double>(grid.cells);
  return modular::Equations{grid.unknowns() + grid.cells, 2 * cells, kTermsOfCell * cells,
                            [grid, distance](const modular::Equations::Sink& sink) {
                              Crosses(grid, static_cast<std::int32_t>(distance), sink).give();
                            }};
}

}  // namespace gridsmith::flip::general
