#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <set>
#include <utility>

#include "io/errors.hpp"
#include "kit/export/package.hpp"
#include "platform/folders.hpp"

namespace gridsmith::kit {
namespace {

namespace fs = std::filesystem;
using Paths = std::set<std::string>;

/// Not hidden, since Kattis refuses such names. Every judge but Luogu passes over an unknown file at the top.
constexpr std::string_view kListName = "exported-files.txt";
/// Luogu's folder keeps here all that must stay out of its upload, and the list goes with that.
constexpr std::string_view kExtrasFolder = "extras/";
constexpr std::string_view kListHeading =
    "# gridsmith wrote these files. It replaces this folder only if it holds no other.";

void add_list(Files& files) {
  const bool has_extras =
      std::ranges::any_of(files, [](const auto& file) { return file.first.starts_with(kExtrasFolder); });
  std::string& list = files[std::string(has_extras ? kExtrasFolder : "").append(kListName)];
  list = std::string(kListHeading) + '\n';
  for (const auto& file : files) list += file.first + '\n';
}

/// Empty if this is no such list. Version control may have changed its line ends.
Paths read_list(const fs::path& path) {
  Paths listed;
  if (!fs::is_regular_file(path)) return listed;
  std::ifstream file(path);
  std::string line;
  if (!std::getline(file, line) || !line.starts_with(kListHeading)) return listed;
  while (std::getline(file, line)) listed.insert(line.substr(0, line.find('\r')));
  return listed;
}

/// Throws ArgumentError unless the folder holds a package and nothing else.
void expect_only_a_package(const fs::path& folder, const std::string& name) {
  Paths own = read_list(folder / kListName);
  if (own.empty()) own = read_list(folder / kExtrasFolder / kListName);
  if (own.empty()) throw ArgumentError(name + " has no list of exported files, so --force will not delete it");
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    const std::string path = entry.path().lexically_relative(folder);
    if (entry.is_symlink() || !(entry.is_directory() || own.contains(path)))
      throw ArgumentError(fmt::format(
          "{} holds {}{}, which is no part of a package, so --force will not delete it; move that away first", name,
          path, entry.is_symlink() ? " (a link)" : ""));
  }
}

}  // namespace

PackageFolder::PackageFolder(std::string path, bool force) : name_(std::move(path)) {
  io::writing(name_, [&] {
    target_ = fs::weakly_canonical(fs::absolute(name_));
    if (!target_.has_filename()) target_ = target_.parent_path();
    if (!fs::exists(fs::symlink_status(target_))) return;
    if (!fs::is_directory(target_))
      throw ArgumentError(name_ + " exists and is not a folder; for a zip, end the path in .zip");
    if (const fs::path here = fs::current_path(); std::ranges::mismatch(target_, here).in1 == target_.end())
      throw ArgumentError(name_ + " holds the current folder, so it cannot be replaced; name a new folder");
    taken_ = !fs::is_empty(target_);
    if (taken_ && !force) throw ArgumentError(name_ + " exists; add --force to replace an earlier package");
    if (taken_) expect_only_a_package(target_, name_);
  });
}

void PackageFolder::write(Files files) const {
  add_list(files);
  io::writing(name_, [&] {
    const platform::ScratchFolder staging(target_.parent_path());
    const fs::path fresh = staging.path() / "new";
    for (const auto& [path, bytes] : files) {
      fs::create_directories((fresh / path).parent_path());
      platform::write_new_file(fresh / path, bytes);
    }
    if (taken_) {
      platform::replace_folder(target_, fresh, staging.path() / "old");
    } else {
      fs::rename(fresh, target_);
    }
  });
}

}  // namespace gridsmith::kit
