#include "io/survey/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "io/survey/lines.hpp"
#include "io/text.hpp"

namespace gridsmith::io {

bool is_letter(char32_t code) {
  using contest::is_within;
  if (code < 0xC0) return is_within(code | 0x20, 'a', 'z') || code == 0xAA || code == 0xB5 || code == 0xBA;
  const bool digit = is_within(code, 0x660, 0x66C) || is_within(code, 0x6F0, 0x6F9) || is_within(code, 0xE50, 0xE59) ||
                     (is_within(code, 0x900, 0xDFF) && is_within(code % 0x80, 0x66, 0x6F)) ||
                     is_within(code, 0x1D7CE, 0x1D7FF);
  const bool letterlike = is_within(code, 0x2100, 0x214F) || is_within(code, 0x2090, 0x209C) || code == 0x2071 ||
                          code == 0x207F || is_within(code, 0x3005, 0x3006) || is_within(code, 0x3031, 0x303C);
  const bool sign = code == 0xD7 || code == 0xF7 || is_within(code, 0x2000, 0x2BFF) ||
                    is_within(code, 0x3000, 0x303F) || is_within(code, 0xE000, 0xF8FF) ||
                    is_within(code, 0xFFE0, 0xFFFF) || is_within(code, 0x1F000, 0x1FBFF) || code >= 0xE0000;
  return letterlike || (!digit && !sign && !contest::is_control(code));
}

bool starts_with_letter(std::string_view text) { return !text.empty() && is_letter(first_character(text).code); }

bool has_word(std::string_view field) {
  for (std::size_t letters = 0; !field.empty();) {
    const auto [code, bytes] = first_character(field);
    letters = is_letter(code) ? letters + 1 : 0;
    if (letters == 3 || (letters != 0 && bytes > 1)) return true;
    field.remove_prefix(bytes);
  }
  return false;
}

bool is_null(std::string_view field) {
  return equals_ignoring_case(field, "null") || equals_ignoring_case(field, "none");
}

bool is_missing_value(std::string_view field) {
  constexpr std::string_view kNames[] = {"nan", "na", "n/a", "#n/a", "<na>", "none", "null", "nil", "inf", "undefined"};
  const bool sheet_error = field.starts_with('#') && (field.ends_with('!') || field.ends_with('?'));
  return (sheet_error && !contains(field, ' ')) ||
         std::ranges::any_of(kNames, [&](std::string_view name) { return equals_ignoring_case(field, name); });
}

Message advise_on_characters(std::string_view text) {
  constexpr std::size_t kMostListed = 8;
  std::vector<std::string> listed;
  for (const std::string_view character : split_characters(text)) {
    if (consists_of(character, " \t\r\n\v\f,;\"") || std::ranges::count(listed, quote(character)) != 0) continue;
    if (listed.size() == kMostListed) return {};
    listed.push_back(quote(character));
  }
  if (listed.empty()) return {};
  std::string list = listed.back();
  listed.pop_back();
  if (!listed.empty()) list = fmt::format("{} and {}", fmt::join(listed, ", "), list);
  return "; the board has " + list +
         advice(": name the states, off first, with " + option("symbols") + ", or a hole with " + option("hole"));
}

}  // namespace gridsmith::io
