#include "request/option.hpp"

#include <algorithm>
#include <cctype>

#include "io/json/parser.hpp"
#include "io/text.hpp"

namespace gridsmith {
namespace {

std::vector<std::string> split_words(std::string_view text, char mark) {
  std::vector<std::string> words;
  for (std::size_t start = 0; start < text.size(); start += words.back().size() + 1)
    words.emplace_back(text.substr(start, text.find(mark, start) - start));
  return words;
}

/// A word in capitals stands for any value.
bool is_placeholder(std::string_view word) {
  return word.find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") != std::string_view::npos;
}

std::string describe_value(const io::Value& value) {
  constexpr std::size_t kLongestShown = 24;
  if (value.string() != nullptr) return io::quote(*value.string());
  if (value.members() != nullptr) return "an object";
  const std::string text = value.size() < kLongestShown ? value.json() : "";
  if (value.is_list() && (text.empty() || text.size() > kLongestShown))
    return "a list of " + std::to_string(value.size());
  return io::printable(text);
}

}  // namespace

std::vector<std::string> OptionSpec::choices() const {
  if (value.find('|') == std::string_view::npos) return {};
  std::vector<std::string> words = split_words(value, '|');
  std::erase_if(words, is_placeholder);
  return words;
}

bool OptionSpec::takes_only_choices() const { return !choices().empty() && !is_placeholder(value); }

bool OptionSpec::conflicts_with(const OptionSpec& other) const {
  return std::ranges::count(split_words(excludes, ' '), other.name) != 0 ||
         std::ranges::count(split_words(other.excludes, ' '), name) != 0;
}

Given Given::operator[](std::size_t index) const {
  return {label + ("[" + std::to_string(index) + "]"), value[index], document, origin};
}

std::string Given::word() const {
  std::string text = value.string() != nullptr ? io::normalised(*value.string()) : "";
  for (char& letter : text) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return text;
}

Given Given::with_list_parsed() const {
  if (!word().starts_with('[')) return *this;
  const io::Document text{"", io::normalised(*value.string())};
  try {
    std::size_t end = 0;
    // Its offsets are not those of the file, so a fault in it is told by its label alone.
    if (const io::Value list = io::parse_json(text, end); end == text.text.size()) return {label, list, {}, origin};
  } catch (const io::InputError&) {
  }
  reject("a list in JSON");
}

void Given::fail(const io::Message& message, io::Fault::Kind kind) const {
  if (document) document->fail(value.offset, message);
  throw io::UsageError(io::Fault{kind, message});
}

void Given::reject(const io::Message& expected, const io::Message& advice, io::Fault::Kind kind) const {
  fail(label + ": expected " + expected + ", found " + describe_value(value) + io::advice(advice), kind);
}

}  // namespace gridsmith
