#include "kit/language/language.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <nlohmann/json.hpp>
#include <utility>

#include "contest/characters.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"
#include "kit/embedded.hpp"
#include "kit/process/read_start.hpp"
#include "kit/words.hpp"

namespace gridsmith::kit {
namespace {

using nlohmann::json;

json parse_table(const io::InputFile& file, const std::string& name) {
  constexpr std::size_t kMostBytes = 1 << 20;
  const std::string text = read_start(file, kMostBytes + 1);
  if (text.size() > kMostBytes) throw io::InputError(name + ": a table of languages may take 1 MiB at most");
  if (const std::string wide = contest::describe_wide_text(text.data(), text.size()); !wide.empty())
    throw io::InputError(name + ": expected JSON, found " + wide);
  try {
    return json::parse(text, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true);
  } catch (const json::exception& error) {
    // After the library's own code in brackets come the line, the column and the cause.
    const std::string_view message = error.what();
    throw io::InputError(
        fmt::format("{}: expected JSON: {}", name, io::printable(message.substr(message.find("] ") + 2))));
  }
}

/// One member of one language in the table.
class Member {
 public:
  Member(std::string place, const json& value) : place_(std::move(place)), value_(value) {}

  [[nodiscard]] std::string text() const { return text_of(value_, "text"); }

  [[nodiscard]] std::string file_name() const {
    std::string name = text();
    if (name.empty() || name == "." || name == ".." || name.find('/') != std::string::npos) reject("a file's name");
    return name;
  }

  [[nodiscard]] Words words() const {
    constexpr std::string_view kExpected = "a list of words, or words between spaces";
    Words words;
    if (value_.is_array()) {
      for (const json& word : value_) words.push_back(text_of(word, kExpected));
      return words;
    }
    std::string line = io::normalised(text_of(value_, kExpected));
    std::ranges::replace_if(
        line, [](unsigned char byte) { return std::isspace(byte) != 0; }, ' ');
    if (line.find_first_of("\"'") != std::string::npos) reject("a list of words, since no shell reads these quotes");
    for (const std::string_view word : split(line, ' '))
      if (!word.empty()) words.emplace_back(word);
    return words;
  }

  [[nodiscard]] bool flag() const {
    if (!value_.is_boolean()) reject("true or false");
    return value_.get<bool>();
  }

  [[nodiscard]] double number(double lowest, double highest) const {
    if (!value_.is_number() || value_.get<double>() < lowest || value_.get<double>() > highest)
      reject(fmt::format("a number ({} to {})", lowest, highest));
    return value_.get<double>();
  }

  [[noreturn]] void reject(std::string_view expected) const {
    throw io::InputError(fmt::format("{}: expected {}", place_, expected));
  }

 private:
  [[nodiscard]] std::string text_of(const json& value, std::string_view expected) const {
    if (!value.is_string() || value.get_ref<const std::string&>().find('\0') != std::string::npos) reject(expected);
    return value.get<std::string>();
  }

  std::string place_;
  const json& value_;
};

void set_member(Language& language, const std::string& name, const Member& member) {
  constexpr std::pair<std::string_view, Words Language::*> kLists[] = {{"extensions", &Language::extensions},
                                                                       {"home", &Language::home},
                                                                       {"compile", &Language::compile},
                                                                       {"retry", &Language::retry},
                                                                       {"parts", &Language::parts},
                                                                       {"imports", &Language::imports},
                                                                       {"sanitize", &Language::sanitize},
                                                                       {"run", &Language::run},
                                                                       {"environment", &Language::environment},
                                                                       {"reads", &Language::reads}};
  const auto* list = std::ranges::find_if(kLists, [&](const auto& known) { return known.first == name; });
  if (list != std::end(kLists)) {
    language.*(list->second) = member.words();
    // They were meant for another command. Members come in the order of their names, so the table's own follow.
    if (name == "compile") language.retry.clear();
  } else if (name == "retry_on") {
    language.retry_on = member.text();
  } else if (name == "needs_main") {
    language.needs_main = member.flag();
  } else if (name == "source") {
    language.source = member.file_name();
  } else if (name == "cache") {
    language.cache = member.file_name();
  } else if (name == "example") {
    language.example = member.text();
  } else if (name == "out_of_memory") {
    language.out_of_memory = member.text();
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

void change_language(Language& language, const json& changes, const std::string& place) {
  if (!changes.is_object()) Member(place, changes).reject("an object, or null to remove the language");
  for (const auto& member : changes.items())
    set_member(language, member.key(), Member(place + ": " + io::quote(member.key()), member.value()));
  if (language.extensions.empty() || language.run.empty()) Member(place, changes).reject(R"("extensions" and "run")");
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
  extend({path, std::string(io::find_embedded(embedded_files(), path))});
}

void LanguageTable::extend(const io::InputFile& file) {
  const std::string name = io::printable(file.path);
  const json table = parse_table(file, name);
  if (!table.is_object()) Member(name, table).reject("an object with a member for each language");
  for (const auto& entry : table.items()) {
    Language language{io::printable(entry.key())};
    if (const auto known = std::ranges::find(languages_, language.name, &Language::name); known != languages_.end()) {
      language = std::move(*known);
      languages_.erase(known);
    }
    if (entry.value().is_null()) continue;
    change_language(language, entry.value(), name + ": " + io::quote(entry.key()));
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
  return fmt::format("{}", fmt::join(extensions, " "));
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
