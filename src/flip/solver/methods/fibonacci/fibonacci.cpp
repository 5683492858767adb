// D = 1 on a plain board. Let T add to each cell of a row its two neighbours, and p(n) be the Fibonacci polynomials.
// Chasing turns a first row v into p(rows)(T + 1) v past the last row. With cell c read as p(c), T is multiplication by
// t modulo p(columns), so that one matrix is one polynomial (Sutner, "Sigma-automata and Chebyshev-polynomials", 2000).
//
// `neighbours` is the same with T for T + 1. `x` is 1 + s T, where s adds to each row the two beside it, and cannot be
// chased by rows if T is singular. But with row r read as p(r), s is a variable too, and the board a polynomial in it.
// (1 + s T) u = b + p(rows) v is then chased through the powers of s, from the row v.
#include <algorithm>
#include <bit>
#include <utility>

#include "core/meter.hpp"
#include "flip/solver/methods/fibonacci/row_step.hpp"
#include "flip/solver/methods/method.hpp"
#include "gf2/elimination.hpp"
#include "gf2/polynomial/euclid.hpp"
#include "gf2/polynomial/fibonacci.hpp"

namespace gridsmith::flip {
namespace {

using gf2::BitVector;
using gf2::Polynomial;

/// Does to whole rows what gf2::fibonacci_sum does to bits, for one size of block. It is its own inverse.
void fold_rows(BitGrid& grid, std::size_t half) {
  for (std::size_t middle = half; middle < grid.rows(); middle += 2 * half)
    for (std::size_t away = 1; away < half && middle - 1 + away < grid.rows(); ++away)
      gf2::xor_into(grid.row(middle - 1 - away), grid.row(middle - 1 + away));
}

/// What a chase makes of its first row, as a polynomial in T.
Polynomial chase_polynomial(Pattern pattern, const Polynomial& of_rows) {
  if (pattern == Pattern::plus) return of_rows.at_t_plus_one();
  if (pattern == Pattern::neighbours) return of_rows;
  BitVector reversed(of_rows.words().size());
  for_each_bit(of_rows.words(), [&](std::size_t power) { set_bit(reversed, of_rows.degree() - power); });
  return Polynomial(std::move(reversed));
}

class FibonacciSolver final : public BoardSolver {
 public:
  FibonacciSolver(const Geometry& geometry, const BitGrid* lights, const Context& context)
      : BoardSolver(geometry, lights), isa_(context.isa()) {}

  [[nodiscard]] std::size_t nullity() const override { return common_factor().degree(); }

  [[nodiscard]] std::optional<BitGrid> presses(const Context& context) const override {
    BitGrid lights = *lights_;
    return presses_over(lights, {}, context);
  }

  [[nodiscard]] std::optional<BitGrid> presses_over(BitGrid& lights, std::span<const Word> /*mix*/,
                                                    const Context& context) const override {
    Meter meter(context, "chasing", 2 * grid_bytes(size_) / sizeof(Word));
    to_chased_basis(lights, context);
    const std::optional<BitVector> first_row = first_presses(lights, meter);
    if (first_row) chase(*first_row, lights, Output::presses, meter);
    from_chased_basis(lights, context);
    if (!first_row) return std::nullopt;
    return std::move(lights);
  }

  [[nodiscard]] BitGrid quiet_set(std::span<const Word> choice, const Context& context) const override {
    const Polynomial first_quiet_row = gf2::divide(modulus_, common_factor()).quotient;
    const Polynomial factor = Polynomial::from_bits(choice, 0, nullity());
    Meter meter(context, "chasing", grid_bytes(size_) / sizeof(Word));
    BitGrid quiet(size_);
    chase(row_of_product(factor, first_quiet_row), quiet, Output::presses, meter);
    from_chased_basis(quiet, context);
    return quiet;
  }

 private:
  enum class Output { none, presses };

  void to_chased_basis(BitGrid& grid, const Context& context) const {
    Meter meter(context, "changing the basis", 0);
    for (std::size_t half = std::bit_floor(size_.rows); by_powers_ && half > 1; half /= 2) {
      fold_rows(grid, half);
      meter.advance(size_.rows * grid.row(0).size());
    }
  }

