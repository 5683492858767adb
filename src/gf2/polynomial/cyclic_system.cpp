#include "gf2/polynomial/cyclic_system.hpp"

#include <algorithm>
#include <utility>

#include "core/memory.hpp"
#include "gf2/bit_matrix.hpp"
#include "gf2/bit_slices.hpp"
#include "gf2/polynomial/carryless.hpp"
#include "gf2/polynomial/euclid.hpp"

namespace gridsmith::gf2 {

CyclicSystem::CyclicSystem(std::size_t unknowns, std::size_t period, Isa isa)
    : unknowns_(unknowns),
      period_(period),
      words_(words_for(period)),
      isa_(isa),
      modulus_(Polynomial::monomial(period)) {
  require_memory(bytes_for(unknowns, period), "this elimination");
  modulus_ += Polynomial::monomial(0);
  rows_.assign(unknowns, Row((unknowns + 1) * 2 * words_));
}

// The pivots come to half as much again as the equations.
double CyclicSystem::bytes_for(std::size_t unknowns, std::size_t period) {
  const auto side = static_cast<double>(unknowns + 1);
  return 1.5 * side * side * static_cast<double>(2 * words_for(period) * sizeof(Word));
}

void CyclicSystem::add(std::size_t row, std::size_t column, std::span<const Word> bits) {
  xor_into(entry(rows_[row], unknowns_ - column), bits);
}

std::span<Word> CyclicSystem::entry(Row& row, std::size_t index) const {
  return std::span(row).subspan(index * 2 * words_, 2 * words_);
}

std::span<const Word> CyclicSystem::reduced_entry(const Row& row, std::size_t index) const {
  return std::span(row).subspan(index * 2 * words_, words_);
}

void CyclicSystem::reduce(std::span<Word> entry) const {
  xor_bits(entry, 0, entry, period_, period_);
  entry[words_ - 1] &= low_bits(period_ - (words_ - 1) * kWordBits);
  std::ranges::fill(entry.subspan(words_), 0);
}

Polynomial CyclicSystem::take_leading(Row& row) const {
  const std::span<Word> last = std::span(row).last(2 * words_);
  reduce(last);
  Polynomial leading(last.first(words_));
  row.resize(row.size() - last.size());
  return leading;
}

// The source is reduced, and the factor is of no higher degree than the modulus.
void CyclicSystem::add_multiple(Row& target, Polynomial factor, const Row& source) const {
  if (factor.length() > period_) factor += modulus_;
  if (factor.is_zero()) return;
  add_products(target, factor.words(), source, words_, isa_);
}

// An invertible step that leaves the gcd of the two leading entries in the pivot, and zero in the row.
void CyclicSystem::absorb(Pivot& pivot, const Polynomial& leading, Row& row) const {
  const auto reduce_all = [this](Row& entries) {
    for (std::size_t index = 0; index * 2 * words_ < entries.size(); ++index) reduce(entry(entries, index));
  };
  const auto combined = [&](const Combination& factors) {
    Row sum(row.size());
    add_multiple(sum, factors.of_left, pivot.row);
    add_multiple(sum, factors.of_right, row);
    return sum;
  };
  Bezout step = bezout(pivot.divisor, leading, isa_);
  reduce_all(row);
  Row cleared = combined(step.to_zero);
  pivot = {std::move(step.gcd), combined(step.to_gcd)};
  reduce_all(pivot.row);
  row = std::move(cleared);
}

// The pivot starts as the equation "modulus times the unknown is zero", which is what yields the Howell property.
void CyclicSystem::clear_column(Workers& workers) {
  Meter& meter = workers.meter();
  const std::size_t entries = unknowns_ - pivots_.size();
  const std::size_t row_work = entries * words_ * words_;
  Pivot pivot{modulus_, Row(entries * 2 * words_)};
  std::vector<Polynomial> leading(rows_.size());
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    leading[index] = take_leading(rows_[index]);
    if (pivot.divisor.degree() == 0 || divide(leading[index], pivot.divisor).remainder.is_zero()) continue;
    absorb(pivot, std::exchange(leading[index], {}), rows_[index]);
    meter.advance(4 * row_work + period_ * words_);
  }
  // A column takes less than the one before, so the first must speak for all.
  const double work_left = static_cast<double>(row_work) * static_cast<double>(rows_.size() * entries) / 3;
  workers.for_each(rows_.size(), work_left, [&](std::size_t index, unsigned worker) {
    add_multiple(rows_[index], divide(std::move(leading[index]), pivot.divisor).quotient, pivot.row);
    meter.advance(row_work, worker);
  });
  std::erase_if(rows_, [](const Row& row) { return is_zero(row); });
  pivots_.push_back(std::move(pivot));
}

void CyclicSystem::eliminate(const Context& context) {
  const auto side = static_cast<double>(unknowns_);
  const double products = side * side * side / 3 * static_cast<double>(words_ * words_);
  Workers workers(context, "eliminating", products + side * static_cast<double>(period_ * words_));
  while (pivots_.size() < unknowns_) clear_column(workers);
  std::erase_if(rows_, [this](Row& row) { return take_leading(row).is_zero(); });
}

std::size_t CyclicSystem::nullity() const {
  std::size_t sum = 0;
  for (const Pivot& pivot : pivots_) sum += pivot.divisor.degree();
  return sum;
}

std::optional<BitGrid> CyclicSystem::solution() const {
  if (!rows_.empty()) return std::nullopt;
  return back_substitute(true, std::vector<Word>(words_for(nullity())));
}

BitGrid CyclicSystem::null_vector(std::span<const Word> choice) const { return back_substitute(false, choice); }

// By the Howell property every division is exact. Adding a multiple of modulus / divisor keeps the equation true.
BitGrid CyclicSystem::back_substitute(bool with_right_side, std::span<const Word> choice) const {
  BitGrid values({unknowns_, period_});
  std::size_t bits_used = 0;
  for (std::size_t column = unknowns_; column-- > 0;) {
    const auto& [divisor, row] = pivots_[column];
    Row sum(2 * words_);
    if (with_right_side) xor_into(sum, reduced_entry(row, 0));
    for (std::size_t later = column + 1; later < unknowns_; ++later)
      if (!is_zero(values.row(later))) add_product(sum, reduced_entry(row, unknowns_ - later), values.row(later), isa_);
    Polynomial value = divide(take_leading(sum), divisor).quotient;
    if (const Polynomial free = Polynomial::from_bits(choice, bits_used, divisor.degree()); !free.is_zero())
      value += multiply(free, divide(modulus_, divisor).quotient, isa_);
    bits_used += divisor.degree();
    xor_into(values.row(column), value.words());
  }
  return values;
}

}  // namespace gridsmith::gf2
