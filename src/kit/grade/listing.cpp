#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "io/errors.hpp"
#include "io/text.hpp"
#include "kit/grade/submission.hpp"
#include "kit/reading.hpp"
#include "kit/words.hpp"

namespace gridsmith::kit {
namespace {

namespace fs = std::filesystem;

bool is_left_by_a_tool(std::string_view name) {
  constexpr std::string_view kToolFolders[] = {"CMakeFiles", "node_modules", "__pycache__", "site-packages"};
  // Moodle starts a folder's name with the person's, and people with one name often have "." for the other.
  const bool is_hidden = name.starts_with('.') && name != ".." && name.find("_assignsubmission_") == std::string::npos;
  return is_hidden || is_system_litter(name) || std::ranges::count(kToolFolders, name) != 0;
}

/// The folder that holds a tool's file is kept, since it may be all that shows that a person handed something in.
void add_zip_entry(StoredFile entry, std::vector<StoredFile>& files) {
  const std::vector<std::string_view> parts = split(entry.name, '/');
  if (const auto part = std::ranges::find_if(parts, is_left_by_a_tool); part != parts.end()) {
    entry = {std::string(parts.front().data(), part->data())};
    if (entry.name.starts_with('/') || entry.name.find("../") != std::string::npos) return;
    if (!files.empty() && files.back().name == entry.name) return;
  }
  if (!entry.name.empty()) files.push_back(std::move(entry));
}

void add_folder(const fs::path& root, const std::string& folder, const std::set<fs::path>& leave_out,
                std::vector<StoredFile>& files) {
  std::error_code error;
  for (fs::directory_iterator entry(root / folder, error), end; !error && entry != end; entry.increment(error)) {
    const std::string name = entry->path().filename();
    if (is_left_by_a_tool(name) || leave_out.contains(folder + name)) continue;
    std::error_code gone;
    const fs::file_status status = entry->symlink_status(gone);
    if (fs::is_directory(status)) {
      files.push_back({folder + name + "/"});
      add_folder(root, folder + name + "/", leave_out, files);
    } else if (fs::is_regular_file(status)) {
      const std::uint64_t size = entry->file_size(gone);
      files.push_back(
          {folder + name, size, "", [path = entry->path().string(), size] { return read_start({path}, size); }});
    } else {
      files.push_back({folder + name, 0, "is a link or a special file, which is not read"});
    }
  }
  if (!error) return;
  if (folder.empty())
    throw io::InputError(io::printable(root.string()) + ": cannot read the folder: " + error.message());
  files.push_back({folder, 0, "cannot be read: " + error.message()});
}

}  // namespace

std::vector<StoredFile> list_files(const fs::path& place, std::span<const fs::path> leave_out) {
  std::vector<StoredFile> files;
  std::error_code missing;
  if (io::has_extension(place.string(), ".zip") && !fs::is_directory(place, missing)) {
    list_zip({place}, [&](StoredFile entry) { add_zip_entry(std::move(entry), files); });
  } else {
    std::set<fs::path> relative;
    for (const fs::path& path : leave_out)
      relative.insert(fs::relative(fs::absolute(path / "", missing), place, missing).concat("/").parent_path());
    add_folder(place, "", relative, files);
  }
  std::ranges::stable_sort(files, {}, &StoredFile::name);
  return files;
}

std::vector<StoredFile> list_inner_zip(const StoredFile& zip, std::size_t& entries_left) {
  std::vector<StoredFile> files;
  list_zip({fs::path(zip.origin).filename(), zip.read()}, [&](StoredFile entry) {
    if (entries_left == 0) throw LimitError(fmt::format("the zips hold more than {} files", kMostZipEntries));
    --entries_left;
    add_zip_entry(std::move(entry), files);
  });
  for (StoredFile& file : files) file.origin.insert(0, zip.origin + "/");
  std::ranges::stable_sort(files, {}, &StoredFile::name);
  return files;
}

}  // namespace gridsmith::kit
