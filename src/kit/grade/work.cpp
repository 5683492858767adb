#include "kit/grade/work.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "io/errors.hpp"
#include "io/text.hpp"
#include "kit/grade/submission.hpp"
#include "kit/process/limits.hpp"

namespace gridsmith::kit {
namespace {

constexpr int kDeepestZip = 3;
constexpr std::size_t kLongestPath = 1000;
constexpr std::size_t kMostWorkFiles = 2000;
constexpr std::uint64_t kMostSourceMebibytes = 32;
constexpr std::size_t kMostPrograms = 100;

bool has_any_extension(std::string_view name, std::initializer_list<std::string_view> extensions) {
  return std::ranges::any_of(extensions,
                             [&](std::string_view extension) { return io::has_extension(name, extension); });
}

bool is_in_other_language(std::string_view name) {
  return has_any_extension(name,
                           {".kt", ".cs", ".rb",   ".hs",  ".scala", ".swift", ".ts", ".php", ".pl",  ".lua", ".jl",
                            ".r",  ".ml", ".dart", ".zig", ".nim",   ".m",     ".fs", ".vb",  ".f90", ".rkt"});
}

bool is_other_archive(std::string_view name) {
  return has_any_extension(name, {".rar", ".7z", ".tar", ".tgz", ".gz", ".xz", ".bz2"});
}

/// Python's virtual environments and Conda's. One that was made in the work's own folder leaves that folder to it.
Words environment_folders(const std::vector<StoredFile>& files) {
  std::set<std::string> folders;
  for (const StoredFile& file : files)
    for (const std::string_view mark : {"/pyvenv.cfg", "/conda-meta/"})
      if (const std::size_t place = ("/" + file.name).find(mark); place != std::string::npos)
        folders.insert(file.name.substr(0, place));
  if (folders.erase("") != 0) folders.insert({"bin/", "Scripts/", "lib64"});
  return {folders.begin(), folders.end()};
}

/// Canvas makes helper-1.py, or adds a UUID, when helper.py is handed in again.
std::string without_canvas_suffix(const std::string& name) {
  constexpr std::size_t kUuidLength = 36;
  const std::size_t dot = std::min(name.rfind('.'), name.size());
  std::string_view stem = std::string_view(name).substr(0, dot);
  if (const std::string_view tail = stem.substr(stem.size() - std::min(stem.size(), kUuidLength + 1));
      stem.size() > kUuidLength + 1 && tail.front() == '-' && std::ranges::count(tail, '-') == 5 &&
      tail.find_first_not_of("0123456789abcdef-") == std::string::npos)
    stem.remove_suffix(tail.size());
  for (std::size_t dash = 0;
       (dash = stem.rfind('-')) != std::string::npos && dash != 0 && io::parse_number(stem.substr(dash + 1));)
    stem = stem.substr(0, dash);
  return std::string(stem) + name.substr(dot);
}

class Unpacker {
 public:
  Unpacker(const LanguageTable& languages, const std::set<Fingerprint>& starter)
      : languages_(languages), starter_(starter) {}

  /// `folder` is where they go in the work.
  void add_all(const std::vector<StoredFile>& files, const std::string& folder = "", int depth = 0) {
    const Words environments = environment_folders(files);
    if (environments.size() > kMostPrograms) throw LimitError("the work holds too many virtual environments");
    for (const StoredFile& file : files) {
      if (std::ranges::any_of(environments, [&](const std::string& start) { return file.name.starts_with(start); }))
        continue;
      try {
        add(folder + file.name, file, depth);
      } catch (const io::InputError& error) {
        add_obstacle(error.what());
      }
    }
  }

  /// A name is kept if another file has the shorter one, or mentions this one.
  void restore_canvas_names() {
    for (SourceFile& file : work_.files) {
      const std::string original = without_canvas_suffix(file.name);
      const auto objects = [&](const SourceFile& other) {
        return other.name == original || (&other != &file && other.text.find(file.name) != std::string::npos);
      };
      if (file.name.find('/') == std::string::npos && std::ranges::none_of(work_.files, objects)) file.name = original;
    }
  }

  [[nodiscard]] const std::vector<SourceFile>& files() const { return work_.files; }

  [[nodiscard]] Work finish() && {
    for (const SourceFile& file : work_.files)
      if (is_in_other_language(file.name) && languages_.language_of(file.name) == nullptr && !is_starter(file))
        add_obstacle((io::quote(file.name) + " is in a language that is not set up" +
                      io::advice("; add it with " + io::option("languages")))
                         .text());
    work_.programs = find_programs(work_.files, languages_);
    const bool has_starter =
        std::erase_if(work_.programs, [&](std::size_t index) { return is_starter(work_.files[index]); }) != 0;
    if (work_.programs.size() > kMostPrograms)
      throw LimitError(fmt::format("the work holds more than {} programs", kMostPrograms));
    if (work_.programs.empty() && has_starter) add_obstacle("the work holds no program but the starter's");
    if (work_.programs.empty())
      add_obstacle(first_name_.empty() ? "the work is empty"
                                       : "the work holds no program, only files such as " + io::quote(first_name_));
    return std::move(work_);
  }

