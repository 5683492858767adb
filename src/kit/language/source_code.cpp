#include "kit/language/source_code.hpp"

#include <algorithm>
#include <deque>
#include <functional>
#include <optional>
#include <utility>

#include "io/errors.hpp"
#include "kit/language/declarations.hpp"
#include "kit/reading.hpp"

namespace gridsmith::kit {
namespace {

namespace fs = std::filesystem;

/// The files of a work by name. Only those that may be needed are read.
struct FileList {
  std::vector<fs::path> names;
  std::function<std::string(std::size_t)> read;
};

/// Follows what each file names, from the main one on.
class PartFinder {
 public:
  PartFinder(const FileList& files, SourceFile main, const Language& language)
      : files_(files), language_(language), code_{std::move(main)} {
    for (std::size_t index = 0; index < files.names.size(); ++index)
      if (files.names[index] != code_.main.name && language.can_use(files.names[index].string()))
        unused_.push_back(index);
  }

  SourceCode find() && {
    follow(code_.main);
    follow_parts();
    adding_spares_ = true;
    if (language_.links()) add_spares();
    follow_parts();
    return std::move(code_);
  }

 private:
  using Test = std::function<bool(const fs::path&)>;

  void follow_parts() {
    // A copy, since following a part adds others.
    for (; followed_ < code_.parts.size(); ++followed_) follow(SourceFile(code_.parts[followed_]));
  }

  void follow(const SourceFile& file) {
    const fs::path folder = fs::path(file.name).parent_path();
    if (language_.imports == Words{"#include"}) {
      for (const std::string& included : find_includes(file.text)) add_header(folder, included);
    } else if (language_.links()) {
      add_classes(folder, file.text);
    } else if (!language_.imports.empty()) {
      add_modules(folder, find_imported_names(file.text, language_.imports));
    }
  }

  /// Windows ignores letter case, so the copy takes the name by which it is included.
  void add_header(const fs::path& folder, const fs::path& included) {
    const std::string name = lower_case(included.filename());
    const fs::path expected = (folder / included).lexically_normal();
    const auto is_header = [&](const fs::path& path) { return lower_case(path.filename()) == name; };
    const auto earlier = std::ranges::find_if(code_.parts, is_header, &SourcePart::name);
    if (earlier != code_.parts.end()) {
      earlier->is_linked = false;
      return;
    }
    const std::optional<std::size_t> header = find_nearest(expected.parent_path(), is_header);
    if (!header) return;
    const fs::path home = files_.names[*header].parent_path();
    if (SourcePart* part = add(*header, false)) part->name = home / included.filename();
    const std::optional<std::size_t> source = find_nearest(home, [&](const fs::path& path) {
      return lower_case(path.stem()) == lower_case(included.stem()) && is_compiled(path);
    });
    if (source && !has_main_function(files_.read(*source))) add(*source, true);
  }

  void add_classes(const fs::path& folder, std::string_view text) {
    declared_.merge(find_declared_types(text));
    for (const std::string& name : find_imported_names(text, language_.imports)) {
      if (declared_.contains(name)) continue;
      const auto file = find_nearest(folder, [&](const fs::path& path) { return path.stem() == name; });
      if (!file) continue;
      declared_.insert(name);
      add(*file, true);
    }
  }

  /// The language itself picks among them, so a file too many does no harm.
  void add_modules(const fs::path& folder, const std::set<std::string>& names) {
    std::set<std::string> wanted;
    for (const std::string& name : names) wanted.insert(lower_case(name));
    for (const std::size_t index : std::vector(unused_)) {
      const fs::path& path = files_.names[index];
      const bool in_package =
          path.parent_path() != folder && wanted.contains(lower_case(path.parent_path().filename()));
      // It tells Node which kind of module a .js file is.
      const bool is_manifest = path.filename() == "package.json";
      if (in_package || is_manifest || wanted.contains(lower_case(path.stem()))) add(index, false);
    }
  }

  void add_spares() {
    std::set<fs::path> folders = {fs::path(code_.main.name).parent_path()};
    for (const SourcePart& part : code_.parts) folders.insert(fs::path(part.name).parent_path());
    for (const std::size_t index : std::vector(unused_)) {
      const fs::path& path = files_.names[index];
      if (folders.contains(path.parent_path()) && is_compiled(path) && !has_main_function(files_.read(index)))
        add(index, true);
    }
  }

