#pragma once

#include <string_view>

#include "io/message.hpp"

/// Tells words from cells that went wrong. All text here is folded.
namespace gridsmith::io {

/// In any script. Beyond ASCII, whatever is outside the blocks of digits, punctuation and pictures counts.
[[nodiscard]] bool is_letter(char32_t code);

[[nodiscard]] bool starts_with_letter(std::string_view text);

/// Whether a field has three ASCII letters together, or a letter beyond ASCII.
[[nodiscard]] bool has_word(std::string_view field);

/// Such as NaN, None and #DIV/0!: what a program writes for a cell that has no value.
[[nodiscard]] bool is_missing_value(std::string_view field);

/// JSON's null or Python's None.
[[nodiscard]] bool is_null(std::string_view field);

/// For lights in unknown characters: a list of those in `text`, and the options that would read them, after "; ".
/// Empty if there are too many to be a board's.
[[nodiscard]] Message advise_on_characters(std::string_view text);

}  // namespace gridsmith::io
