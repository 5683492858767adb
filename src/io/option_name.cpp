#include "io/option_name.hpp"

#include <algorithm>

namespace gridsmith::io {
namespace {

bool spells_keywords = false;

std::string as_keyword(std::string_view name, std::string_view value) {
  if (name == "many") return "read_many()";
  if (name == "list") return "the manual's list of families";
  std::string text(name);
  std::ranges::replace(text, '-', '_');
  const std::string given(value);
  if (name == "format" || name == "symbols" || name == "hole")
    return text + (given.empty() ? "=" : "=\"" + given + "\"");
  return text + (given.find(',') == std::string::npos ? "=" + given : "=(" + given + ")");
}

}  // namespace

void spell_options_as_keywords() { spells_keywords = true; }

std::string option_name(std::string_view name, std::string_view value) {
  if (spells_keywords) return as_keyword(name, value);
  std::string text = "--" + std::string(name);
  if (!value.empty()) text.append(" ").append(value);
  return text;
}

}  // namespace gridsmith::io
