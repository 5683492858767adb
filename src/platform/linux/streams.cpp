#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <optional>
#include <utility>

#include "platform/files.hpp"
#include "platform/linux/clean_up.hpp"
#include "platform/linux/descriptor.hpp"

namespace gridsmith::platform {
namespace {

Stream opened(std::FILE* stream) {
  if (stream == nullptr) throw_system_error();
  return Stream(stream);
}

std::optional<std::pair<dev_t, ino_t>> identity_of(const std::string& path) {
  struct stat status {};
  const bool exists = (path == "-" ? fstat(STDIN_FILENO, &status) : stat(path.c_str(), &status)) == 0;
  if (!exists || (!S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode))) return std::nullopt;
  return std::pair(status.st_dev, status.st_ino);
}

}  // namespace

bool is_plain_file(const std::string& path) {
  struct stat status {};
  return lstat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode);
}

bool is_within(const std::string& path, const std::string& place) {
  const auto identity = identity_of(place);
  if (!identity) return false;
  if (identity == identity_of(path)) return true;
  std::error_code missing;
  for (auto folder = std::filesystem::canonical(path, missing); folder.has_relative_path();
       folder = folder.parent_path())
    if (identity == identity_of(folder)) return true;
  return false;
}

bool is_taken(const std::string& path) {
  std::error_code missing;
  return std::filesystem::exists(std::filesystem::symlink_status(path, missing));
}

void rename_file(const std::string& from, const std::string& to) { std::filesystem::rename(from, to); }

std::vector<std::string> paths_beneath(const std::string& folder) {
  namespace fs = std::filesystem;
  std::vector<std::string> paths;
  std::error_code unreadable;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, unreadable);
       entry != fs::end(entry); entry.increment(unreadable))
    paths.push_back(entry->path().string());
  return paths;
}

Stream open_for_reading(const std::string& path) {
  Stream stream = opened(path == "-" ? stdin : std::fopen(path.c_str(), "rbe"));
  struct stat status {};
  if (fstat(fileno(stream.get()), &status) == 0 && S_ISDIR(status.st_mode)) throw_system_error(EISDIR);
  return stream;
}

Stream open_bytes(std::string_view bytes) {
  return opened(fmemopen(const_cast<char*>(bytes.data()), bytes.size(), "r"));
}

Stream open_nameless_file(const std::filesystem::path& folder) {
  const std::filesystem::path path = unique_path(folder);
  const SignalBlock until_it_has_no_name;
  const Descriptor file(checked(open(path.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600)));
  unlink(path.c_str());
  return opened(fdopen(fcntl(file.get(), F_DUPFD_CLOEXEC, 0), "w+b"));
}

}  // namespace gridsmith::platform
