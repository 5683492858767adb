#include "kit/compile/source_copy.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>
#include <utility>

#include "io/text.hpp"
#include "kit/language/declarations.hpp"
#include "kit/language/messages.hpp"
#include "platform/folders.hpp"

namespace gridsmith::kit {
namespace {

namespace fs = std::filesystem;

/// Leaves a longer name that only ends in `old_name`, such as domain.py for main.py.
std::string replace_name(std::string_view text, std::string_view old_name, std::string_view new_name) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(old_name)) != std::string_view::npos;
       text.remove_prefix(at + old_name.size())) {
    const bool ends_another =
        at > 0 && (std::isalnum(static_cast<unsigned char>(text[at - 1])) != 0 || text[at - 1] == '_');
    result.append(text.substr(0, at)).append(ends_another ? old_name : new_name);
  }
  return result.append(text);
}

void write_source(const fs::path& folder, const fs::path& name, std::string_view text) {
  if (name.is_absolute() || std::ranges::count(name, "..") != 0)
    throw std::system_error(std::make_error_code(std::errc::invalid_argument));
  fs::create_directories((folder / name).parent_path());
  // javac refuses the mark.
  platform::write_new_file(folder / name, io::without_byte_order_mark(text));
}

}  // namespace

SourceCopy::SourceCopy(SourceCode code, const Language& language, const fs::path& folder)
    : code_(std::move(code)), folder_(folder) {
  const fs::path given_name = code_.main.name;
  const JavaClasses classes = find_java_classes(code_.main.text, given_name.stem().string());
  placeholders_ = {{"extension", language.extension_of(code_.main.name)},
                   {"public_class", classes.public_class},
                   {"main_class", classes.main_class}};
  const fs::path home = code_.parts.empty() ? "" : given_name.parent_path();
  const auto unused_name = [&](std::string name) {
    while (fs::exists(folder / home / name)) name.insert(0, "_");
    return home / name;
  };

  // Under its own name, random.py would import itself, and "my solution.rs" would not compile.
  const std::string name = expand(language.source, placeholders_);
  std::erase_if(code_.parts, [&](const SourcePart& part) { return part.is_spare && part.name == home / name; });
  for (const SourcePart& part : code_.parts) write_source(folder, part.name, part.text);
  copy_name_ = unused_name(name);
  write_source(folder, copy_name_, code_.main.text);
  // A module may import the main file in its turn.
  const bool is_imported = !language.links() && std::ranges::any_of(code_.parts, [&](const SourcePart& part) {
    return find_imported_names(part.text, language.imports).contains(given_name.stem());
  });
  if (is_imported && given_name != copy_name_) write_source(folder, given_name, code_.main.text);

  placeholders_["source"] = folder / copy_name_;
  placeholders_["folder"] = (folder / copy_name_).parent_path();
  placeholders_["program"] = folder / unused_name("program");
}

Words SourceCopy::expand_lists(const Words& command, bool with_spares) const {
  std::map<std::string, std::set<std::string>> lists = {{"others", {}}, {"header_folders", {}}};
  for (const SourcePart& part : code_.parts) {
    if (part.is_spare && !with_spares) continue;
    const fs::path path = folder_ / part.name;
    if (part.is_linked) {
      lists["others"].insert(path);
      continue;
    }
    // For "grid/sweep.h", it is a folder further up that must be searched.
    for (fs::path above = path; above != folder_;) {
      above = above.parent_path();
      lists["header_folders"].insert(above);
    }
  }
  Words words;
  for (const std::string& word : command) {
    const auto list =
        std::ranges::find_if(lists, [&](const auto& known) { return mentions(word, "{" + known.first + "}"); });
    if (list == lists.end()) {
      words.push_back(word);
    } else {
      for (const std::string& value : list->second) words.push_back(expand(word, {{list->first, value}}));
    }
  }
  return words;
}

bool SourceCopy::has_spares() const { return std::ranges::any_of(code_.parts, &SourcePart::is_spare); }

std::string SourceCopy::restore_names(std::string_view messages) const {
  const std::string text = replace_name(messages, folder_.string() + "/", "");
  if (code_.main.name.empty()) return text;
  return replace_name(text, copy_name_.filename().string(), fs::path(code_.main.name).filename().string());
}

std::string SourceCopy::quote_line(const std::string& name, std::size_t line) const {
  const auto part = std::ranges::find(code_.parts, fs::path(name).lexically_normal().string(), &SourcePart::name);
  const SourceFile& file = part == code_.parts.end() ? code_.main : *part;
  const std::vector<std::string_view> lines = split(file.text, '\n');
  const std::string text = line <= lines.size() ? last_line(lines[line - 1]) : "";
  return fmt::format("{}:{}: {}", io::printable(file.name), line, text);
}

}  // namespace gridsmith::kit
