#include "io/json/document.hpp"

#include <algorithm>
#include <array>

#include "core/memory.hpp"
#include "io/text.hpp"

namespace gridsmith::io {
namespace {

bool continues_a_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

}  // namespace

Document Document::read(const InputFile& file) {
  Source source(file);
  Document document{source.name(), ""};
  std::string& text = document.text;
  std::array<char, 1 << 16> block{};
  while (const std::size_t count = source.read(block)) {
    if (text.size() + count > kMostBytes)
      throw LimitError(document.name + ": a file of this kind may take 256 MiB at most; write the board as a grid");
    // The text, its growth and the values that it lists.
    constexpr double kBytesPerByte = 24;
    if (text.size() + count > text.capacity())
      require_memory(kBytesPerByte * static_cast<double>(text.size()), "this file");
    text.append(block.data(), count);
  }
  if (const std::string wide = contest::describe_wide_text(text.data(), text.size()); !wide.empty())
    document.fail(0, "expected UTF-8 text, found " + wide);
  return document;
}

Place Document::place_of(std::size_t offset) const {
  Place place{name, 1, 1};
  const std::size_t start = text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
  for (std::size_t index = start; index < std::min(offset, text.size()); ++index) {
    const bool ends_line = text[index] == '\n' || (text[index] == '\r' && text[index + 1] != '\n');
    if (ends_line) {
      ++place.line;
      place.column = 1;
    } else if (!continues_a_character(text[index])) {
      ++place.column;
    }
  }
  return place;
}

void Document::fail(std::size_t offset, const Message& message) const { throw InputError(place_of(offset), message); }

void Document::expected(std::size_t offset, std::string_view what) const {
  const std::string start = "expected " + std::string(what) + ", found ";
  if (offset >= text.size()) fail(offset, start + "the end of the file");
  if (text[offset] == '\n' || text[offset] == '\r') fail(offset, start + "the end of the line");
  const std::string_view rest = std::string_view(text).substr(offset);
  fail(offset, start + quote(rest.substr(0, first_character(rest).bytes)));
}

std::uint64_t Document::read_number(std::size_t& offset, const NumberRule& rule) const {
  const std::string_view digits =
      std::string_view(text).substr(offset, text.find_first_not_of("0123456789", offset) - offset);
  if (digits.empty()) expected(offset, rule.what);
  const std::optional<std::uint64_t> number = rule.parse(digits);
  if (!number) fail(offset, "expected " + rule.describe() + ", found " + quote(digits));
  offset += digits.size();
  return *number;
}

std::size_t skip_blanks(std::string_view text, std::size_t offset) {
  if (text.substr(offset).starts_with(kByteOrderMark)) offset += kByteOrderMark.size();
  const auto skip_any = [&](std::string_view characters) {
    offset = std::min(text.find_first_not_of(characters, offset), text.size());
  };
  for (skip_any(" \t\r\n"); text.substr(offset).starts_with("```"); skip_any(" \t\r\n")) {
    skip_any("`");
    skip_any("abcdefghijklmnopqrstuvwxyzJSON5");
  }
  return offset;
}

}  // namespace gridsmith::io
