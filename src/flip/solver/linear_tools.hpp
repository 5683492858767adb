#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "flip/solver/row_sum.hpp"
#include "gf2/elimination.hpp"

namespace gridsmith::flip {

[[nodiscard]] gf2::BitMatrix identity_matrix(std::size_t size);

/// The rows of a matrix that has some, end to end and with their padding.
[[nodiscard]] inline std::span<Word> all_words(gf2::BitMatrix& matrix) {
  return {matrix.row(0).data(), matrix.rows() * matrix.stride()};
}

/// Both have the same size.
void add_matrix(gf2::BitMatrix& target, const gf2::BitMatrix& source, RowSum sum);

[[nodiscard]] gf2::BitMatrix columns_of(const gf2::BitMatrix& matrix, std::size_t first, std::size_t count);

/// Adds `part` to the block of `matrix` that starts at `corner`.
void add_block(gf2::BitMatrix& matrix, Cell corner, const gf2::BitMatrix& part);

/// Keeps, of the rows that it is offered, those that are independent of all before them.
/// Memory stays at a few square matrices, however many rows pass through.
class IndependentRows {
 public:
  IndependentRows(std::size_t columns, const Context& context);

  void offer(std::span<const Word> row, std::size_t label = 0);

  struct Kept {
    gf2::BitMatrix rows;
    std::vector<std::size_t> labels;
  };
  [[nodiscard]] Kept finish() &&;

 private:
  void drop_dependent();

  gf2::BitMatrix rows_;
  std::vector<std::size_t> labels_;
  const Context& context_;
};

/// A matrix M of any shape and rank, eliminated once so that M x = y can then be solved for any y.
class FactoredMatrix {
 public:
  FactoredMatrix(const gf2::BitMatrix& matrix, const Context& context);

  /// A basis of the x with M x = 0, one a row.
  [[nodiscard]] const gf2::BitMatrix& null_space() const { return null_space_; }

  /// Linear in y, and a solution whenever there is one.
  [[nodiscard]] gf2::BitVector solve(std::span<const Word> right_side) const;
  /// Solves for every column. A sum of columns has a solution exactly when it is 0 in each row given to `conditions`.
  gf2::BitMatrix solve_columns(const gf2::BitMatrix& right_sides, IndependentRows& conditions,
                               const Context& context) const;

 private:
  gf2::Echelon echelon_;
  /// The row operations that take M to its reduced echelon form.
  gf2::BitMatrix operations_;
  gf2::BitMatrix null_space_;
};

}  // namespace gridsmith::flip
