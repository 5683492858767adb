#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "flip/solver/method.hpp"
#include "gf2/elimination.hpp"

namespace gridsmith::flip {

/// `length` bits: 0 at the increasing positions `skipped`, and elsewhere the bits of `choice` from `first` on.
[[nodiscard]] gf2::BitVector spread_bits(std::span<const Word> choice, std::size_t first,
                                         std::span<const std::size_t> skipped, std::size_t length);

/// The dense system that is left once a method has written every press in terms of a few unknowns.
class DenseCore {
 public:
  /// The last column of `equations` is the right-hand side.
  DenseCore(gf2::BitMatrix equations, const Context& context);

  [[nodiscard]] static Cost cost(std::size_t equations, std::size_t unknowns);

  [[nodiscard]] std::size_t nullity() const { return echelon_.nullity(); }
  [[nodiscard]] std::optional<gf2::BitVector> solution() const;
  /// The null vector whose free unknowns are the first `nullity()` bits of `choice`.
  [[nodiscard]] gf2::BitVector null_vector(std::span<const Word> choice) const;
  [[nodiscard]] gf2::BitMatrix null_space() const { return gf2::null_space(matrix_, echelon_, context_); }

 private:
  gf2::BitMatrix matrix_;
  gf2::Echelon echelon_;
  const Context& context_;
};

}  // namespace gridsmith::flip
