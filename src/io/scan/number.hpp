#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace gridsmith::io {

[[nodiscard]] inline bool is_digit(char32_t code) { return code >= '0' && code <= '9'; }

struct WholeNumber {
  /// Values past 2^64 - 1 become that.
  std::uint64_t value = 0;
  /// Its last digits are not written out, as in 1E+09.
  bool is_abridged = false;
  /// A sheet or a floating-point number has lost its last digits, as in 1.23457E+11.
  bool may_be_rounded = false;
};

/// A number that is exactly whole, in plain digits or as 4.0, 4., 1E+09 or 1.5e3.
[[nodiscard]] std::optional<WholeNumber> parse_whole(std::string_view text);

/// Such as 1.000, which is one to some people and a thousand to others, and which `parse_whole` refuses.
[[nodiscard]] bool may_be_thousands(std::string_view text);

/// Whether `text` is written as a number with a point or an exponent, whole or not.
[[nodiscard]] bool is_decimal(std::string_view text);

}  // namespace gridsmith::io
