#include "puzzle/scene/numerals.hpp"

namespace gridsmith {

std::string readable(std::uint64_t number) {
  constexpr std::size_t kMostPlainDigits = 10;
  constexpr const char* kRaised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  std::string digits = std::to_string(number);
  if (digits.size() <= kMostPlainDigits) return digits;
  const std::size_t exponent = digits.size() - 1;
  if (digits == std::string("1").append(exponent, '0')) return std::string("10¹") + kRaised[exponent % 10];
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

}  // namespace gridsmith
