#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "io/source.hpp"

namespace gridsmith::kit {

/// A file in a zip or a folder, not yet read.
struct StoredFile {
  /// With '/' between its parts, and at its end if it is a folder.
  std::string path;
  /// Reading takes time and memory in proportion to this, so look at it first.
  std::uint64_t size = 0;
  /// Why it must not be read, such as "is a link"; or empty.
  std::string fault = {};
  /// Any thread may call it, even after the listing has ended. Throws InputError.
  std::function<std::string()> read = {};
};

/// Gives each entry of an untrusted zip to `visit`, and unpacks none. Throws InputError if it is no zip.
void list_zip(io::InputFile zip, const std::function<void(StoredFile)>& visit);

}  // namespace gridsmith::kit
