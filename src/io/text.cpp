#include "io/text.hpp"

#include <fmt/format.h>
#include <strings.h>
#include <utf8proc.h>

#include <charconv>
#include <limits>

namespace gridsmith::io {

Character first_character(std::string_view text) {
  using enum Character::Kind;
  utf8proc_int32_t code = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
  if (length <= 0) return {};
  const auto bytes = static_cast<std::size_t>(length);
  const utf8proc_category_t category = utf8proc_category(code);
  if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) return {letter, bytes};
  if (category == UTF8PROC_CATEGORY_ZS) return {space, bytes};
  // Line and paragraph separators, controls, and format characters such as the ones that reverse text.
  if (category >= UTF8PROC_CATEGORY_ZL && category <= UTF8PROC_CATEGORY_CF) return {control, bytes};
  return {code == 0xFFFE || code == 0xFFFF ? control : other, bytes};
}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto [kind, bytes] = first_character(text);
    if (kind == Character::Kind::invalid || kind == Character::Kind::control) {
      for (const char byte : text.substr(0, bytes)) result += fmt::format("\\x{:02x}", static_cast<std::uint8_t>(byte));
    } else {
      result += text.substr(0, bytes);
    }
    text.remove_prefix(bytes);
  }
  return result;
}

std::string quote(std::string_view token) {
  constexpr std::size_t kMostBytes = 32;
  std::size_t kept = 0;
  while (kept < token.size() && kept < kMostBytes) kept += first_character(token.substr(kept)).bytes;
  return '"' + printable(token.substr(0, kept)) + (kept < token.size() ? "...\"" : "\"");
}

std::optional<std::uint64_t> parse_number(std::string_view text) {
  std::uint64_t value = std::numeric_limits<std::uint64_t>::max();  // from_chars leaves it alone on overflow.
  const char* end = text.data() + text.size();
  if (text.empty() || std::from_chars(text.data(), end, value).ptr != end) return std::nullopt;
  return value;
}

std::string count_of(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : noun.ends_with('s') ? "es" : "s");
}

bool has_extension(std::string_view path, std::string_view extension) {
  return path.size() >= extension.size() &&
         strncasecmp(path.data() + path.size() - extension.size(), extension.data(), extension.size()) == 0;
}

}  // namespace gridsmith::io
