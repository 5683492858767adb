#include "io/scan/syntax.hpp"

#include <algorithm>

namespace gridsmith::io {

bool is_fence(std::string_view line, char fence) {
  line = trimmed(line);
  const std::size_t marks = std::min(line.size(), line.find_first_not_of(fence));
  if (fence == '\0' || marks < 3) return false;
  // Anything after the marks but the name of a language may be cells.
  const std::string_view language = trimmed(line.substr(marks));
  const auto is_letter = [](char byte) { return (byte | ' ') >= 'a' && (byte | ' ') <= 'z'; };
  return language.empty() ||
         (is_letter(language.front()) && language.find_first_of(" \t,;`") == std::string_view::npos);
}

bool is_table_rule(std::string_view line) {
  return consists_of(line, "-=:|+ \t") && line.find_first_of("-=") != std::string_view::npos;
}

}  // namespace gridsmith::io