  /// A C++ program may have a part in C.
  [[nodiscard]] bool is_compiled(const fs::path& path) const {
    return !language_.extension_of(path.string()).empty() || path.extension() == ".c";
  }

  /// In `folder`, or else beside the main file, or else the first.
  [[nodiscard]] std::optional<std::size_t> find_nearest(const fs::path& folder, const Test& fits) const {
    std::optional<std::size_t> found;
    for (const std::size_t index : unused_) {
      const fs::path& path = files_.names[index];
      if (!fits(path)) continue;
      if (path.parent_path() == folder) return index;
      if (!found || path.parent_path() == fs::path(code_.main.name).parent_path()) found = index;
    }
    return found;
  }

  SourcePart* add(std::size_t index, bool is_linked) {
    constexpr std::size_t kMostParts = 256;
    std::erase(unused_, index);
    if (code_.parts.size() == kMostParts) return nullptr;
    code_.parts.push_back({{files_.names[index], files_.read(index)}, is_linked, adding_spares_});
    return &code_.parts.back();
  }

  const FileList& files_;
  const Language& language_;
  SourceCode code_;
  std::vector<std::size_t> unused_;
  std::set<std::string> declared_;
  std::size_t followed_ = 0;
  bool adding_spares_ = false;
};

/// The nearest first, and no more than a work would have, since the folder may be someone's whole home.
std::vector<fs::path> list_files(const fs::path& root, const fs::path& first_folder) {
  constexpr std::size_t kMostEntries = 5000;
  std::vector<fs::path> names;
  std::deque<fs::path> folders = {first_folder};
  if (first_folder != root) folders.push_back(root);
  std::error_code error;
  for (std::size_t entries = 0; !folders.empty() && entries < kMostEntries; folders.pop_front()) {
    for (fs::directory_iterator entry(folders.front(), error), end; !error && entry != end; entry.increment(error)) {
      ++entries;
      const fs::path& path = entry->path();
      std::error_code gone;
      if (path.filename().string().starts_with('.') || path.filename() == "node_modules") continue;
      // A link could lead to a secret, which the program would then be shown.
      const fs::file_status status = entry->symlink_status(gone);
      if (fs::is_regular_file(status)) names.push_back(path.lexically_relative(root));
      if (fs::is_directory(status) && path != first_folder && !fs::exists(path / "pyvenv.cfg", gone))
        folders.push_back(path);
    }
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace

std::vector<std::size_t> find_programs(std::span<const SourceFile> files, const LanguageTable& languages) {
  std::vector<std::size_t> sources;
  std::vector<std::size_t> programs;
  std::set<std::string> imported;
  for (std::size_t index = 0; index < files.size(); ++index) {
    const Language* language = languages.language_of(files[index].name);
    if (language == nullptr) continue;
    sources.push_back(index);
    if (!language->needs_main || has_main_function(files[index].text)) programs.push_back(index);
    if (language->needs_main) continue;
    std::set<std::string> names = find_imported_names(files[index].text, language->imports);
    names.erase(fs::path(files[index].name).stem());
    imported.merge(names);
  }
  std::ranges::stable_sort(programs, {},
                           [&](std::size_t index) { return imported.contains(fs::path(files[index].name).stem()); });
  return programs.empty() ? sources : programs;
}

SourceCode gather_source_code(std::span<const SourceFile> files, std::size_t main, const Language& language) {
  FileList list{.names = {}, .read = [&](std::size_t index) { return files[index].text; }};
  for (const SourceFile& file : files) list.names.emplace_back(file.name);
  return PartFinder(list, files[main], language).find();
}

SourceCode read_source_code(const fs::path& main, const Language& language) {
  // No more of a long file is kept than shows it to be too long.
  SourceFile file{main.filename(), read_start({main}, kMostSourceBytes + 1)};
  if (language.imports.empty() && !language.links()) return {std::move(file)};
  const fs::path folder = fs::canonical(fs::absolute(main).parent_path());
  fs::path root = folder;
  for (std::size_t level = levels_below_root(file.text); level > 0; --level) root = root.parent_path();
  file.name = (folder / file.name).lexically_relative(root);

  FileList list{.names = list_files(root, folder), .read = {}};
  list.read = [&](std::size_t index) {
    try {
      return read_start({root / list.names[index]}, kMostSourceBytes + 1);
    } catch (const io::InputError&) {
      // It may be no part of the program. If it is one, the compiler says what is lacking.
      return std::string();
    }
  };
  return PartFinder(list, std::move(file), language).find();
}

}  // namespace gridsmith::kit
