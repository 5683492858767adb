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

Values values_of(const BitGrid& grid) {
  Values values(grid.size().area());
  for_each_cell(grid, [&](Cell cell) { values[cell.row * grid.columns() + cell.column] = 1; });
  return values;
}

/// A diamond's matrix is symmetric with ones on its diagonal, so some presses flip every light (Sutner's theorem).
/// Both targets of `same` are therefore solvable or neither is, and a proof holds an even number of lights.
class DiamondMethod final : public Method {
 public:
  DiamondMethod(Size size, const Rules& rules, bool same) : size_(size), rules_(rules), same_(same) {}

  /// For the lights, what they need and the presses, a byte each. The plan counts its own memory.
  void require_room() const override { require_memory(3 * static_cast<double>(size_.area()), "this board"); }

  [[nodiscard]] std::optional<Values> solve(const Values& needed, const Context& context) const override {
    const std::optional<BitGrid> presses = flip::solve(problem_of(needed), context);
    if (!presses) return std::nullopt;
    return values_of(*presses);
  }

  [[nodiscard]] Outcome decide(const Values& needed, const Context& context) const override {
    const Decision decision = flip::decide(problem_of(needed), context);
    if (decision.solvable) return {true, values_of(decision.cells), {}};
    return {false, {}, values_of(decision.cells)};
  }

  [[nodiscard]] std::optional<Shortest> solve_fewest(const Values& needed, const Context& context) const override {
    Problem problem = problem_of(needed);
    std::optional<FewestSearch> best = same_ ? fewest_for_same(problem, context) : flip::solve_fewest(problem, context);
    if (!best) return std::nullopt;
    Shortest shortest{values_of(best->presses), best->presses.count(), best->lower_bound};
    if (!shortest.proved()) shortest.stop = best->out_of_memory ? Shortest::Stop::memory : Shortest::Stop::budget;
    return shortest;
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
  [[nodiscard]] Problem problem_of(const Values& needed) const {
    Problem problem{BitGrid(size_), rules_};
    for (std::size_t row = 0; row < size_.rows; ++row) {
      const std::span<Word> words = problem.lights.row(row);
      for (std::size_t column = 0; column < size_.columns; ++column)
        words[column / kWordBits] |= Word{needed[row * size_.columns + column]} << column % kWordBits;
    }
    return problem;
  }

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