  void from_chased_basis(BitGrid& grid, const Context& context) const {
    Meter meter(context, "changing the basis", 0);
    for (std::size_t half = 2; by_powers_ && half < size_.rows; half *= 2) {
      fold_rows(grid, half);
      meter.advance(size_.rows * grid.row(0).size());
    }
  }

  [[nodiscard]] const Polynomial& common_factor() const {
    if (common_factor_.is_zero()) common_factor_ = gf2::gcd(modulus_, chased_, isa_);
    return common_factor_;
  }

  [[nodiscard]] BitVector row_of_product(const Polynomial& left, const Polynomial& right) const {
    return gf2::fibonacci_terms(gf2::multiply(left, right, isa_), size_.columns);
  }

  [[nodiscard]] std::optional<BitVector> first_presses(BitGrid& lights, Meter& meter) const {
    const BitVector left_lit = chase(BitVector(words_for(size_.columns)), lights, Output::none, meter);
    const gf2::Bezout inverse = gf2::bezout(modulus_, chased_, isa_);
    const gf2::Division scaled = gf2::divide(gf2::fibonacci_sum(left_lit), inverse.gcd);
    if (!scaled.remainder.is_zero()) return std::nullopt;
    return row_of_product(scaled.quotient, inverse.to_gcd.of_right);
  }

  void step(Word* above, const Word* current, const Word* lights, std::size_t words) const {
    const Word centre = geometry_.pattern == Pattern::plus ? ~Word{0} : 0;
#if GRIDSMITH_X86
    constexpr std::size_t kWordsWorthACall = 4;
    if (isa_ >= Isa::avx2 && words >= kWordsWorthACall) return step_row_avx2(above, current, lights, centre, words);
#endif
    step_row(above, current, lights, centre, words);
  }

  /// Returns the lights that are left on. Any presses are written over the lights.
  BitVector chase(const BitVector& first_row, BitGrid& lights, Output output, Meter& meter) const {
    const std::size_t words = first_row.size();
    const Word last_word_mask = low_bits(size_.columns - (words - 1) * kWordBits);
    BitVector rows(3 * (words + 1));  // Three rows, each after a zero word.
    Word* current = &rows[1];
    Word* above = current + words + 1;
    const Word* const dark = above + words + 1;
    const auto advance = [&](std::size_t row, const Word* lit) {
      if (by_powers_) std::copy_n(of_rows_.coefficient(row) ? first_row.data() : dark, words, above);
      step(above, current, lit, words);
      above[words - 1] &= last_word_mask;
      std::swap(current, above);
    };
    if (!by_powers_) std::ranges::copy(first_row, current);
    for (std::size_t row = 0; row < size_.rows; ++row) {
      advance(row, lights.row(row).data());
      if (output == Output::presses) std::copy_n(by_powers_ ? current : above, words, lights.row(row).begin());
      meter.advance(words);
    }
    if (by_powers_) advance(size_.rows, dark);
    return {current, current + words};
  }

  Isa isa_;
  Polynomial modulus_ = gf2::fibonacci_polynomial(size_.columns);
  bool by_powers_ = geometry_.pattern == Pattern::x;
  Polynomial of_rows_ = gf2::fibonacci_polynomial(size_.rows);
  Polynomial chased_ = gf2::divide(chase_polynomial(geometry_.pattern, of_rows_), modulus_).remainder;
  mutable Polynomial common_factor_;  // Zero until it is asked for: finding presses does not need it.
};

std::optional<Forecast> fibonacci_forecast(const Geometry& geometry) {
  if (geometry.torus || geometry.distance != 1) return std::nullopt;
  const auto [rows, columns] = geometry.size;
  constexpr double kPerChasedRow = 15;
  constexpr double kPerChasedWord = 1;
  constexpr double kPerCoefficient = 25;  // For the polynomials between the two chases.
  const double chases = 2 * real(rows) * (kPerChasedRow + kPerChasedWord * real(words_for(columns)));
  return Forecast{chases + kPerCoefficient * real(columns), 0};
}

}  // namespace

const Method kFibonacciMethod = {"fibonacci", fibonacci_forecast, make_solver<FibonacciSolver>};

}  // namespace gridsmith::flip
