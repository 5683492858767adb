#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "core/context.hpp"
#include "flip/solver/diamond.hpp"
#include "gf2/elimination.hpp"

namespace gridsmith::flip {

/// Solves a board with h holes by h + 1 boards that have none. A hole is a cell that must not be pressed, and whose
/// light may end as it likes. Holes are made one at a time, and what each does follows from the board so far with only
/// that cell lit, because the matrix is symmetric. Takes h grids of memory, and h^2 passes over a grid.
class Holes {
 public:
  /// Decides a board with no holes: the sum of the right sides that `mix` names, as for BoardSolver::presses_over.
  using DecideWhole = std::function<Decision(std::span<const Word> mix)>;

  Holes() = default;
  Holes(std::span<const Cell> cells, const DecideWhole& decide_whole, const Context& context);

  /// `lights` are those of the last right side.
  [[nodiscard]] Decision decide(const BitGrid& lights, const DecideWhole& decide_whole) const;
  [[nodiscard]] std::size_t nullity(std::size_t of_whole_board) const;
  /// Turns a basis of the whole board's quiet sets into one of this board's.
  void restrict_basis(std::vector<BitGrid>& basis, const Context& context) const;

 private:
  /// What the board before this hole makes of a light in it.
  enum class Kind {
    /// It has no presses. The proof is a quiet set that holds the cell, and is lost.
    loses_quiet_set,
    /// Its presses hold the cell, so they can undo a press there.
    keeps_nullity,
    /// Its presses leave the cell alone, and become a quiet set.
    gains_quiet_set
  };
  struct Hole {
    Kind kind;
    /// That proof, or those presses.
    BitGrid cells;
  };

  /// On the board with the holes made so far. `lights` is null if `mix` does not name them.
  [[nodiscard]] Decision decide(gf2::BitVector mix, const BitGrid* lights, const DecideWhole& decide_whole) const;

  std::vector<Cell> places_;
  std::vector<Hole> holes_;
};

}  // namespace gridsmith::flip