 private:
  void add(const std::string& name, const StoredFile& file, int depth) {
    if (!file.fault.empty()) return add_obstacle(io::quote(name.empty() ? file.origin : name) + " " + file.fault);
    if (name.empty() || name.ends_with('/')) return;
    if (name.size() > kLongestPath) throw LimitError(fmt::format("a path is longer than {} bytes", kLongestPath));
    if (io::has_extension(name, ".zip")) return add_zip(name, file, depth + 1);
    if (first_name_.empty()) first_name_ = name;
    if (is_other_archive(name)) return add_obstacle(io::quote(name) + " is packed, and only zips are opened");

    // Notepad adds .txt, and some sites take nothing else.
    const std::string bare = io::has_extension(name, ".txt") ? name.substr(0, name.rfind('.')) : name;
    if (io::has_extension(bare, ".ipynb")) {
      charge(file);
      for (SourceFile& source : notebook_sources({bare, file.read()}))
        if (is_wanted(source.name)) keep(std::move(source), file);
    } else if (is_wanted(bare) || is_wanted(name)) {
      charge(file);
      check_source_size(file.size);
      keep({is_wanted(bare) ? bare : name, file.read()}, file);
    }
  }

  void add_zip(const std::string& name, const StoredFile& zip, int depth) {
    if (depth > kDeepestZip) throw LimitError(fmt::format("zips lie more than {} deep in each other", kDeepestZip));
    charge(zip);
    add_all(list_inner_zip(zip, entries_left_), name + "/", depth);
  }

  void keep(SourceFile source, const StoredFile& stored) {
    if (work_.files.size() == kMostWorkFiles)
      throw LimitError(fmt::format("the work holds more than {} source files", kMostWorkFiles));
    check_source_size(source.text.size());
    source_bytes_ += source.text.size();
    if (!names_.insert(source.name).second) source.name.insert(0, fmt::format("copy-{}/", work_.files.size()));
    work_.files.push_back(std::move(source));
    work_.origins.push_back(stored.origin);
  }

  void charge(const StoredFile& file) {
    if (file.size > bytes_left_)
      throw LimitError(fmt::format("the work unpacks to more than {} MiB", kMostUnpackedMebibytes));
    bytes_left_ -= file.size;
  }

  void check_source_size(std::uint64_t more_bytes) const {
    if (source_bytes_ + more_bytes > kMostSourceMebibytes * kMebibyte)
      throw LimitError(fmt::format("the work holds more than {} MiB of sources", kMostSourceMebibytes));
  }

  void add_obstacle(std::string obstacle) {
    if (work_.obstacle.empty()) work_.obstacle = std::move(obstacle);
  }

  [[nodiscard]] bool is_wanted(std::string_view name) const {
    return languages_.is_source_or_part(name) || is_in_other_language(name);
  }
  [[nodiscard]] bool is_starter(const SourceFile& file) const {
    return !starter_.empty() && starter_.contains(fingerprint_of(file.text));
  }

  const LanguageTable& languages_;
  const std::set<Fingerprint>& starter_;
  Work work_;
  std::set<std::string> names_;
  std::string first_name_;
  std::size_t entries_left_ = kMostZipEntries;
  std::uint64_t bytes_left_ = kMostUnpackedMebibytes * kMebibyte;
  std::uint64_t source_bytes_ = 0;
};

}  // namespace

Fingerprint fingerprint_of(std::string_view source) {
  std::string text(io::without_byte_order_mark(source));
  std::erase_if(text, [](unsigned char byte) { return std::isspace(byte) != 0; });
  return std::hash<std::string>()(text);
}

Work open_work(const Submission& submission, const LanguageTable& languages, const std::set<Fingerprint>& starter) {
  Unpacker unpacker(languages, starter);
  unpacker.add_all(submission.files);
  if (submission.system == CourseSystem::canvas) unpacker.restore_canvas_names();
  return std::move(unpacker).finish();
}

std::set<Fingerprint> read_starter(const std::filesystem::path& place, const LanguageTable& languages) {
  std::set<Fingerprint> fingerprints;
  Unpacker unpacker(languages, fingerprints);
  unpacker.add_all(list_files(place));
  for (const SourceFile& file : unpacker.files()) fingerprints.insert(fingerprint_of(file.text));
  if (fingerprints.empty())
    throw io::InputError(io::printable(place.string()) + ": expected the starter's source files, found none");
  return fingerprints;
}

}  // namespace gridsmith::kit
