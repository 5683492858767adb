#include "kit/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "io/text.hpp"
#include "platform/terminal.hpp"

namespace gridsmith::kit {

std::string lower_case(std::string text) {
  for (char& letter : text) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    pieces.push_back(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(text.size(), pieces.back().size() + 1));
  }
  return pieces;
}

std::string join(std::span<const std::string> pieces, std::string_view separator) {
  return fmt::to_string(fmt::join(pieces.begin(), pieces.end(), separator));
}

std::string_view first_characters(std::string_view text, std::size_t bytes) {
  std::size_t length = 0;
  while (length < std::min(text.size(), bytes)) length += io::first_character(text.substr(length)).bytes;
  return text.substr(0, length);
}

bool is_system_litter(std::string_view name) {
  constexpr std::string_view kNames[] = {".git",      ".gitattributes", ".gitignore", ".gitkeep",
                                         ".DS_Store", "__MACOSX",       "Thumbs.db",  "desktop.ini"};
  return name.starts_with("._") || std::ranges::count(kNames, name) != 0;
}

std::string excerpt(std::string_view text, std::string_view indent) {
  constexpr std::size_t kMostLines = 24;
  constexpr std::size_t kLongestLine = 110;
  std::string lines;
  for (std::size_t count = 0; count < kMostLines && !text.empty(); ++count) {
    const std::size_t length = std::min(text.find('\n'), text.size());
    std::string line(text.substr(0, std::min(length, kLongestLine)));
    std::ranges::replace(line, '\t', ' ');
    lines.append(indent).append(io::printable(line)).append(length > kLongestLine ? "...\n" : "\n");
    text.remove_prefix(std::min(length + 1, text.size()));
  }
  return text.empty() ? lines : lines.append(indent) + "... and " + io::count_of(text.size(), "more byte") + "\n";
}

std::string shell_words(std::span<const std::string> words) {
  std::string text;
  for (const std::string& word : words) text += (text.empty() ? "" : " ") + shell_word(word);
  return text;
}

std::string shell_path(const std::string& path) { return shell_word(path.starts_with('-') ? "./" + path : path); }

std::string own_command() { return shell_words(platform::invocation_words()); }

}  // namespace gridsmith::kit
