#include <algorithm>
#include <filesystem>

#include "io/errors.hpp"
#include "io/json/parser.hpp"
#include "io/text.hpp"
#include "kit/grade/work.hpp"
#include "kit/words.hpp"

namespace gridsmith::kit {
namespace {

/// The format allows one string, or a list of lines.
std::string text_of(const io::Value& source) {
  if (source.string() != nullptr) return *source.string();
  if (!source.is_list()) throw io::InputError("expected text");
  std::string text;
  for (std::size_t index = 0; index < source.size(); ++index) text += text_of(source[index]);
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
  // The saved output of a plot or a widget lies far deeper than anything in a problem file.
  constexpr std::size_t kDeepestOutput = 200;
  std::vector<SourceFile> sources = {{notebook.name, ""}};
  std::string extension = ".py";
  try {
    std::size_t offset = io::skip_blanks(notebook.text, 0);
    const io::Value book = io::parse_json(io::Document::read({notebook.name, notebook.text}), offset, kDeepestOutput);
    const io::Value stated = book.member("metadata").member("language_info").member("file_extension");
    if (!stated.is_null()) extension = text_of(stated);
    const io::Value cells = book.member("cells");
    if (!cells.is_list()) throw io::InputError("expected cells");
    for (std::size_t index = 0; index < cells.size(); ++index)
      if (text_of(cells[index].member("cell_type")) == "code")
        add_cell(text_of(cells[index].member("source")), sources);
  } catch (const io::InputError&) {
    throw io::InputError(io::quote(notebook.name) + " is damaged, or is no notebook of format 4");
  }
  if (!extension.starts_with('.') || mentions(extension, "/"))
    throw io::InputError(io::quote(notebook.name) + " is in an unknown language");
  sources.front().name += extension;
  return sources;
}

}  // namespace gridsmith::kit
