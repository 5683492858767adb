#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace gridsmith::platform {

struct CloseStream {
  void operator()(std::FILE* stream) const {
    if (stream != stdin) std::fclose(stream);
  }
};
using Stream = std::unique_ptr<std::FILE, CloseStream>;

/// A file, or standard input for "-". A folder is refused.
[[nodiscard]] Stream open_for_reading(const std::string& path);

/// A stream that reads `bytes`, which must outlive it.
[[nodiscard]] Stream open_bytes(std::string_view bytes);

/// A file to write and read back that nothing can leave behind. It is in `folder` where the system lets us choose.
[[nodiscard]] Stream open_nameless_file(const std::filesystem::path& folder);

/// Where output goes. A file appears whole, on `commit`, or not at all. Anything else gets its bytes as they come.
class Destination {
 public:
  virtual ~Destination() = default;
  virtual void write(std::string_view bytes) = 0;
  virtual void commit() = 0;
};

/// Standard output for "-". A path that names an open descriptor, such as /dev/fd/3, means that descriptor.
/// Only a command writes files, so the plain platform, which has none, lacks this.
[[nodiscard]] std::unique_ptr<Destination> open_destination(const std::string& path);

/// Whether `open_destination` would pass bytes on as they come: to a descriptor, a device or a pipe.
[[nodiscard]] bool is_stream(const std::string& path);

/// Whether it exists, and is no link, folder, device or pipe.
[[nodiscard]] bool is_plain_file(const std::string& path);

// The rest are for the command, which the plain platform lacks.

/// Whether `path` leads to the stored file `place`, or into that folder, through any links. "-" is standard input.
[[nodiscard]] bool is_within(const std::string& path, const std::string& place);

/// The paths of all that a folder holds, at any depth; none for anything else.
[[nodiscard]] std::vector<std::string> paths_beneath(const std::string& folder);

/// Whether anything has this name, even a link that leads nowhere.
[[nodiscard]] bool is_taken(const std::string& path);

void rename_file(const std::string& from, const std::string& to);

}  // namespace gridsmith::platform
