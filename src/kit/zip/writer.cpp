#include "kit/zip/writer.hpp"

#include <minizip/zip.h>

#include <algorithm>

#include "kit/zip/memory_file.hpp"

namespace gridsmith::kit {
namespace {

bool add_entry(zipFile zip, const std::string& path, const std::string& bytes) {
  constexpr uLong kMadeOnUnix = 3 << 8 | 20;
  constexpr uLong kRegularFileMode = 0100644;
  constexpr uLong kNameIsUtf8 = 1 << 11;
  const uLong flags = std::ranges::any_of(path, [](unsigned char byte) { return byte >= 0x80; }) ? kNameIsUtf8 : 0;
  zip_fileinfo info{};
  info.tmz_date.tm_mday = 1;
  info.tmz_date.tm_year = 2020;
  info.external_fa = kRegularFileMode << 16;
  return zipOpenNewFileInZip4(zip, path.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED, Z_BEST_SPEED, 0,
                              -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, nullptr, 0, kMadeOnUnix,
                              flags) == ZIP_OK &&
         zipWriteInFileInZip(zip, bytes.data(), static_cast<unsigned>(bytes.size())) == ZIP_OK &&
         zipCloseFileInZip(zip) == ZIP_OK;
}

}  // namespace

std::string zipped(const Files& files) {
  MemoryFile archive;
  zlib_filefunc64_def functions = archive.functions();
  const zipFile zip = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions);
  bool written = true;
  for (const auto& [path, bytes] : files) written = written && add_entry(zip, path, bytes);
  // In memory, nothing else can go wrong.
  if (zipClose(zip, nullptr) != ZIP_OK || !written) throw std::bad_alloc();
  return std::move(archive.bytes);
}

}  // namespace gridsmith::kit
