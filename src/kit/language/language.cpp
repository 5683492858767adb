#include "kit/language/language.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <sstream>
#include <utility>

#include "io/errors.hpp"
#include "io/json/parser.hpp"
#include "io/text.hpp"
#include "kit/embedded.hpp"
#include "kit/reading.hpp"
#include "kit/words.hpp"

namespace gridsmith::kit {
namespace {

io::Value parse_table(const io::InputFile& file) {
  const io::Document document{io::printable(file.path), read_text(file, "a table of languages", 1)};
  std::size_t offset = io::skip_comments(document.text, 0);
  io::Value table = io::parse_json(document, offset);
  offset = io::skip_comments(document.text, offset);
  if (offset != document.text.size()) document.expected(offset, "the end of the file");
  return table;
}

/// A value in the table, and the names that lead to it.
struct Member {
  std::string place;
  io::Value value;

  [[noreturn]] void reject(std::string_view expected) const {
    throw io::InputError(fmt::format("{}: expected {}", place, expected));
  }

  [[nodiscard]] std::string text(std::string_view expected = "text") const {
    if (value.string() == nullptr || value.string()->find('\0') != std::string::npos) reject(expected);
    return *value.string();
  }

  [[nodiscard]] std::string file_name() const {
    std::string name = text();
    if (name.empty() || name == "." || name == ".." || mentions(name, "/")) reject("a file's name");
    return name;
  }

  [[nodiscard]] Words words() const {
    constexpr std::string_view kExpected = "a list of words, or words between spaces";
    Words words;
    for (std::size_t index = 0; index < value.size(); ++index)
      words.push_back(Member{place, value[index]}.text(kExpected));
    if (value.is_list()) return words;
    std::istringstream line(io::normalised(text(kExpected)));
    if (line.str().find_first_of("\"'") != std::string::npos)
      reject("a list of words, since no shell reads these quotes");
    for (std::string word; line >> word;) words.push_back(word);
    return words;
  }

  [[nodiscard]] double number(double lowest, double highest) const {
    const std::optional<double> real = value.real();
    if (!real || *real < lowest || *real > highest) reject(fmt::format("a number ({} to {})", lowest, highest));
    return *real;
  }
};

void set_member(Language& language, std::string_view name, const Member& member) {
  const std::map<std::string_view, Words*> lists = {{"extensions", &language.extensions},
                                                    {"home", &language.home},
                                                    {"compile", &language.compile},
                                                    {"retry", &language.retry},
                                                    {"parts", &language.parts},
                                                    {"imports", &language.imports},
                                                    {"sanitize", &language.sanitize},
                                                    {"run", &language.run},
                                                    {"environment", &language.environment},
                                                    {"reads", &language.reads}};
  const std::map<std::string_view, std::string*> texts = {
      {"retry_on", &language.retry_on}, {"example", &language.example}, {"out_of_memory", &language.out_of_memory}};
  if (lists.contains(name)) {
    *lists.at(name) = member.words();
  } else if (texts.contains(name)) {
    *texts.at(name) = member.text();
  } else if (name == "source" || name == "cache") {
    (name == "source" ? language.source : language.cache) = member.file_name();
  } else if (name == "needs_main") {
    if (member.value.flag() == nullptr) member.reject("true or false");
    language.needs_main = *member.value.flag();
  } else if (name == "time_factor") {
    language.time_factor = member.number(0.01, 100);
  } else if (name == "compile_seconds") {
    language.compile_seconds = member.number(0.01, 3600);
  } else if (name == "extra_memory") {
    language.extra_memory = static_cast<std::uint64_t>(member.number(0, 65536));
  } else {
    member.reject(
        "one of extensions, compile, run, time_factor, compile_seconds, extra_memory, out_of_memory, sanitize, "
        "environment, source, example, cache, home, reads, retry, retry_on, parts, imports and needs_main");
  }
}

void change_language(Language& language, const Member& changes) {
  if (changes.value.members() == nullptr) changes.reject("an object, or null to remove the language");
  // They were meant for another command.
  if (!changes.value.member("compile").is_null()) language.retry.clear();
  for (const auto& [name, value] : *changes.value.members())
    set_member(language, *name.string(), {fmt::format("{}: {}", changes.place, io::quote(*name.string())), value});
  if (language.extensions.empty() || language.run.empty()) changes.reject(R"("extensions" and "run")");
  for (std::string& extension : language.extensions)
    if (!extension.starts_with('.')) extension.insert(0, ".");
}

}  // namespace

std::string Language::extension_of(std::string_view file_name) const {
  for (const std::string& extension : extensions)
    if (file_name.ends_with(extension)) return extension;
  for (const std::string& extension : extensions)
    if (io::has_extension(file_name, lower_case(extension))) return extension;
  return "";
}

bool Language::can_use(std::string_view file_name) const {
  return !extension_of(file_name).empty() ||
         std::ranges::any_of(parts, [&](const std::string& part) { return io::has_extension(file_name, part); });
}

bool Language::links() const { return std::ranges::count(compile, "{others}") != 0; }

LanguageTable::LanguageTable() {
  const std::string path = "src/kit/language/languages.json";
  extend({path, std::string(embedded(path))});
}

void LanguageTable::extend(const io::InputFile& file) {
  const Member table{io::printable(file.path), parse_table(file)};
  if (table.value.members() == nullptr) table.reject("an object with a member for each language");
  for (const auto& [name, changes] : *table.value.members()) {
    Language language{io::printable(*name.string())};
    if (const auto known = std::ranges::find(languages_, language.name, &Language::name); known != languages_.end()) {
      language = std::move(*known);
      languages_.erase(known);
    }
    if (changes.is_null()) continue;
    change_language(language, {fmt::format("{}: {}", table.place, io::quote(*name.string())), changes});
    languages_.insert(languages_.begin(), std::move(language));
  }
}

const Language* LanguageTable::language_of(std::string_view file_name) const {
  const Language* in_another_case = nullptr;
  for (const Language& language : languages_) {
    const std::string extension = language.extension_of(file_name);
    if (extension.empty()) continue;
    if (file_name.ends_with(extension)) return &language;
    if (in_another_case == nullptr) in_another_case = &language;
  }
  return in_another_case;
}

bool LanguageTable::is_source_or_part(std::string_view file_name) const {
  return std::ranges::any_of(languages_, [&](const Language& language) { return language.can_use(file_name); });
}

const Language* LanguageTable::language_run_by(std::string_view tool) const {
  const auto found =
      std::ranges::find_if(languages_, [&](const Language& language) { return language.run.front() == tool; });
  return found == languages_.end() ? nullptr : &*found;
}

std::string LanguageTable::describe_extensions() const {
  Words extensions;
  for (const Language& language : languages_) extensions.push_back(language.extensions.front());
  std::ranges::sort(extensions);
  return join(extensions, " ");
}

std::string expand(std::string_view text, const Placeholders& values) {
  std::string result;
  while (!text.empty()) {
    const std::size_t close = text.front() == '{' ? text.find('}') : std::string_view::npos;
    const auto value = close == std::string_view::npos ? values.end() : values.find(text.substr(1, close - 1));
    result += value == values.end() ? text.substr(0, 1) : std::string_view(value->second);
    text.remove_prefix(value == values.end() ? 1 : close + 1);
  }
  return result;
}

Words expand(Words words, const Placeholders& values) {
  for (std::string& word : words) word = expand(word, values);
  return words;
}

}  // namespace gridsmith::kit
