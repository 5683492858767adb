#pragma once

#include <cstddef>
#include <span>

#include "core/bits.hpp"
#include "core/isa.hpp"

namespace gridsmith::gf2 {

/// Adds the product of two polynomials, packed lowest term first, to `sum`, which is as long as both together.
/// Long factors of about equal length take O(n^1.59) word products, by Karatsuba's method.
void add_product(std::span<Word> sum, std::span<const Word> left, std::span<const Word> right, Isa isa);

// The schoolbook kernels behind it. Neither factor is empty.
void add_product_avx2(std::span<Word> sum, std::span<const Word> left, std::span<const Word> right);
void add_product_avx512(std::span<Word> sum, std::span<const Word> left, std::span<const Word> right);

}  // namespace gridsmith::gf2
