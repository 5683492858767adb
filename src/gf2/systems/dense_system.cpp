#include "gf2/systems/dense_system.hpp"

#include <utility>

#include "gf2/bit_slices.hpp"

namespace gridsmith::gf2 {

BitVector spread_bits(std::span<const Word> choice, std::size_t first, std::span<const std::size_t> skipped,
                      std::size_t length) {
  BitVector bits(words_for(length));
  std::size_t start = 0;
  for (std::size_t run = 0; run <= skipped.size(); ++run) {
    const std::size_t end = run < skipped.size() ? skipped[run] : length;
    xor_bits(bits, start, choice, first + start - run, end - start);
    start = end + 1;
  }
  return bits;
}

DenseSystem::DenseSystem(BitMatrix equations, const Context& context, std::size_t right_sides)
    : matrix_(std::move(equations)), echelon_(echelonize(matrix_, matrix_.columns() - right_sides, context)) {}

std::optional<BitVector> DenseSystem::solution(const Context& context) const {
  return back_substitute(matrix_, echelon_, matrix_.columns() - 1, context);
}

std::optional<BitVector> DenseSystem::solution(std::span<const Word> mix) const {
  const std::size_t unknowns = echelon_.unknowns;
  BitVector values(words_for(matrix_.columns()));
  xor_bits(values, unknowns, mix, 0, matrix_.columns() - unknowns);
  for (std::size_t row = echelon_.rank(); row < matrix_.rows(); ++row)
    if (dot(values, matrix_.row(row))) return std::nullopt;
  set_pivots(values);
  BitVector solution(words_for(unknowns));
  xor_bits(solution, 0, values, 0, unknowns);
  return solution;
}

BitVector DenseSystem::null_vector(std::span<const Word> choice) const {
  BitVector values = spread_bits(choice, 0, echelon_.pivots, echelon_.unknowns);
  set_pivots(values);
  return values;
}

void DenseSystem::set_pivots(BitVector& values) const {
  for (std::size_t row = echelon_.rank(); row-- > 0;) {
    const std::size_t word = echelon_.pivots[row] / kWordBits;
    if (dot(std::span(values).subspan(word), matrix_.row(row).subspan(word))) set_bit(values, echelon_.pivots[row]);
  }
}

}  // namespace gridsmith::gf2
