#include <minizip/zip.h>

#include <algorithm>
#include <new>
#include <sstream>
#include <utility>

#include "kit/zip/zip.hpp"

namespace gridsmith::kit {
namespace {

std::ostream& stream_of(voidpf stream) { return *static_cast<std::ostream*>(stream); }

/// In a new zip, minizip reads nothing, and seeks only from the start.
zlib_filefunc64_def functions_for(std::ostream& archive) {
  const auto open = [](voidpf stream, const void*, int) { return stream; };
  const auto write = [](voidpf, voidpf stream, const void* bytes, uLong size) {
    return stream_of(stream).write(static_cast<const char*>(bytes), static_cast<std::streamsize>(size)) ? size : 0;
  };
  const auto tell = [](voidpf, voidpf stream) { return static_cast<ZPOS64_T>(stream_of(stream).tellp()); };
  const auto seek = [](voidpf, voidpf stream, ZPOS64_T offset, int) {
    return stream_of(stream).seekp(static_cast<std::streamoff>(offset)) ? 0L : -1L;
  };
  const auto succeed = [](voidpf, voidpf) { return 0; };
  return {open, nullptr, write, tell, seek, succeed, succeed, &archive};
}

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
  std::ostringstream archive;
  zlib_filefunc64_def functions = functions_for(archive);
  const zipFile zip = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions);
  bool written = true;
  for (const auto& [path, bytes] : files) written = written && add_entry(zip, path, bytes);
  // In memory, nothing else can go wrong.
  if (zipClose(zip, nullptr) != ZIP_OK || !written) throw std::bad_alloc();
  return std::move(archive).str();
}

}  // namespace gridsmith::kit
