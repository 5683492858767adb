#include "kit/export/folder.hpp"

#include <fcntl.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <utility>

#include "io/descriptor.hpp"
#include "io/errors.hpp"
#include "kit/words.hpp"

namespace gridsmith::kit {
namespace {

namespace fs = std::filesystem;

/// A hidden folder beside the target. Signals wait until it is gone again, which takes a few milliseconds.
class Staging {
 public:
  Staging(const fs::path& parent, const std::string& name) : path_(parent / ".gridsmith-XXXXXX") {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &earlier_mask_);
    if (mkdtemp(path_.data()) != nullptr) return;
    sigprocmask(SIG_SETMASK, &earlier_mask_, nullptr);
    io::throw_write_error(name);
  }
  ~Staging() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
    sigprocmask(SIG_SETMASK, &earlier_mask_, nullptr);
  }
  Staging(const Staging&) = delete;
  Staging& operator=(const Staging&) = delete;

  [[nodiscard]] fs::path operator/(const char* name) const { return fs::path(path_) / name; }

 private:
  std::string path_;
  sigset_t earlier_mask_{};
};

/// All that is not a folder, up to a number that no package reaches. A link gets a mark that no package's path has.
std::vector<std::string> list_files(const fs::path& folder) {
  constexpr std::size_t kMostFiles = 1000;
  std::vector<std::string> paths;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (!entry.is_symlink() && entry.is_directory()) continue;
    paths.push_back(entry.path().lexically_relative(folder).string() + (entry.is_symlink() ? " (a link)" : ""));
    if (paths.size() == kMostFiles) break;
  }
  std::ranges::sort(paths);
  return paths;
}

}  // namespace

PackageFolder::PackageFolder(std::string path, bool replace, std::span<const Puzzle* const> puzzles)
    : name_(std::move(path)) {
  try {
    target_ = fs::weakly_canonical(fs::absolute(name_));
    if (!target_.has_filename()) target_ = target_.parent_path();
    if (!fs::exists(fs::symlink_status(target_))) return;
    if (!fs::is_directory(target_))
      throw ArgumentError(name_ + " exists and is not a folder; for a zip, end the path in .zip");
    if (const fs::path here = fs::current_path(); std::ranges::mismatch(target_, here).in1 == target_.end())
      throw ArgumentError(name_ + " holds the current folder, so it cannot be replaced; name a new folder");
    if (fs::is_empty(target_)) return;
    if (!replace) throw ArgumentError(name_ + " exists; add --force to replace an earlier package");
    expect_package(puzzles);
    holds_package_ = true;
  } catch (const fs::filesystem_error& error) {
    throw io::WriteError("cannot write " + name_ + ": " + error.code().message());
  }
}

// Kattis allows no marker file, so a package is known by its paths: it has most of those of some layout.
void PackageFolder::expect_package(std::span<const Puzzle* const> puzzles) const {
  const std::vector<std::string> paths = list_files(target_);
  std::optional<std::vector<std::string>> fewest_strangers;
  for (const Puzzle* puzzle : puzzles)
    for (const std::string_view judge : split(kJudgeNames, '|')) {
      const Files layout = make_package(*puzzle, {.judge = std::string(judge), .paths_only = true}).files;
      std::vector<std::string> strangers = paths;
      const std::size_t known =
          std::erase_if(strangers, [&](const std::string& path) { return layout.contains(path); });
      if (2 * known > layout.size() && (!fewest_strangers || strangers.size() < fewest_strangers->size()))
        fewest_strangers = std::move(strangers);
    }
  if (!fewest_strangers) throw ArgumentError(name_ + " is not an exported package, so --force will not delete it");
  if (!fewest_strangers->empty())
    throw ArgumentError(name_ + " holds " + fewest_strangers->front() +
                        ", which is no part of a package, so --force will not delete it; move that away first");
}

void PackageFolder::write(const Files& files) const {
  const Staging staging(target_.parent_path(), name_);
  const fs::path fresh = staging / "new";
  const fs::path earlier = staging / "old";
  for (const auto& [path, bytes] : files) {
    std::error_code reported_by_open;
    fs::create_directories((fresh / path).parent_path(), reported_by_open);
    io::Descriptor file(open((fresh / path).c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666));
    if (!file) io::throw_write_error(name_);
    io::write_all(file.get(), bytes, name_);
    if (!file.close()) io::throw_write_error(name_);
  }
  if (holds_package_ && std::rename(target_.c_str(), earlier.c_str()) != 0) io::throw_write_error(name_);
  if (std::rename(fresh.c_str(), target_.c_str()) == 0) return;
  const int cause = errno;
  if (holds_package_) std::rename(earlier.c_str(), target_.c_str());
  errno = cause;
  io::throw_write_error(name_);
}

}  // namespace gridsmith::kit
