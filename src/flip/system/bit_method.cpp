#include <algorithm>
#include <utility>

#include "core/bits.hpp"
#include "core/memory.hpp"
#include "flip/fewest/fewest.hpp"
#include "flip/solver/solver.hpp"
#include "flip/system/footprint.hpp"
#include "flip/system/method.hpp"
#include "modular/lightest.hpp"

namespace gridsmith::flip::general {
namespace {

/// The matrix is symmetric. If its diagonal is all ones, as it is for every pattern but `neighbours`, some presses flip
/// every light (Sutner's theorem). Both targets of `same` are then solvable or neither is.
class BitMethod final : public Method {
 public:
  BitMethod(Geometry geometry, bool same) : geometry_(std::move(geometry)), same_(same) {}

  /// The plan counts its own memory.
  void require_room() const override {}

  [[nodiscard]] std::optional<ValueGrid> solve(ValueGrid needed, const Context& context) const override {
    BitGrid lights = lights_to_clear(std::move(needed), context);
    return reduce(geometry_, &lights, context).solve_over(lights);
  }

  [[nodiscard]] GridOutcome decide(ValueGrid needed, const Context& context) const override {
    const BitGrid lights = lights_to_clear(std::move(needed), context);
    Decision decision = reduce(geometry_, &lights, context).decide();
    // A proof for `same` holds an even number of cells.
    if (const BitGrid* odd = odd_quiet_set(context);
        odd != nullptr && !decision.solvable && decision.cells.count() % 2 != 0)
      add_grid(decision.cells, *odd);
    return {decision.solvable, std::move(decision.cells)};
  }

  [[nodiscard]] std::optional<GridShortest> solve_fewest(ValueGrid needed, const Context& context) const override {
    BitGrid lights = lights_to_clear(std::move(needed), context);
    std::optional<FewestSearch> best =
        has_two_targets(context) ? fewest_for_same(lights, context) : flip::solve_fewest(lights, geometry_, context);
    if (!best) return std::nullopt;
    const bool out_of_memory = best->out_of_memory && !best->proved();
    return GridShortest{std::move(best->presses), best->lower_bound, out_of_memory};
  }

  [[nodiscard]] const std::vector<modular::Generator>& generators(const Context& context) const override {
    return generators_.get([&] {
      const BitGrid lit = every_light();
      const PlannedBoard board = reduce(geometry_, &lit, context);
      std::vector<BitGrid> basis = board.null_space();
      if (has_two_targets(context)) basis.push_back(board.solve().value());
      double entries = 0;
      for (const BitGrid& presses : basis) entries += static_cast<double>(presses.count());
      require_memory(2 * sizeof(modular::Term) * entries, "this null space");
      std::vector<modular::Generator> generators;
      for (const BitGrid& presses : basis) {
        std::vector<modular::Term>& own = generators.emplace_back(modular::Generator{{}, 2}).entries;
        own.reserve(presses.count());
        for_each_cell(presses, [&](Cell cell) {
          own.push_back({static_cast<std::uint32_t>(cell.row * geometry_.size.columns + cell.column)});
        });
      }
      return generators;
    });
  }

  [[nodiscard]] std::vector<unsigned> orders(const Context& context) const override {
    const std::size_t count = nullity_.get([&] { return reduce(geometry_, nullptr, context).nullity(); });
    return std::vector<unsigned>(count + (has_two_targets(context) ? 1 : 0), 2);
  }

 private:
  void invert(BitGrid& lights) const {
    lights.invert();
    for (const Cell hole : geometry_.holes) lights.set(hole, false);
  }

  [[nodiscard]] BitGrid every_light() const {
    BitGrid lights(geometry_.size);
    invert(lights);
    return lights;
  }

  /// Under `same`, the proof that no presses flip every light. Otherwise null.
  [[nodiscard]] const BitGrid* odd_quiet_set(const Context& context) const {
    if (!same_ || geometry_.pattern != Pattern::neighbours) return nullptr;
    const Decision& decision = flipping_all_.get([&] {
      const BitGrid lit = every_light();
      return reduce(geometry_, &lit, context).decide();
    });
    return decision.solvable ? nullptr : &decision.cells;
  }

