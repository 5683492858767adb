#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "core/bits.hpp"
#include "core/memory.hpp"
#include "core/workers.hpp"
#include "modular/kernels/kernels.hpp"
#include "modular/modulus.hpp"

namespace gridsmith::modular {

/// A dense matrix with a residue in each byte. Rows are padded with zeros to whole strips.
class ByteMatrix {
 public:
  ByteMatrix() = default;
  /// All zeros. Throws LimitError if it would not fit in memory.
  ByteMatrix(std::size_t rows, std::size_t columns);

  [[nodiscard]] static double bytes_for(std::size_t rows, std::size_t columns) {
    return static_cast<double>(rows) * static_cast<double>(round_up(columns, kStripBytes));
  }

  [[nodiscard]] std::size_t rows() const { return rows_; }
  [[nodiscard]] std::size_t columns() const { return columns_; }
  [[nodiscard]] std::size_t stride() const { return stride_; }

  [[nodiscard]] std::span<std::uint8_t> row(std::size_t index) { return {bytes_.data() + index * stride_, columns_}; }
  [[nodiscard]] std::span<const std::uint8_t> row(std::size_t index) const {
    return {bytes_.data() + index * stride_, columns_};
  }

  void swap_rows(std::size_t first, std::size_t second) {
    if (first != second) std::ranges::swap_ranges(row(first), row(second));
  }

 private:
  std::size_t rows_ = 0;
  std::size_t columns_ = 0;
  std::size_t stride_ = 0;
  AlignedVector<std::uint8_t> bytes_;
};

[[nodiscard]] bool is_zero(std::span<const std::uint8_t> residues);

/// The kernels, for one modulus. Rows are those of byte matrices, and are equally long.
class RowArithmetic {
 public:
  RowArithmetic(Modulus modulus, Isa isa) : modulus_(modulus), kernels_(&kernels_for(isa)) {}

  [[nodiscard]] const Modulus& modulus() const { return modulus_; }
  [[nodiscard]] const Kernels& kernels() const { return *kernels_; }

  /// Adds factors[i] times row i of `sources`, for each i.
  void add_combination(std::span<std::uint8_t> target, const ByteMatrix& sources,
                       std::span<const std::uint8_t> factors) const;
  /// `source` may be `target`.
  void add_multiple(std::span<std::uint8_t> target, std::span<const std::uint8_t> source, std::uint8_t factor) const;
  void scale(std::span<std::uint8_t> row, std::uint8_t factor) const {
    if (factor != 1) add_multiple(row, row, modulus_.add(factor, modulus_.negate(1)));
  }
  /// Sets `sum`, which may be an operand, and returns the total of its residues.
  std::uint64_t add_and_weigh(std::span<std::uint8_t> sum, std::span<const std::uint8_t> left,
                              std::span<const std::uint8_t> right) const {
    return kernels_->add_and_weigh(sum.data(), left.data(), right.data(), round_up(sum.size(), kCacheLineBytes),
                                   modulus_.value());
  }

  /// Adds the product of `left` and `right` to the rows of `target` from `first_row` on.
  void add_product(ByteMatrix& target, std::size_t first_row, const ByteMatrix& left, const ByteMatrix& right,
                   Workers& workers) const;

 private:
  Modulus modulus_;
  const Kernels* kernels_;
};

}  // namespace gridsmith::modular
