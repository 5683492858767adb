#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/shell_word.hpp"

namespace gridsmith::kit {

using Words = std::vector<std::string>;

/// Of ASCII letters alone.
[[nodiscard]] std::string lower_case(std::string text);

[[nodiscard]] inline bool mentions(std::string_view text, std::string_view words) {
  return text.find(words) != std::string_view::npos;
}

/// The pieces between separators. A separator at the very end starts no piece.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);

[[nodiscard]] std::string join(std::span<const std::string> pieces, std::string_view separator);

/// The characters that start within the first `bytes` of the text.
[[nodiscard]] std::string_view first_characters(std::string_view text, std::size_t bytes);

/// Whether a file or folder of this name is one that Git, Finder or Explorer makes unasked.
[[nodiscard]] bool is_system_litter(std::string_view name);

/// The first lines of a text, each after `indent`, cut short where long and safe to print.
[[nodiscard]] std::string excerpt(std::string_view text, std::string_view indent = "");

using io::shell_word;
[[nodiscard]] std::string shell_words(std::span<const std::string> words);

/// As `shell_word`, for a path that must not be taken for an option.
[[nodiscard]] std::string shell_path(const std::string& path);

/// This program as the user called it, for the start of a command that they can paste.
[[nodiscard]] std::string own_command();

}  // namespace gridsmith::kit
