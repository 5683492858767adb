#include "io/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <limits>

namespace gridsmith::io {
namespace {

using contest::is_within;

// Marks that can turn text right to left are not here: they change the order in which cells are seen.
bool is_zero_width(char32_t code) {
  return code == 0xAD || code == 0x34F || code == 0x180E || is_within(code, 0x200B, 0x200E) || code == 0x202A ||
         is_within(code, 0x202C, 0x202D) || is_within(code, 0x2060, 0x2064) || code == 0x2066 || code == 0x2069 ||
         is_within(code, 0xFE00, 0xFE0F) || code == 0xFEFF;
}

}  // namespace

Character first_character(std::string_view text) { return contest::first_character(text.data(), text.size()); }

char32_t fold(char32_t code) {
  constexpr char32_t kFullWidthOffset = 0xFF01 - '!';
  if (code < 0x80) return code;
  if (is_within(code, 0xFF01, 0xFF5E)) return code - kFullWidthOffset;
  if (contest::is_odd_space(code)) return ' ';
  if (code == 0x3001 || code == 0xFF64) return ',';
  if (is_within(code, 0x2018, 0x2019)) return '\'';
  if (is_within(code, 0x201C, 0x201D)) return '"';
  return is_zero_width(code) ? kNoCharacter : code;
}

std::string normalised(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto [code, bytes] = first_character(text);
    if (const char32_t seen = fold(code); seen < 0x80) {
      result += static_cast<char>(seen);
    } else if (seen != kNoCharacter) {
      result += text.substr(0, bytes);
    }
    text.remove_prefix(bytes);
  }
  return result;
}

std::string_view trimmed(std::string_view text) {
  const auto is_space = [](char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); };
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::size_t display_width(std::string_view text) {
  // {fmt} knows the wide characters, and tells by how much it pads.
  const std::size_t field = 2 * text.size() + 1;
  return field - (fmt::formatted_size("{:{}}", text, field) - text.size());
}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto [code, bytes] = first_character(text);
    if (code == contest::kNotUtf8 || contest::is_control(code)) {
      for (const char byte : text.substr(0, bytes)) result += fmt::format("\\x{:02x}", static_cast<std::uint8_t>(byte));
    } else {
      result += text.substr(0, bytes);
    }
    text.remove_prefix(bytes);
  }
  return result;
}

std::string quote(std::string_view token) { return contest::quote(token.data(), token.size()); }

std::optional<std::uint64_t> parse_number(std::string_view text) {
  std::uint64_t value = std::numeric_limits<std::uint64_t>::max();  // from_chars leaves it alone on overflow.
  const char* end = text.data() + text.size();
  if (text.empty() || std::from_chars(text.data(), end, value).ptr != end) return std::nullopt;
  return value;
}

std::string count_of(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : noun.ends_with('s') ? "es" : "s");
}

bool equals_ignoring_case(std::string_view text, std::string_view lower_case) {
  const auto lowered = [](char byte) {
    return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
  };
  return std::ranges::equal(text, lower_case, {}, lowered);
}

bool has_extension(std::string_view path, std::string_view extension) {
  return path.size() >= extension.size() &&
         equals_ignoring_case(path.substr(path.size() - extension.size()), extension);
}

}  // namespace gridsmith::io
