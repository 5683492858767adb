
#include <algorithm>
#include <charconv>

#include "io/text.hpp"
#include "kit/language/messages.hpp"
#include "kit/words.hpp"

namespace gridsmith::kit {
namespace {

/// What stands in one line between the first `before` and the next `after`, or the line's end if that is empty.
std::string_view between(std::string_view text, std::string_view before, std::string_view after) {
  const std::size_t start = text.find(before);
  if (start == std::string_view::npos) return {};
  text.remove_prefix(start + before.size());
  text = text.substr(0, text.find('\n'));
  if (after.empty()) return text;
  return mentions(text, after) ? text.substr(0, text.find(after)) : std::string_view();
}

struct Surroundings {
  std::string_view before;
  std::string_view after;
};

constexpr Surroundings kMissingDependencies[] = {
    {": fatal error: ", ": No such file or directory"},  // GCC.
    {": fatal error: '", "' file not found"},            // Clang.
    {"ModuleNotFoundError: No module named '", "'"},
    {": Cannot find module '", "'"},  // Node, as is the next.
    {": Cannot find package '", "'"},
    {": cannot find package \"", "\""},  // Go.
    {"Can't find unit ", " used by"},    // Free Pascal.
    {"can't find crate for `", "`"},     // Rust, as are the next two.
    {"file not found for module `", "`"},
    {"unresolved import `", "`"},
};

struct Advice {
  std::string_view name;
  std::string_view text;
};

constexpr Advice kPortabilityAdvice[] = {
    {"scanf_s", "write scanf"},
    {"printf_s", "write printf"},
    {"gets_s", "write fgets"},
    {"freopen_s", "write freopen"},
    {"fopen_s", "write fopen"},
    {"conio.h", "remove it, and getch() too"},
    {"pch.h", "remove that #include"},
    {"stdafx.h", "remove that #include"},
    {"windows.h", "remove that #include"},
    {"tchar.h", "remove it, and write main for _tmain"},
    {"msvcrt", "remove that import"},
    {"winsound", "remove that import"},
};

}  // namespace

std::string missing_dependency(std::string_view messages) {
  std::string_view name;
  for (const Surroundings& words : kMissingDependencies)
    if (name.empty()) name = between(messages, words.before, words.after);
  // Java says the same of system.out.println, which is a slip.
  if (const std::string_view package = between(messages, "error: package ", " does not exist");
      !package.empty() && mentions(messages, "import " + std::string(package) + "."))
    name = package;
  // A path into a crate that was found is a slip too.
  return mentions(name, "::") || !portability_advice(name).empty() ? "" : io::printable(name);
}

std::string portability_advice(std::string_view error) {
  const std::string text = lower_case(std::string(error));
  for (const Advice& advice : kPortabilityAdvice)
    if (mentions(text, advice.name))
      return std::string(advice.name) +
             " exists only on Windows, so a judge would reject it too: " + std::string(advice.text);
  return "";
}

bool lacks_a_definition(std::string_view messages) {
  constexpr std::string_view kMarks[] = {"undefined reference", "cannot find symbol", ": undefined: "};
  return std::ranges::any_of(kMarks, [&](std::string_view mark) { return mentions(messages, mark); });
}

std::string missing_return_warning(std::string_view messages) {
  for (const std::string_view line : split(messages, '\n'))
    if (mentions(line, "[-Wreturn-type]") && mentions(line, "non-void"))
      return last_line(line.substr(0, line.rfind('[')));
  return "";
}

std::optional<SanitizerFinding> find_sanitizer_report(std::string_view errors, std::string_view folder) {
  std::string_view fault = between(errors, ": runtime error: ", "");
  if (fault.empty()) fault = between(errors, "SUMMARY: AddressSanitizer: ", " ");
  if (fault.empty()) return std::nullopt;
  for (const std::string_view line : split(errors, '\n')) {
    const std::string_view place = between(line, folder, "");
    const std::size_t colon = place.find(':');
    if (colon == std::string_view::npos) continue;
    SanitizerFinding finding{fault == "ABRT" ? "" : last_line(fault), std::string(place.substr(0, colon))};
    std::from_chars(place.data() + colon + 1, place.data() + place.size(), finding.line);
    if (finding.line != 0) return finding;
  }
  return std::nullopt;
}

}  // namespace gridsmith::kit
