#include <fmt/format.h>

#include <algorithm>

#include "cli/reports/class_report.hpp"
#include "io/text.hpp"

namespace gridsmith::cli {
namespace {

/// A sheet would drop the zeros of 007, and round a long student number.
bool sheet_would_change_number(const std::string& text) {
  constexpr std::size_t kLongestPlainNumber = 11;
  return io::parse_number(text) && (text.size() > kLongestPlainNumber || (text.size() > 1 && text.front() == '0'));
}

bool sheet_would_run(std::string_view cell) {
  const std::size_t start = cell.find_first_not_of(" \"");
  return start != std::string_view::npos && std::string_view("=+-@").find(cell[start]) != std::string_view::npos;
}

std::string text_cell(std::string_view raw) {
  const std::string printable = io::printable(raw);
  std::string text = sheet_would_run(printable) || sheet_would_change_number(printable) ? "'" : "";
  for (std::size_t index = 0; index < printable.size(); ++index) {
    text += printable[index];
    // A sheet that splits at semicolons does not see our quotes, so a cell of its own starts after each one.
    if (printable[index] == ';' && sheet_would_run(std::string_view(printable).substr(index + 1))) text += '\'';
  }
  if (text.find_first_of(",;\"") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

}  // namespace

std::string class_csv(const ClassReport& report) {
  std::string csv(kClassCsvStart);
  for (std::size_t number = 1; number <= report.set.subtasks.size(); ++number)
    csv += fmt::format(",subtask_{}", number);
  csv += ",failed_test,reason,slowest_ms,memory_kib,file,id,late,same_as\r\n";
  for (const kit::Grade& grade : report.grades) {
    const auto number_cell = [&](auto number) {
      return grade.verdict ? fmt::format("{:.0f}", static_cast<double>(number)) : "";
    };
    kit::Words cells = {text_cell(grade.student.name), text_cell(grade.language), number_cell(grade.scorecard.score()),
                        std::string(grade.verdict_name())};
    for (const kit::Subtask& subtask : report.set.subtasks)
      cells.push_back(number_cell(grade.scorecard.score(subtask)));
    // Whole numbers read the same under every decimal mark.
    cells.insert(cells.end(), {text_cell(report.failed_test(grade)), text_cell(grade.reason),
                               number_cell(1000 * grade.slowest_seconds), number_cell(grade.peak_bytes / 1024),
                               text_cell(grade.file), text_cell(grade.student.id), grade.student.late ? "yes" : "",
                               text_cell(grade.same_as)});
    csv += kit::join(cells, ",") + "\r\n";
  }
  // Excel reads UTF-8 only after a byte order mark, and scripts are better off without one.
  const bool is_ascii = std::ranges::all_of(csv, [](unsigned char byte) { return byte < 0x80; });
  return is_ascii ? csv : csv.insert(0, io::kByteOrderMark);
}

}  // namespace gridsmith::cli
