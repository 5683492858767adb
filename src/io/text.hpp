#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gridsmith::io {

struct Character {
  enum class Kind { invalid, letter, space, control, other };

  Kind kind = Kind::invalid;
  std::size_t bytes = 1;
};

/// The UTF-8 character that starts `text`, which must not be empty.
[[nodiscard]] Character first_character(std::string_view text);

/// Valid UTF-8 that is safe on a terminal: control characters and stray bytes become \xNN.
[[nodiscard]] std::string printable(std::string_view text);

/// A user's token for a message: printable, cut short if long, and in double quotes.
[[nodiscard]] std::string quote(std::string_view token);

/// Decimal digits and nothing else. Values past 2^64 - 1 become that.
[[nodiscard]] std::optional<std::uint64_t> parse_number(std::string_view text);

/// Such as "1 row" or "3 rows".
[[nodiscard]] std::string count_of(std::uint64_t count, std::string_view noun);

/// Whether `path` ends in `extension`, such as ".csv", in any letter case.
[[nodiscard]] bool has_extension(std::string_view path, std::string_view extension);

}  // namespace gridsmith::io
