#include "flip/solver/solver.hpp"

#include <algorithm>
#include <string>

namespace gridsmith::flip {

void check_size(Size size) {
  if (size.rows == 0 || size.columns == 0) throw ArgumentError("a flip board needs at least one cell");
  if (std::max(size.rows, size.columns) > kMaxSide)
    throw LimitError("a side of a flip board may be at most " + std::to_string(kMaxSide));
}

PlannedBoard reduce(const Geometry& geometry, const BitGrid* lights, const Context& context) {
  check_size(geometry.size);
  return {plans_for(geometry).front(), lights, context};
}

std::optional<BitGrid> solve(const Problem& problem, const Context& context) {
  return reduce(Geometry::of(problem.lights.size(), problem.rules), &problem.lights, context).solve();
}

Decision decide(const Problem& problem, const Context& context) {
  return reduce(Geometry::of(problem.lights.size(), problem.rules), &problem.lights, context).decide();
}

std::size_t nullity(Size size, const Rules& rules, const Context& context) {
  return reduce(Geometry::of(size, rules), nullptr, context).nullity();
}

std::vector<BitGrid> null_space(Size size, const Rules& rules, const Context& context) {
  return reduce(Geometry::of(size, rules), nullptr, context).null_space();
}

std::optional<BitGrid> solve(const Problem& problem, const Options& options) {
  return solve(problem, Context(options));
}

Decision decide(const Problem& problem, const Options& options) { return decide(problem, Context(options)); }

std::size_t nullity(Size size, const Rules& rules, const Options& options) {
  return nullity(size, rules, Context(options));
}

std::vector<BitGrid> null_space(Size size, const Rules& rules, const Options& options) {
  return null_space(size, rules, Context(options));
}

}  // namespace gridsmith::flip
