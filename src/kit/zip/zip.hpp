#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>

#include "io/source.hpp"

namespace gridsmith::kit {

/// A file in a zip or a folder, not yet read.
struct StoredFile {
  /// With '/' between its parts, and at its end if it is a folder.
  std::string name;
  /// Reading takes time and memory in proportion to this, so look at it first.
  std::uint64_t size = 0;
  /// Why it must not be read, such as "is a link"; or empty.
  std::string fault = {};
  /// Any thread may call it, even after the listing has ended. Throws InputError.
  std::function<std::string()> read = {};
  /// Its path from the outermost folder or zip, which stays when `name` loses its start.
  std::string origin = name;
};

/// Gives each entry of an untrusted zip to `visit`, and unpacks none. Throws InputError if it is no zip.
void list_zip(io::InputFile zip, const std::function<void(StoredFile)>& visit);

/// Each file's bytes, by its relative path.
using Files = std::map<std::string, std::string>;

/// The bytes of a zip. They hold no clock time, so the same files always give the same bytes.
[[nodiscard]] std::string zipped(const Files& files);

}  // namespace gridsmith::kit
