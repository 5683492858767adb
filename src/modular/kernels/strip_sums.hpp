#pragma once

// A kernel file includes this inside its target region, after kernels.hpp, which brings every standard header needed.
#include "modular/kernels/kernels.hpp"

// Three ways to sum multiples of strips in registers. No instruction set multiplies bytes, so they work on 16 bits.
namespace gridsmith::modular {

template <typename Simd>
class BitSum {
 public:
  explicit BitSum(unsigned /*modulus*/) {}

  [[gnu::always_inline]] void clear() {
    for (Halves& part : sum_) part = Halves{};
  }
  [[gnu::always_inline]] void add(const std::uint8_t* strip, std::uint16_t /*factor*/) {
    for (std::size_t part = 0; part < kParts; ++part) sum_[part] ^= reinterpret_cast<const Halves*>(strip)[part];
  }
  [[gnu::always_inline]] void store(std::uint8_t* strip) {
    for (std::size_t part = 0; part < kParts; ++part) reinterpret_cast<Halves*>(strip)[part] = sum_[part];
  }
  [[gnu::always_inline]] void reduce() {}
  [[nodiscard]] std::size_t capacity() const { return std::size_t{1} << 30; }

 private:
  using Halves = typename Simd::Halves;
  static constexpr std::size_t kParts = kStripBytes / sizeof(Halves);

  Halves sum_[kParts];
};

/// For a small modulus, whose sums stay in their bytes: one product then serves two residues.
template <typename Simd>
class NarrowSum {
 public:
  /// Above this, so few terms fit that reducing costs more than WideSum does.
  static constexpr unsigned kLargestModulus = 8;

  explicit NarrowSum(unsigned modulus)
      : modulus_(Halves{} + static_cast<std::uint16_t>(modulus)),
        reciprocal_(Halves{} + static_cast<std::uint16_t>(0xffff / modulus + 1)),
        capacity_((0x100 - modulus) / ((modulus - 1) * (modulus - 1))) {}

  [[gnu::always_inline]] void clear() {
    for (Halves& part : sum_) part = Halves{};
  }
  [[gnu::always_inline]] void add(const std::uint8_t* strip, std::uint16_t factor) {
    for (std::size_t part = 0; part < kParts; ++part)
      sum_[part] += reinterpret_cast<const Halves*>(strip)[part] * factor;
  }
  [[gnu::always_inline]] void reduce() {
    for (Halves& part : sum_) {
      const Halves low = Simd::multiply_high(part & 0xff, reciprocal_);
      const Halves high = Simd::multiply_high(part >> 8, reciprocal_);
      part -= (low | high << 8) * modulus_;
    }
  }
  [[gnu::always_inline]] void store(std::uint8_t* strip) {
    for (std::size_t part = 0; part < kParts; ++part) reinterpret_cast<Halves*>(strip)[part] = sum_[part];
  }
  /// How many terms may be added to a reduced sum.
  [[nodiscard]] std::size_t capacity() const { return capacity_; }

 private:
  using Halves = typename Simd::Halves;
  static constexpr std::size_t kParts = kStripBytes / sizeof(Halves);

  Halves sum_[kParts];
  Halves modulus_;
  Halves reciprocal_;
  std::size_t capacity_;
};

/// For any modulus: the even and the odd bytes are summed apart.
template <typename Simd>
class WideSum {
 public:
  explicit WideSum(unsigned modulus)
      : modulus_(Halves{} + static_cast<std::uint16_t>(modulus)),
        reciprocal_(Halves{} + static_cast<std::uint16_t>(0x10000 / modulus)),
        capacity_((0x10000 - modulus) / ((modulus - 1) * (modulus - 1))) {}

  [[gnu::always_inline]] void clear() {
    for (std::size_t part = 0; part < kParts; ++part) even_[part] = odd_[part] = Halves{};
  }
  [[gnu::always_inline]] void add(const std::uint8_t* strip, std::uint16_t factor) {
    for (std::size_t part = 0; part < kParts; ++part) {
      const Halves pairs = reinterpret_cast<const Halves*>(strip)[part];
      even_[part] += (pairs & 0xff) * factor;
      odd_[part] += (pairs >> 8) * factor;
    }
  }
  [[gnu::always_inline]] void reduce() {
    for (std::size_t part = 0; part < kParts; ++part) {
      reduce(even_[part]);
      reduce(odd_[part]);
    }
  }
  [[gnu::always_inline]] void store(std::uint8_t* strip) {
    for (std::size_t part = 0; part < kParts; ++part)
      reinterpret_cast<Halves*>(strip)[part] = even_[part] | odd_[part] << 8;
  }
  [[nodiscard]] std::size_t capacity() const { return capacity_; }

 private:
  using Halves = typename Simd::Halves;
  static constexpr std::size_t kParts = kStripBytes / sizeof(Halves);

  /// Barrett's reduction. The quotient is at most one too small, and then the difference below does not wrap.
  [[gnu::always_inline]] void reduce(Halves& sum) {
    const Halves rest = sum - Simd::multiply_high(sum, reciprocal_) * modulus_;
    const Halves less = rest - modulus_;
    sum = less < rest ? less : rest;
  }

  Halves even_[kParts];
  Halves odd_[kParts];
  Halves modulus_;
  Halves reciprocal_;
  std::size_t capacity_;
};

}  // namespace gridsmith::modular
