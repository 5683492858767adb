#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "gf2/elimination.hpp"

namespace gridsmith::gf2 {

/// `length` bits: 0 at the increasing positions `skipped`, and elsewhere the bits of `choice` from `first` on.
[[nodiscard]] BitVector spread_bits(std::span<const Word> choice, std::size_t first,
                                    std::span<const std::size_t> skipped, std::size_t length);

/// A system with a few right-hand sides, eliminated once.
class DenseSystem {
 public:
  /// The last columns of `equations` are the right-hand sides.
  DenseSystem(BitMatrix equations, const Context& context, std::size_t right_sides = 1);

  [[nodiscard]] std::size_t nullity() const { return echelon_.nullity(); }
  /// For the last right-hand side.
  [[nodiscard]] std::optional<BitVector> solution(const Context& context) const;
  /// For the sum of the right-hand sides that `mix` names.
  [[nodiscard]] std::optional<BitVector> solution(std::span<const Word> mix) const;
  /// The null vector whose free unknowns are the first `nullity()` bits of `choice`.
  [[nodiscard]] BitVector null_vector(std::span<const Word> choice) const;

 private:
  /// Sets the pivots so that the product with each of their rows is 0.
  void set_pivots(BitVector& values) const;

  BitMatrix matrix_;
  Echelon echelon_;
};

}  // namespace gridsmith::gf2
