
#include <algorithm>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <tuple>

#include "io/errors.hpp"
#include "io/text.hpp"
#include "kit/grade/submission.hpp"
#include "kit/process/limits.hpp"
#include "kit/words.hpp"

namespace gridsmith::kit {
namespace {

using ClassFiles = std::vector<StoredFile>;

/// Whose a file is, and what they called it.
struct Attribution {
  Submission owner;
  std::string name;
};

/// The file or folder at the top of a path. A folder keeps its '/', and a path that leads out stays whole.
std::string top_of(const std::string& path) {
  const std::size_t slash = path.find('/');
  return slash == std::string::npos || slash == 0 || path.starts_with("../") ? path : path.substr(0, slash + 1);
}

bool is_readme(const std::string& path) {
  return path.find('/') == std::string::npos && lower_case(std::filesystem::path(path).stem()) == "readme";
}

std::set<std::string> tops_of(const ClassFiles& files) {
  std::set<std::string> tops;
  for (const StoredFile& file : files)
    if (!is_readme(file.name)) tops.insert(top_of(file.name));
  return tops;
}

/// NAME_ID_assignsubmission_KIND/FILE, or with _FILE. NAME holds no '_', and the default team has no ID.
std::optional<Attribution> read_moodle_name(const std::string& path) {
  constexpr std::string_view kMark = "_assignsubmission_";
  const std::size_t mark = top_of(path).find(kMark);
  if (mark == std::string::npos) return std::nullopt;
  Submission owner{path.substr(0, mark), CourseSystem::moodle};
  if (const std::size_t gap = owner.name.rfind('_');
      gap != std::string::npos && io::parse_number(owner.name.substr(gap + 1))) {
    owner.id = owner.name.substr(gap + 1);
    owner.name.erase(gap);
  }
  const std::size_t kind_end = path.find_first_of("_/", mark + kMark.size());
  if (kind_end == std::string::npos) return Attribution{owner, path};
  return Attribution{owner, path.substr(kind_end + (path.compare(kind_end, 2, "_/") == 0 ? 2 : 1))};
}

/// NAME[_LATE]_USER_FILE_ORIGINAL, or with _text.html or _link.html after USER. NAME may hold '_'. Anonymous work
/// starts with [LATE_]anon_CODE.
std::optional<Attribution> read_canvas_name(const std::string& path) {
  const std::string top = top_of(path);
  const std::vector<std::string_view> pieces = split(top, '_');
  const auto is_number = [&](std::size_t index) { return index < pieces.size() && io::parse_number(pieces[index]); };
  const auto start_of = [&](std::size_t index) { return static_cast<std::size_t>(pieces[index].data() - top.data()); };

  std::size_t user = top.starts_with("LATE_anon_") ? 2 : 1;
  const bool is_anonymous = user == 2 || (top.starts_with("anon_") && !top.starts_with("anon_LATE_"));
  while (!is_anonymous && user < pieces.size() && !is_number(user)) ++user;
  if (user + 1 >= pieces.size()) return std::nullopt;

  Submission owner{top.substr(0, start_of(user) - 1), CourseSystem::canvas, std::string(pieces[user])};
  owner.late = is_anonymous ? user == 2 : owner.name.ends_with("_LATE");
  if (owner.late) owner.name = is_anonymous ? "anon" : owner.name.substr(0, owner.name.rfind('_'));
  if (is_number(user + 1) && user + 2 < pieces.size()) {
    owner.file_id = pieces[user + 1];
    return Attribution{owner, path.substr(start_of(user + 2))};
  }
  const std::string rest = path.substr(start_of(user + 1));
  return rest == "text.html" || rest == "link.html" ? std::optional(Attribution{owner, rest}) : std::nullopt;
}

/// ana/FILE, ana.py, ana.cpp.txt or ana.tar.gz.
Attribution read_plain_name(const std::string& path) {
  const std::string top = top_of(path);
  if (top.find('/') + 1 == top.size()) return {{top.substr(0, top.size() - 1)}, path.substr(top.size())};
  if (top.find('/') != std::string::npos) return {{top}, path};
  std::filesystem::path name = std::filesystem::path(path).stem();
  constexpr std::string_view kInnerExtensions[] = {".c",  ".cc", ".cpp", ".cxx", ".py",    ".java",
                                                   ".rs", ".go", ".js",  ".pas", ".ipynb", ".tar"};
  if (std::ranges::count(kInnerExtensions, lower_case(name.extension())) != 0) name = name.stem();
  return {{name}, path};
}

/// Plain names such as ana_2024_1_even.py fit Canvas's pattern too, but there each number means one person or file.
bool is_canvas_download(const std::set<std::string>& tops) {
  std::map<std::string, std::string> names_by_id;
  std::set<std::pair<std::string, std::string>> attachments;
  std::size_t fitting = 0;
  for (const std::string& top : tops) {
    const std::optional<Attribution> file = read_canvas_name(top);
    if (!file) continue;
    const Submission& owner = file->owner;
    if (names_by_id.emplace(owner.id, owner.name).first->second != owner.name) return false;
    // A folder is a zip that the coach has unpacked in place.
    if (!top.ends_with('/') && !attachments.emplace(owner.id, owner.file_id).second) return false;
    ++fitting;
  }
  return 2 * fitting > tops.size();
}

bool is_project_name(const std::string& top, const Puzzle& puzzle) {
  constexpr std::string_view kWords[] = {"main",  "solution", "solver", "src",  "include", "lib",
                                         "test",  "tests",    "helper", "util", "utils",   "work",
                                         "final", "old",      "env",    "venv", "makefile"};
  const std::string word = lower_case(read_plain_name(top).owner.name);
  return word == puzzle.name || word == puzzle.alias || std::ranges::count(kWords, word) != 0 || top.ends_with(".h") ||
         top.ends_with(".hpp");
}

/// What is inside the one folder or zip that holds all the files, if there is such a thing.
std::optional<ClassFiles> look_inside(const ClassFiles& files) {
  const std::set<std::string> tops = tops_of(files);
  if (tops.size() != 1) return std::nullopt;
  const std::string& top = *tops.begin();
  if (top.ends_with('/')) {
    ClassFiles inside;
    for (const StoredFile& file : files)
      if (file.name != top && !is_readme(file.name)) inside.emplace_back(file).name.erase(0, top.size());
    return inside;
  }
  const StoredFile& zip = *std::ranges::find(files, top, &StoredFile::name);
  if (!io::has_extension(top, ".zip") || !zip.fault.empty() || zip.size > kMostUnpackedMebibytes * kMebibyte)
    return std::nullopt;
  try {
    std::size_t entries_left = kMostZipEntries;
    return list_inner_zip(zip, entries_left);
  } catch (const Error&) {
    return std::nullopt;  // It is then somebody's work, and their row gives the reason.
  }
}

/// A lone folder is a wrapper, or the work of a class of one. The roster settles which, and else the names inside it.
ClassFiles unwrapped(ClassFiles files, const Puzzle& puzzle, const IsEnrolled& is_enrolled, const io::NoteSink& note) {
  constexpr int kMostWrappers = 8;
  const auto is_person = [&](const std::string& top) {
    return read_moodle_name(top) || is_enrolled(read_plain_name(top).owner.name);
  };
  std::optional<ClassFiles> level = files;
  for (int depth = 0; level && depth <= kMostWrappers; ++depth, level = look_inside(*level)) {
    const std::set<std::string> tops = tops_of(*level);
    if (std::ranges::any_of(tops, is_person) || is_canvas_download(tops)) return std::move(*level);
    if (tops.size() < 2) continue;
    if (depth == 0) break;
    const std::size_t project_names =
        std::ranges::count_if(tops, [&](const std::string& top) { return is_project_name(top, puzzle); });
    const bool is_class = 4 * project_names < tops.size();
    note("took " + io::quote(*tops_of(files).begin()) + (is_class ? " for the class" : " for one person's work") +
         io::advice("; if it is not, list the names in " + io::option("roster")));
    return is_class ? std::move(*level) : std::move(files);
  }
  return files;
}

}  // namespace

std::vector<Submission> find_submissions(std::vector<StoredFile> files, const Puzzle& puzzle,
                                         const IsEnrolled& is_enrolled, const io::NoteSink& note) {
  files = unwrapped(std::move(files), puzzle, is_enrolled, note);
  const bool is_canvas = is_canvas_download(tops_of(files));

  std::map<std::tuple<std::string, std::size_t, std::string>, Submission> by_owner;
  for (StoredFile& file : files) {
    if (is_readme(file.name)) {
      note("passed over " + io::quote(file.name) + ", which is nobody's work");
      continue;
    }
    std::optional<Attribution> found = read_moodle_name(file.name);
    if (!found && is_canvas) found = read_canvas_name(file.name);
    if (!found) found = read_plain_name(file.name);
    const Submission& owner = found->owner;
    Submission& submission = by_owner.try_emplace({owner.name, owner.id.size(), owner.id}, owner).first->second;
    file.name = found->name;
    submission.files.push_back(std::move(file));
  }
  std::vector<Submission> submissions;
  for (auto& entry : by_owner) submissions.push_back(std::move(entry.second));
  return submissions;
}

}  // namespace gridsmith::kit
