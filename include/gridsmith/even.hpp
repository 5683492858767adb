#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "gridsmith/grid.hpp"
#include "gridsmith/options.hpp"

/// Move single coins between side neighbours, picking each cell at most once, so that the most cells hold an even
/// number. Every solver throws ArgumentError for an empty board, and LimitError for a job that would not fit in memory.
namespace gridsmith::even {

inline constexpr std::size_t kMaxFewestCells = 100'000'000;

struct Problem {
  /// The cells that hold an odd number of coins. Nothing else about the counts matters to a solver.
  BitGrid odd;
};

/// The problem for a board of coin counts. Time O(R C).
[[nodiscard]] Problem from_counts(const Grid<std::uint64_t>& coins);

struct Move {
  Cell from;
  Cell to;

  friend bool operator==(const Move&, const Move&) = default;
};

/// Finds moves, legal in the order given, that leave at most one cell odd. Time O(R C).
[[nodiscard]] std::vector<Move> solve(const Problem& problem);

struct Fewest {
  /// Always legal in the order given, and always leaves at most one cell odd.
  std::vector<Move> moves;
  /// No such list is shorter than this.
  std::size_t lower_bound = 0;

  /// False only when the budget ran out.
  [[nodiscard]] bool proved() const { return moves.size() == lower_bound; }
};

/// As `solve`, in the fewest moves. Close to linear time in practice. There is no default budget.
/// Throws LimitError above kMaxFewestCells.
[[nodiscard]] Fewest solve_fewest(const Problem& problem, const Options& options = {});

}  // namespace gridsmith::even
