#include "io/scan/number.hpp"

#include <algorithm>
#include <limits>
#include <string>

#include "io/text.hpp"

namespace gridsmith::io {
namespace {

struct Decimal {
  std::string_view units;
  std::string_view fraction;
  std::int64_t exponent = 0;
};

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, std::ranges::find_if_not(text, is_digit) - text.begin());
  text.remove_prefix(digits.size());
  return digits;
}

bool take_one_of(std::string_view& text, std::string_view bytes) {
  const bool found = !text.empty() && bytes.find(text.front()) != std::string_view::npos;
  if (found) text.remove_prefix(1);
  return found;
}

std::optional<Decimal> parse_decimal(std::string_view text) {
  constexpr std::size_t kMostExponentDigits = 3;
  Decimal decimal{take_digits(text), {}};
  if (take_one_of(text, ".")) decimal.fraction = take_digits(text);
  if (take_one_of(text, "eE")) {
    const bool negative = text.starts_with('-');
    take_one_of(text, "+-");
    const std::string_view digits = take_digits(text);
    if (digits.empty() || digits.size() > kMostExponentDigits) return std::nullopt;
    decimal.exponent = static_cast<std::int64_t>(*parse_number(digits)) * (negative ? -1 : 1);
  }
  if (decimal.units.empty() || !text.empty()) return std::nullopt;
  return decimal;
}

}  // namespace

std::optional<WholeNumber> parse_whole(std::string_view text) {
  if (const std::optional<std::uint64_t> plain = parse_number(text)) return WholeNumber{*plain};
  const std::optional<Decimal> decimal = parse_decimal(text);
  if (!decimal || may_be_thousands(text)) return std::nullopt;

  std::string digits = std::string(decimal->units).append(decimal->fraction);
  const auto whole_digits =
      static_cast<std::size_t>(std::max<std::int64_t>(0, std::ssize(decimal->units) + decimal->exponent));
  if (digits.find_first_not_of('0', whole_digits) != std::string::npos) return std::nullopt;
  // Programs sign an exponent. One with no sign, as in 1e18, was typed, and is meant exactly.
  const bool abridged = digits.size() < whole_digits && text.find('+') != std::string_view::npos;
  digits.resize(whole_digits, '0');
  const std::uint64_t value = parse_number(digits).value_or(0);
  constexpr std::uint64_t kLeastRoundedInSheet = 100'000'000'000;
  constexpr std::uint64_t kMostExactInDouble = std::uint64_t{1} << std::numeric_limits<double>::digits;
  const bool is_past_double = value > kMostExactInDouble && text.find('.') != std::string_view::npos;
  return WholeNumber{value, abridged && value != 0, is_past_double || (abridged && value >= kLeastRoundedInSheet)};
}

bool may_be_thousands(std::string_view text) {
  const std::string_view units = take_digits(text);
  if (units.empty() || units.size() > 3 || units.front() == '0' || !take_one_of(text, ".")) return false;
  return take_digits(text).size() == 3 && text.empty();
}

bool is_decimal(std::string_view text) { return !parse_number(text) && parse_decimal(text); }

}  // namespace gridsmith::io
