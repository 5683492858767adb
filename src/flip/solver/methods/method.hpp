#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/bits.hpp"
#include "core/context.hpp"
#include "flip/solver/diamond.hpp"

namespace gridsmith::flip {

/// A board's equations, brought to a form from which each answer is cheap to read.
/// A quiet set is a set of presses that changes nothing. Holes are whole cells here; planner/holes.hpp takes them out.
class BoardSolver {
 public:
  /// `lights` is null when only the quiet sets are wanted. It must outlive the solver.
  BoardSolver(const Geometry& geometry, const BitGrid* lights)
      : geometry_(geometry), size_(geometry.size), distance_(geometry.distance), lights_(lights) {}
  virtual ~BoardSolver() = default;
  BoardSolver(const BoardSolver&) = delete;
  BoardSolver& operator=(const BoardSolver&) = delete;

  [[nodiscard]] virtual std::size_t nullity() const = 0;
  /// Needs the lights.
  [[nodiscard]] virtual std::optional<BitGrid> presses(const Context& context) const = 0;
  /// The presses for `lights`, whose memory they may take. If there are none, `lights` stays as it was.
  /// `lights` is the sum of the right sides that `mix` names: bit i is a light in hole i, and the bit after those is
  /// the solver's own lights. Unless its forecast has a `per_hole`, a solver takes only its own lights.
  [[nodiscard]] virtual std::optional<BitGrid> presses_over(BitGrid& /*lights*/, std::span<const Word> /*mix*/,
                                                            const Context& context) const {
    return presses(context);
  }
  /// Depends linearly and one to one on the `nullity()` bits of `choice`.
  [[nodiscard]] virtual BitGrid quiet_set(std::span<const Word> choice, const Context& context) const = 0;
  /// The quiet sets of the choices that have one bit set, in order.
  [[nodiscard]] virtual std::vector<BitGrid> null_space(const Context& context) const;
  /// A quiet set that holds an odd number of `lights`, which have no presses. A `small` one takes longer to find.
  [[nodiscard]] virtual BitGrid proof(const BitGrid& lights, bool small, const Context& context) const;

 protected:
  const Geometry geometry_;
  const Size size_;
  const std::size_t distance_;
  const BitGrid* const lights_;
};

/// What a method will take. It must not depend on the machine, since the choice of method decides which solution is
/// found. Its constants are nanoseconds on one AVX2 core, fitted to the rows of `flip_bench` that time each method
/// beside its forecast; only their ratios matter.
struct Forecast {
  double nanoseconds = 0;
  /// Beyond the lights and the presses.
  double bytes = 0;
  /// For a method that solves for a light in each hole by the same elimination: the nanoseconds of each.
  std::optional<double> per_hole = {};
};

/// A way to solve a board as it stands. The planner also offers each method the transposed board.
struct Method {
  std::string_view name;
  /// Nothing if the method does not apply.
  std::optional<Forecast> (*forecast)(const Geometry& geometry);
  std::unique_ptr<BoardSolver> (*make_solver)(const Geometry& geometry, const BitGrid* lights, const Context& context);
};

template <typename Solver>
std::unique_ptr<BoardSolver> make_solver(const Geometry& geometry, const BitGrid* lights, const Context& context) {
  return std::make_unique<Solver>(geometry, lights, context);
}

// docs/internals/flip-methods.md derives each of these.
extern const Method kCornerMethod;
extern const Method kFibonacciMethod;
extern const Method kSquareMethod;
extern const Method kLinesMethod;
extern const Method kTorusMethod;
extern const Method kChaseMethod;
extern const Method kBandMethod;
extern const Method kSylvesterMethod;
extern const Method kUnreducedMethod;

/// For eliminating a dense system with one right-hand side.
[[nodiscard]] Forecast dense_forecast(std::size_t equations, std::size_t unknowns);

void add_grid(BitGrid& sum, const BitGrid& term);
[[nodiscard]] bool share_odd_count(const BitGrid& first, const BitGrid& second);

[[nodiscard]] inline double real(std::size_t count) { return static_cast<double>(count); }

/// What a BitGrid of this size takes.
[[nodiscard]] inline double grid_bytes(Size size) {
  return real(size.rows) * real(words_for(size.columns) * sizeof(Word));
}

}  // namespace gridsmith::flip
