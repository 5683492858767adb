#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/context.hpp"
#include "gf2/coset/column_groups.hpp"
#include "gf2/coset/coset.hpp"

namespace gridsmith::gf2::coset {

/// Splits the search for a lightest word into small, independent cosets, the pieces. The least weight is `fixed_cost`
/// plus the least cost of each piece.
class Reduction {
 public:
  /// Throws BudgetError if long work is cut short.
  Reduction(ColumnGroups groups, const Context& context);

  [[nodiscard]] const std::vector<Coset>& pieces() const { return pieces_; }
  [[nodiscard]] Cost fixed_cost() const { return fixed_cost_; }

  /// Given one word of each piece, says which vectors of the basis to add to the original word.
  [[nodiscard]] std::vector<std::size_t> lift(std::span<const BitVector> piece_words) const;

 private:
  struct Component {
    std::vector<std::size_t> rows;
    BitVector columns;
  };

  /// A row without its tail.
  [[nodiscard]] BitVector head_of(std::size_t row) const;
  [[nodiscard]] std::vector<std::size_t> useful_rows(const Context& context) const;
  [[nodiscard]] std::vector<Component> components_of(std::span<const std::size_t> rows) const;
  void add_piece(Component component, const Context& context);

  ColumnGroups groups_;  // In reduced echelon form, with a word that is 0 at every pivot.
  std::vector<std::size_t> pivots_;
  std::vector<Coset> pieces_;
  std::vector<std::vector<std::size_t>> rows_of_piece_;
  Cost fixed_cost_;
};

}  // namespace gridsmith::gf2::coset
