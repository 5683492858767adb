#include "kit/language/declarations.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <map>
#include <tuple>
#include <vector>

#include "io/text.hpp"

namespace gridsmith::kit {
namespace {

bool is_name_letter(char letter) {
  const auto byte = static_cast<unsigned char>(letter);
  return std::isalnum(byte) != 0 || byte == '_' || byte == '$' || byte >= 0x80;
}

/// The length of the comment or literal that starts `text`, or 0.
std::size_t comment_or_literal(std::string_view text) {
  struct Kind {
    std::string_view open;
    std::string_view close;
    bool has_escapes;
  };
  constexpr Kind kKinds[] = {
      {"//", "\n", false}, {"/*", "*/", false}, {R"(""")", R"(""")", true}, {"\"", "\"", true}, {"'", "'", true}};
  for (const Kind& kind : kKinds) {
    if (!text.starts_with(kind.open)) continue;
    for (std::size_t at = kind.open.size(); at < text.size(); at += kind.has_escapes && text[at] == '\\' ? 2 : 1) {
      if (text.substr(at).starts_with(kind.close)) return at + kind.close.size();
      // Such a mark may stand alone, as in 1'000 and in Rust's lifetimes.
      if (kind.open == "'" && text[at] == '\n') return 0;
    }
    return text.size();
  }
  return 0;
}

/// Names and single marks.
std::vector<std::string_view> code_tokens(std::string_view text) {
  text = io::without_byte_order_mark(text);
  std::vector<std::string_view> tokens;
  while (!text.empty()) {
    std::size_t length = comment_or_literal(text);
    if (length == 0) {
      length = std::max<std::size_t>(1, std::ranges::find_if_not(text, is_name_letter) - text.begin());
      if (std::isspace(static_cast<unsigned char>(text.front())) == 0) tokens.push_back(text.substr(0, length));
    }
    text.remove_prefix(length);
  }
  return tokens;
}

/// A longer name than this fits no file.
bool is_class_name(std::string_view token) { return is_name_letter(token.front()) && token.size() <= 200; }

bool declares_a_type(std::string_view token) {
  return token == "class" || token == "interface" || token == "enum" || token == "record";
}

/// A method `void main(`, and the type that it is in.
struct MainMethod {
  std::string_view outer;
  /// Empty unless it is in a nested type.
  std::string_view inner;
};

std::string package_of(const std::vector<std::string_view>& tokens) {
  std::string package;
  if (tokens.empty() || tokens.front() != "package") return package;
  for (std::size_t index = 1; index < tokens.size() && tokens[index] != ";"; ++index) package += tokens[index];
  return package;
}

void add_names(std::string_view line, std::set<std::string>& names) {
  while (!line.empty()) {
    const auto length = static_cast<std::size_t>(std::ranges::find_if_not(line, is_name_letter) - line.begin());
    if (length != 0) names.emplace(line.substr(0, length));
    const std::size_t close = line.front() == '"' || line.front() == '\'' ? line.find(line.front(), 1) : line.npos;
    if (close != line.npos) names.insert(std::filesystem::path(line.substr(1, close - 1)).stem());
    line.remove_prefix(std::max<std::size_t>(1, length));
  }
}

}  // namespace

JavaClasses find_java_classes(std::string_view source, std::string_view file_stem) {
  const std::vector<std::string_view> tokens = code_tokens(source);
  std::string_view public_class;
  std::vector<MainMethod> mains;
  std::map<std::string_view, std::size_t> lengths;
  std::size_t depth = 0;
  bool is_public = false;
  MainMethod place;
  for (std::size_t index = 0; index + 2 < tokens.size(); ++index) {
    const std::string_view token = tokens[index];
    if (token == "public" && depth == 0) is_public = true;
    if (token == "{") ++depth;
    if (token == "}" && depth > 0 && --depth == 0) is_public = false;
    if (declares_a_type(token) && is_class_name(tokens[index + 1])) {
      if (depth == 0) place.outer = tokens[index + 1];
      if (depth == 0 && is_public) public_class = place.outer;
      if (depth == 1) place.inner = tokens[index + 1];
    }
    ++lengths[place.outer];
    if (token == "void" && tokens[index + 1] == "main" && tokens[index + 2] == "(" && depth > 0)
      mains.push_back({place.outer, depth > 1 ? place.inner : ""});
  }

  JavaClasses classes;
  if (!public_class.empty()) classes.public_class = classes.main_class = public_class;
  const auto likelihood = [&](const MainMethod& main) {
    return std::tuple(main.inner.empty(), main.outer == public_class, main.outer == file_stem, main.outer == "Main",
                      lengths[main.outer]);
  };
  if (const auto main = std::ranges::max_element(mains, {}, likelihood); main != mains.end())
    classes.main_class = std::string(main->outer) + (main->inner.empty() ? "" : "$" + std::string(main->inner));
  if (const std::string package = package_of(tokens); !package.empty()) classes.main_class.insert(0, package + ".");
  return classes;
}

std::set<std::string> find_declared_types(std::string_view source) {
  const std::vector<std::string_view> tokens = code_tokens(source);
  std::set<std::string> types;
  for (std::size_t index = 1; index < tokens.size(); ++index)
    if (declares_a_type(tokens[index - 1])) types.emplace(tokens[index]);
  return types;
}

bool has_main_function(std::string_view source) {
  const std::vector<std::string_view> tokens = code_tokens(source);
  for (std::size_t index = 0; index + 1 < tokens.size(); ++index)
    if (tokens[index] == "main" && tokens[index + 1] == "(" && (index == 0 || tokens[index - 1] != ".")) return true;
  return false;
}

Words find_includes(std::string_view source) {
  Words names;
  for (const std::string_view line : split(source, '\n')) {
    const std::size_t open = line.find_first_of("\"<");
    const std::size_t close = line.find_first_of("\">", open + 1);
    if (open == line.npos || close == line.npos || !mentions(line.substr(0, open), "include")) continue;
    if (!mentions(line.substr(0, open), "//")) names.emplace_back(line.substr(open + 1, close - open - 1));
  }
  return names;
}

std::set<std::string> find_imported_names(std::string_view source, const Words& marks) {
  std::set<std::string> names;
  if (marks == Words{"*"}) {
    for (const std::string_view token : code_tokens(source)) names.emplace(token);
    return names;
  }
  for (const std::string_view line : split(source, '\n'))
    if (std::ranges::any_of(marks, [&](const std::string& mark) { return mentions(line, mark); }))
      add_names(line, names);
  return names;
}

std::size_t levels_below_root(std::string_view source) {
  constexpr std::size_t kMostLevels = 8;
  const std::string package = package_of(code_tokens(source));
  // Go's package has no semicolon, and is no path.
  const bool is_java_package = !package.empty() && !mentions(package, "(");
  std::size_t levels = is_java_package ? split(package, '.').size() : 0;
  for (std::string up = "../"; mentions(source, '"' + up) || mentions(source, '\'' + up); up += "../")
    levels = std::max(levels, up.size() / 3);
  return std::min(levels, kMostLevels);
}

}  // namespace gridsmith::kit
