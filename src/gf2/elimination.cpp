#include "gf2/elimination.hpp"

#include <algorithm>

#include "gridsmith/error.hpp"

namespace gridsmith::gf2 {
namespace {

BitVector express_column(const BitMatrix& matrix, const Echelon& echelon, std::size_t column) {
  BitVector values(words_for(echelon.unknowns));
  for (std::size_t row = echelon.rank(); row-- > 0;)
    if (dot(values, matrix.row(row)) != matrix.get(row, column)) set_bit(values, echelon.pivots[row]);
  return values;
}

}  // namespace

std::vector<std::size_t> Echelon::free_columns() const {
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < unknowns; ++column)
    if (!std::ranges::binary_search(pivots, column)) columns.push_back(column);
  return columns;
}

Echelon echelonize(BitMatrix& matrix, std::size_t unknowns, const Context& context) {
  if (unknowns > matrix.columns()) throw ArgumentError("a system cannot have more unknowns than columns");
  Echelon echelon{unknowns, {}};
  for (std::size_t column = 0; column < unknowns; ++column) {
    if (column % 512 == 511)
      context.checkpoint("eliminating", static_cast<double>(column) / static_cast<double>(unknowns));
    const std::size_t top = echelon.rank();
    std::size_t found = top;
    while (found < matrix.rows() && !matrix.get(found, column)) ++found;
    if (found == matrix.rows()) continue;
    matrix.swap_rows(top, found);
    for (std::size_t row = found + 1; row < matrix.rows(); ++row)
      if (matrix.get(row, column)) xor_into(matrix.row(row), matrix.row(top));
    echelon.pivots.push_back(column);
  }
  return echelon;
}

void reduce(BitMatrix& matrix, const Echelon& echelon, const Context& /*context*/) {
  for (std::size_t source = echelon.rank(); source-- > 0;)
    for (std::size_t row = 0; row < source; ++row)
      if (matrix.get(row, echelon.pivots[source])) xor_into(matrix.row(row), matrix.row(source));
}

Echelon echelonize_reduced(BitMatrix& matrix, std::size_t unknowns, const Context& context) {
  Echelon echelon = echelonize(matrix, unknowns, context);
  reduce(matrix, echelon, context);
  return echelon;
}

std::optional<BitVector> back_substitute(const BitMatrix& matrix, const Echelon& echelon, std::size_t column,
                                         const Context& /*context*/) {
  for (std::size_t row = echelon.rank(); row < matrix.rows(); ++row)
    if (matrix.get(row, column)) return std::nullopt;
  return express_column(matrix, echelon, column);
}

BitVector null_vector(const BitMatrix& matrix, const Echelon& echelon, std::size_t free_column,
                      const Context& /*context*/) {
  BitVector values = express_column(matrix, echelon, free_column);
  set_bit(values, free_column);
  return values;
}

BitMatrix null_space(const BitMatrix& matrix, const Echelon& echelon, const Context& context) {
  BitMatrix basis(echelon.nullity(), echelon.unknowns);
  std::size_t row = 0;
  for (const std::size_t column : echelon.free_columns())
    xor_into(basis.row(row++), null_vector(matrix, echelon, column, context));
  return basis;
}

BitMatrix multiply(const BitMatrix& left, const BitMatrix& right, const Context& /*context*/) {
  if (left.columns() != right.rows()) throw ArgumentError("the factors of a product must have matching sizes");
  BitMatrix product(left.rows(), right.columns());
  for (std::size_t row = 0; row < left.rows(); ++row)
    for_each_bit(left.row(row), [&](std::size_t index) { xor_into(product.row(row), right.row(index)); });
  return product;
}

}  // namespace gridsmith::gf2