  [[nodiscard]] bool has_two_targets(const Context& context) const {
    return same_ && odd_quiet_set(context) == nullptr;
  }

  /// An odd quiet set rules out one of the two targets of `same`.
  [[nodiscard]] BitGrid lights_to_clear(ValueGrid needed, const Context& context) const {
    BitGrid lights = std::move(needed).bits();
    if (const BitGrid* odd = odd_quiet_set(context); odd != nullptr && share_odd_count(*odd, lights)) invert(lights);
    return lights;
  }

  /// The better of the two targets. The first has half of the budget, and the second what is left.
  std::optional<FewestSearch> fewest_for_same(BitGrid& lights, const Context& context) const {
    const Context limits = context.with_default_budget(kDefaultSearchSeconds);
    std::optional<FewestSearch> off;
    const Context first = limits.with_share_of_budget(0.5);
    if (modular::limit_that_stops(first, [&] { off = flip::solve_fewest(lights, geometry_, first); }) !=
        modular::Limit::none)
      off = flip::solve_fewest(lights, geometry_, context);
    if (!off) return std::nullopt;
    invert(lights);
    std::optional<FewestSearch> on;
    const modular::Limit limit =
        modular::limit_that_stops(context, [&] { on = flip::solve_fewest(lights, geometry_, context); });
    const std::size_t lower_bound = std::min(off->lower_bound, on ? on->lower_bound : 0);
    const bool out_of_memory = off->out_of_memory || (on ? on->out_of_memory : limit == modular::Limit::memory);
    std::optional<FewestSearch>& best = on && on->presses.count() < off->presses.count() ? on : off;
    best->lower_bound = lower_bound;
    best->out_of_memory = out_of_memory;
    return std::move(best);
  }

  Geometry geometry_;
  bool same_;
  Lazy<Decision> flipping_all_;
  Lazy<std::size_t> nullity_;
  Lazy<std::vector<modular::Generator>> generators_;
};

/// Nothing unless flip/solver has a method for the rule, were it to have no holes.
std::optional<Geometry> geometry_of(const GridRule& rule) {
  if (rule.states != 2) return std::nullopt;
  if (const auto distance = diamond_distance(rule.shape)) return Geometry::of(rule.size, {*distance, rule.torus});
  // A whole line is the same on a torus.
  if (rule.shape == Shape(Pattern::lines)) return Geometry{rule.size, 1, false, Pattern::lines};
  for (const Pattern pattern : {Pattern::x, Pattern::square, Pattern::neighbours})
    if (!rule.torus && is_pattern(rule.shape, pattern)) return Geometry{rule.size, 1, false, pattern};
  return std::nullopt;
}

/// Adds the holes, and says whether they cost less here than by the general method.
bool add_holes(Geometry& geometry, const BitGrid& holes) {
  constexpr std::size_t kMostHoles = 1024;
  constexpr double kGeneralNanosecondsPerCell = 40;  // At distance 1. It grows with the distance, up to the next.
  constexpr std::size_t kDearestDistance = 50;
  constexpr double kWholeBoardsAlwaysCheaper = 16;
  if (holes.count() > kMostHoles) return false;
  const double whole = plans_for(geometry).front().forecast.nanoseconds;
  geometry.holes = holes.cells();
  const double distance = real(std::clamp<std::size_t>(geometry.distance, 1, kDearestDistance));
  const double general = kGeneralNanosecondsPerCell * distance * real(geometry.size.rows) * real(geometry.size.columns);
  return plans_for(geometry).front().forecast.nanoseconds <= std::max(general, kWholeBoardsAlwaysCheaper * whole);
}

}  // namespace

std::shared_ptr<const Method> bit_method(const System& system, bool same) {
  // The general method factors a board this small in under a millisecond, and then has the later ones almost for free.
  constexpr std::size_t kMostFactoredCells = 256;
  const GridRule* rule = system.grid_rule();
  std::optional<Geometry> geometry = rule != nullptr ? geometry_of(*rule) : std::nullopt;
  if (!geometry) return nullptr;
  if (!system.as_rules() && (system.lights() <= kMostFactoredCells || !add_holes(*geometry, rule->holes)))
    return nullptr;
  return std::make_shared<BitMethod>(std::move(*geometry), same);
}

}  // namespace gridsmith::flip::general
