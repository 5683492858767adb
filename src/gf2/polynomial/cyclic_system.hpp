#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/workers.hpp"
#include "gf2/polynomial/polynomial.hpp"

namespace gridsmith::gf2 {

/// A square linear system whose coefficients and unknowns are polynomials modulo t^period + 1.
/// That ring has zero divisors, so elimination leads to the Howell form (Howell, "Spans in the module (Z_m)^s", 1986):
/// each pivot divides the modulus, and whatever an equation implies about later unknowns alone is also implied by the
/// later equations.
class CyclicSystem {
 public:
  /// All zeros. Throws LimitError if it would not fit in memory.
  CyclicSystem(std::size_t unknowns, std::size_t period, Isa isa);

  [[nodiscard]] static double bytes_for(std::size_t unknowns, std::size_t period);

  /// Adds `period` bits to an entry. Column `unknowns` is the right-hand side.
  void add(std::size_t row, std::size_t column, std::span<const Word> bits);

  /// Call once, after every `add` and before the rest. Takes about unknowns^3 / 3 products of polynomials.
  void eliminate(const Context& context);

  /// The dimension over GF(2) of the solutions for a zero right-hand side.
  [[nodiscard]] std::size_t nullity() const;
  /// One row of `period` bits for each unknown, or nothing if there is no solution.
  [[nodiscard]] std::optional<BitGrid> solution() const;
  /// A solution for a zero right-hand side. It depends linearly and one to one on the `nullity()` bits of `choice`.
  [[nodiscard]] BitGrid null_vector(std::span<const Word> choice) const;

 private:
  /// Entries are twice as long as the period, so that products are summed first and reduced only when read.
  using Row = std::vector<Word>;

  struct Pivot {
    Polynomial divisor;
    /// The entries after the pivot's column, all reduced.
    Row row;
  };

  /// `index` counts from the right-hand side leftwards, so that a row shrinks by dropping its end.
  [[nodiscard]] std::span<Word> entry(Row& row, std::size_t index) const;
  [[nodiscard]] std::span<const Word> reduced_entry(const Row& row, std::size_t index) const;
  void reduce(std::span<Word> entry) const;
  [[nodiscard]] Polynomial take_leading(Row& row) const;
  void add_multiple(Row& target, Polynomial factor, const Row& source) const;
  void absorb(Pivot& pivot, const Polynomial& leading, Row& row) const;
  void clear_column(Workers& workers);
  [[nodiscard]] BitGrid back_substitute(bool with_right_side, std::span<const Word> choice) const;

  std::size_t unknowns_;
  std::size_t period_;
  std::size_t words_;
  Isa isa_;
  Polynomial modulus_;
  /// The equations that are not yet pivots. Any that is left at the end is a contradiction.
  std::vector<Row> rows_;
  std::vector<Pivot> pivots_;
};

}  // namespace gridsmith::gf2
