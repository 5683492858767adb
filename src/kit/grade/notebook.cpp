#include "kit/grade/notebook.hpp"

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "io/errors.hpp"
#include "io/text.hpp"
#include "kit/words.hpp"

namespace gridsmith::kit {
namespace {

/// The format allows one string, or a list of lines.
std::string cell_text(const nlohmann::json& source) {
  std::string text;
  for (const nlohmann::json& line : source) text += line.get<std::string>();
  return text;
}

/// IPython takes a statement that starts with % or ! for a command of its own. Of those, only %time runs code.
std::string without_magics(std::string_view cell) {
  constexpr std::string_view kTime = "%time ";
  std::string script;
  std::ptrdiff_t open_brackets = 0;
  for (const std::string_view line : split(cell, '\n')) {
    const std::string_view code = io::trimmed(line);
    const bool starts_statement = open_brackets <= 0 && !script.ends_with("\\\n");
    if (starts_statement && (code.starts_with('%') || code.starts_with('!'))) {
      script.append(line.data(), code.data()).append(code.starts_with(kTime) ? code.substr(kTime.size()) : "pass");
    } else {
      script += line;
      for (const char letter : line.substr(0, line.find('#')))
        open_brackets += std::ranges::count("([{", letter) - std::ranges::count(")]}", letter);
    }
    script += '\n';
  }
  return script;
}

void add_cell(const std::string& cell, std::vector<SourceFile>& sources) {
  const std::string_view first_line = std::string_view(cell).substr(0, cell.find('\n'));
  if (!cell.starts_with("%%") || cell.starts_with("%%time") || cell.starts_with("%%capture")) {
    sources.front().text += without_magics(cell);
  } else if (cell.starts_with("%%writefile ") || cell.starts_with("%%file ")) {
    const std::filesystem::path name = split(io::trimmed(first_line), ' ').back();
    sources.push_back({std::filesystem::path(sources.front().name).replace_filename(name.filename()),
                       cell.substr(std::min(cell.size(), first_line.size() + 1))});
  }
}

}  // namespace

std::vector<SourceFile> notebook_sources(const SourceFile& notebook) {
  try {
    const nlohmann::json book = nlohmann::json::parse(notebook.text);
    const std::string extension = book.value("/metadata/language_info/file_extension"_json_pointer, ".py");
    if (!extension.starts_with('.') || extension.find('/') != std::string::npos)
      throw io::InputError(io::quote(notebook.name) + " is in an unknown language");
    std::vector<SourceFile> sources = {{notebook.name + extension, ""}};
    for (const nlohmann::json& cell : book.at("cells"))
      if (cell.at("cell_type") == "code") add_cell(cell_text(cell.at("source")), sources);
    return sources;
  } catch (const nlohmann::json::exception&) {
    throw io::InputError(io::quote(notebook.name) + " is damaged, or is no notebook of format 4");
  }
}

}  // namespace gridsmith::kit
