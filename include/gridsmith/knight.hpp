#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>

#include "gridsmith/grid.hpp"
#include "gridsmith/options.hpp"

/// Where can a knight be after T seconds, and how soon, if a square opens only at multiples of its period? Every call
/// throws ArgumentError for an empty board, a cell off the board, a period of 0 or a leap of 0,0, and LimitError past
/// the limits below.
namespace gridsmith::knight {

inline constexpr std::size_t kMaxSide = 4096;
inline constexpr std::uint64_t kMaxTime = 1'000'000'000'000'000'000;
inline constexpr std::uint64_t kMaxPeriod = 1'000'000'000'000'000'000;
inline constexpr std::uint64_t kMaxPathTime = 1'000'000'000;

/// The period of a square that never opens.
inline constexpr std::uint64_t kWall = UINT64_MAX;
/// The arrival at a square that the knight cannot reach by second T.
inline constexpr std::uint64_t kUnreached = UINT64_MAX;

/// A move goes `a` squares along one axis and `b` along the other, in any direction. It may be longer than the board.
struct Leap {
  std::size_t a = 1;
  std::size_t b = 2;
};

struct Problem {
  Grid<std::uint64_t> periods;
  Cell start = {};
  std::uint64_t time = 0;
  Leap leap = {};
  /// Whether in any second the knight may stay where it is, open or not. Otherwise it must move.
  bool wait = false;
};

/// The true set of squares holds all of `certain` and lies within `possible`.
struct Answer {
  BitGrid certain;
  BitGrid possible;
  /// The method that proved the answer, such as "stepping" or "cycle"; empty if none did. Releases may add names.
  std::string method;

  /// Whether `certain` is the whole answer. False only when the budget ran out.
  [[nodiscard]] bool proved() const { return certain == possible; }
};

/// Finds the squares that the knight can be on at second `problem.time`.
/// Time O(T R C / 64) at worst, and independent of T with `wait` or when a shortcut proves the answer. Memory O(R C).
/// The default budget is 10 s if stepping would take more than a few minutes, and none otherwise.
[[nodiscard]] Answer solve(const Problem& problem, const Options& options = {});

// The calls below have no partial result and no default budget. They throw BudgetError if a given one runs out.

/// The first second up to T at which the knight can be on each square, or kUnreached.
/// Time O(R C) with `wait`. Without, O(T R C / 64) at worst, and LimitError if T is above kMaxPathTime. Memory O(R C).
[[nodiscard]] Grid<std::uint64_t> earliest_arrivals(const Problem& problem, const Options& options = {});

/// Calls `visit` with each of the T + 1 squares of one route from the start to `target`, in order.
/// Returns false if there is no route. `visit` is first called when the whole route is known.
/// Costs at most what `solve` and `earliest_arrivals` do. Throws LimitError if T is above kMaxPathTime.
[[nodiscard]] bool trace_path(const Problem& problem, Cell target, const std::function<void(Cell)>& visit,
                              const Options& options = {});

/// As `trace_path`, for a route that ends at the earliest arrival at `target`.
/// With `wait`, T may be any, and it is the arrival that must not be above kMaxPathTime.
[[nodiscard]] bool trace_earliest_path(const Problem& problem, Cell target, const std::function<void(Cell)>& visit,
                                       const Options& options = {});

}  // namespace gridsmith::knight
