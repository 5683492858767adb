#include "kit/language/messages.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "io/text.hpp"
#include "kit/words.hpp"

namespace gridsmith::kit {
namespace {

using Lines = std::span<const std::string_view>;

using io::trimmed;

bool is_indented(std::string_view line) { return line.empty() || line.front() == ' ' || line.front() == '\t'; }

std::string shortened(std::string_view line) {
  constexpr std::size_t kLongest = 200;
  const std::string_view start = first_characters(line, kLongest);
  return io::printable(start) + (start.size() < line.size() ? "..." : "");
}

// Each of these is given the lines from one that its runtime's report starts with.

std::string this_line(Lines lines) { return std::string(trimmed(lines.front())); }

std::string with_next_line(Lines lines) {
  return lines.size() > 1 ? this_line(lines) + " " + this_line(lines.subspan(1)) : this_line(lines);
}

std::string rust_panic(Lines lines) {
  const std::string text = this_line(lines).ends_with(':') ? with_next_line(lines) : this_line(lines);
  return text.substr(text.find("panicked at"));
}

std::string cpp_exception(Lines lines) {
  return lines.size() > 1 && mentions(lines[1], "what():") ? with_next_line(lines) : this_line(lines);
}

/// Frames, the innermost last, and then the exception.
std::string python_exception(Lines lines) {
  std::string place;
  for (const std::string_view line : lines) {
    if (line.starts_with("  File \"")) place = trimmed(line);
    if (!is_indented(line)) return std::string(trimmed(line)) + " (" + place + ")";
  }
  return "";
}

/// The exception, and then frames, the innermost first, for Java and JavaScript alike.
std::string with_own_frame(Lines lines) {
  for (const std::string_view line : lines.subspan(1)) {
    const std::string frame(trimmed(line));
    if (!frame.starts_with("at ")) break;
    if (!mentions(frame, "java.base/") && !mentions(frame, "node:")) return this_line(lines) + " " + frame;
  }
  return this_line(lines);
}

std::string java_exception(Lines lines) {
  for (std::size_t index = lines.size() - 1; index > 0; --index)
    if (lines[index].starts_with("Caused by: ")) return with_own_frame(lines.subspan(index));
  const std::string text = with_own_frame(lines);
  const std::size_t thread_name_end = text.find("\" ");
  return thread_name_end == std::string::npos ? text : text.substr(thread_name_end + 2);
}

std::string javascript_exception(Lines lines) {
  return lines.size() > 1 && lines[1].starts_with("    at ") ? with_own_frame(lines) : "";
}

/// The place, the line of source, a caret under it, and then what was thrown or is wrong.
std::string node_report(Lines lines) {
  constexpr std::size_t kCaret = 2;
  if (lines.size() <= kCaret || !trimmed(lines[kCaret]).starts_with('^')) return "";
  for (const std::string_view line : lines.subspan(kCaret + 1))
    if (!trimmed(line).empty()) return std::string(trimmed(line)) + " (" + this_line(lines) + ")";
  return "";
}

struct Report {
  std::string_view mark;
  bool starts_the_line;
  std::string (*read)(Lines lines);
};

/// The surest marks come first.
constexpr Report kReports[] = {
    {": runtime error: ", false, this_line},  // UBSan, and Go.
    {"SUMMARY: AddressSanitizer", true, this_line},
    {"Exception in thread \"", false, java_exception},
    {"  File \"", true, python_exception},
    {" panicked at ", false, rust_panic},
    {" has overflowed its stack", false, this_line},
    {"memory allocation of ", true, this_line},
    {"terminate called ", false, cpp_exception},
    {": Assertion ", false, this_line},
    {"panic: ", true, this_line},
    {"fatal error: ", true, this_line},
    {"FATAL ERROR: ", true, this_line},
    {"An unhandled exception occurred", false, with_next_line},  // Pascal, as is the next.
    {"Runtime error ", true, this_line},
    {"Error: Main method ", true, this_line},  // Java's launcher, as is the next.
    {"Error: Could not find or load main class", true, this_line},
    {"Error", false, javascript_exception},
    {"js:", false, node_report},
};

}  // namespace

std::string crash_line(std::string_view errors) {
  const std::vector<std::string_view> lines = split(errors, '\n');
  // The last report is the fatal one.
  for (const Report& report : kReports)
    for (std::size_t index = lines.size(); index-- > 0;) {
      if (!(report.starts_the_line ? lines[index].starts_with(report.mark) : mentions(lines[index], report.mark)))
        continue;
      if (const std::string line = report.read(Lines(lines).subspan(index)); !line.empty()) return shortened(line);
    }
  return "";
}

std::string last_line(std::string_view errors) {
  const std::string_view text = trimmed(errors);
  return shortened(text.substr(text.rfind('\n') + 1));
}

std::string first_error(std::string_view messages) {
  constexpr std::string_view kMarks[] = {"error:", "error[", "Error:", "Fatal:", "undefined reference"};
  const std::vector<std::string_view> lines = split(messages, '\n');
  if (messages.starts_with("  File \"")) return shortened(python_exception(lines));
  if (!lines.empty() && mentions(lines.front(), "js:"))
    if (const std::string report = node_report(lines); !report.empty()) return shortened(report);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const std::string_view line = lines[index];
    if (is_indented(line) || std::ranges::none_of(kMarks, [&](std::string_view mark) { return mentions(line, mark); }))
      continue;
    const bool place_follows = index + 1 < lines.size() && trimmed(lines[index + 1]).starts_with("--> ");  // Rust.
    return shortened(place_follows ? with_next_line(Lines(lines).subspan(index)) : std::string(trimmed(line)));
  }
  // Go marks no line, and starts with a heading.
  for (const std::string_view line : lines)
    if (!trimmed(line).empty() && !line.starts_with('#')) return shortened(trimmed(line));
  return "";
}

}  // namespace gridsmith::kit
