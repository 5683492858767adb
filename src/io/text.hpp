#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "contest/characters.hpp"

namespace gridsmith::io {

using contest::Character;

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

[[nodiscard]] inline std::string_view without_byte_order_mark(std::string_view text) {
  return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

/// The UTF-8 character that starts `text`, which must not be empty.
[[nodiscard]] Character first_character(std::string_view text);

/// What `fold` makes of a zero-width character.
inline constexpr char32_t kNoCharacter = 0xFFFFFFFE;

/// The character that a person takes this one for: ASCII for a full-width form, an odd space or a curly quote.
[[nodiscard]] char32_t fold(char32_t code);

/// `text` with each character folded. Stray bytes stay.
[[nodiscard]] std::string normalised(std::string_view text);

/// Without ASCII white space at either end.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// The columns that printable text takes on a terminal.
[[nodiscard]] std::size_t display_width(std::string_view text);

/// Valid UTF-8 that is safe on a terminal: control characters and stray bytes become \xNN.
[[nodiscard]] std::string printable(std::string_view text);

/// A user's token for a message: printable, with invisible characters named, cut short if long, and in double quotes.
[[nodiscard]] std::string quote(std::string_view token);

/// Decimal digits and nothing else. Values past 2^64 - 1 become that.
[[nodiscard]] std::optional<std::uint64_t> parse_number(std::string_view text);

/// Such as "1 row" or "3 rows".
[[nodiscard]] std::string count_of(std::uint64_t count, std::string_view noun);

[[nodiscard]] bool equals_ignoring_case(std::string_view text, std::string_view lower_case);

/// Whether `path` ends in `extension`, such as ".csv", in any letter case.
[[nodiscard]] bool has_extension(std::string_view path, std::string_view extension);

}  // namespace gridsmith::io
