#pragma once

#include <string>
#include <string_view>

namespace gridsmith::manual {

inline constexpr std::string_view kOrigin = "Made from the commands' definitions by the update_manual target.";

[[nodiscard]] std::string markdown_reference();
[[nodiscard]] std::string man_page();
/// The JSON Schema of a problem file.
[[nodiscard]] std::string problem_schema();

[[nodiscard]] std::string bash_completion();
[[nodiscard]] std::string zsh_completion();
[[nodiscard]] std::string fish_completion();

/// `text` with `prefix` before each character that is in `special`.
[[nodiscard]] inline std::string escaped(std::string_view text, std::string_view special,
                                         std::string_view prefix = "\\") {
  std::string result;
  for (const char letter : text) result.append(special.find(letter) == std::string_view::npos ? "" : prefix) += letter;
  return result;
}

}  // namespace gridsmith::manual
