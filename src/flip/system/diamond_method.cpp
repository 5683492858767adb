#include <algorithm>
#include <utility>

#include "core/bits.hpp"
#include "core/memory.hpp"
#include "flip/fewest/fewest.hpp"
#include "flip/solver/solver.hpp"
#include "flip/system/method.hpp"
#include "modular/lightest.hpp"

namespace gridsmith::flip::general {
namespace {

/// A diamond's matrix is symmetric with ones on its diagonal, so some presses flip every light (Sutner's theorem).
/// Both targets of `same` are therefore solvable or neither is, and a proof holds an even number of lights.
class DiamondMethod final : public Method {
 public:
  DiamondMethod(Size size, const Rules& rules, bool same) : size_(size), rules_(rules), same_(same) {}

  /// The plan counts its own memory.
  void require_room() const override {}

  [[nodiscard]] std::optional<ValueGrid> solve(ValueGrid needed, const Context& context) const override {
    return solve_in_place({std::move(needed).bits(), rules_}, context);
  }

  [[nodiscard]] GridOutcome decide(ValueGrid needed, const Context& context) const override {
    Decision decision = flip::decide({std::move(needed).bits(), rules_}, context);
    return {decision.solvable, std::move(decision.cells)};
  }

  [[nodiscard]] std::optional<GridShortest> solve_fewest(ValueGrid needed, const Context& context) const override {
    Problem problem{std::move(needed).bits(), rules_};
    std::optional<FewestSearch> best = same_ ? fewest_for_same(problem, context) : flip::solve_fewest(problem, context);
    if (!best) return std::nullopt;
    const bool out_of_memory = best->out_of_memory && !best->proved();
    return GridShortest{std::move(best->presses), best->lower_bound, out_of_memory};
  }

  [[nodiscard]] const std::vector<modular::Generator>& generators(const Context& context) const override {
    return generators_.get([&] {
      std::vector<BitGrid> basis = null_space(size_, rules_, context);
      if (same_) basis.push_back(*flip::solve({BitGrid(size_, true), rules_}, context));
      double entries = 0;
      for (const BitGrid& presses : basis) entries += static_cast<double>(presses.count());
      require_memory(2 * sizeof(modular::Term) * entries, "this null space");
      std::vector<modular::Generator> generators;
      for (const BitGrid& presses : basis) {
        std::vector<modular::Term>& own = generators.emplace_back(modular::Generator{{}, 2}).entries;
        own.reserve(presses.count());
        for_each_cell(presses, [&](Cell cell) {
          own.push_back({static_cast<std::uint32_t>(cell.row * size_.columns + cell.column)});
        });
      }
      return generators;
    });
  }

  [[nodiscard]] std::vector<unsigned> orders(const Context& context) const override {
    const std::size_t count = nullity_.get([&] { return nullity(size_, rules_, context); });
    return std::vector<unsigned>(count + (same_ ? 1 : 0), 2);
  }

 private:
  /// The better of the two targets. The first has half of the budget, and the second what is left.
  static std::optional<FewestSearch> fewest_for_same(Problem& problem, const Context& context) {
    const Context limits = context.with_default_budget(kDefaultSearchSeconds);
    std::optional<FewestSearch> off;
    const Context first = limits.with_share_of_budget(0.5);
    if (modular::limit_that_stops(first, [&] { off = flip::solve_fewest(problem, first); }) != modular::Limit::none)
      off = flip::solve_fewest(problem, context);
    if (!off) return std::nullopt;
    problem.lights.invert();
    std::optional<FewestSearch> on;
    const modular::Limit limit = modular::limit_that_stops(context, [&] { on = flip::solve_fewest(problem, context); });
    const std::size_t lower_bound = std::min(off->lower_bound, on ? on->lower_bound : 0);
    const bool out_of_memory = off->out_of_memory || (on ? on->out_of_memory : limit == modular::Limit::memory);
    std::optional<FewestSearch>& best = on && on->presses.count() < off->presses.count() ? on : off;
    best->lower_bound = lower_bound;
    best->out_of_memory = out_of_memory;
    return std::move(best);
  }

  Size size_;
  Rules rules_;
  bool same_;
  Lazy<std::size_t> nullity_;
  Lazy<std::vector<modular::Generator>> generators_;
};

}  // namespace

std::shared_ptr<const Method> diamond_method(Size size, const Rules& rules, bool same) {
  return std::make_shared<DiamondMethod>(size, rules, same);
}

}  // namespace gridsmith::flip::general
