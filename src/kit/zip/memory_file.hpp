#pragma once

#include <minizip/ioapi.h>

#include <new>
#include <string>

namespace gridsmith::kit {

/// A file in memory, as minizip reads and writes one.
struct MemoryFile {
  std::string bytes;
  std::size_t position = 0;

  /// They point at this.
  [[nodiscard]] zlib_filefunc64_def functions() {
    const auto open = [](voidpf opaque, const void*, int) { return opaque; };
    const auto tell = [](voidpf, voidpf stream) { return ZPOS64_T{of(stream).position}; };
    const auto succeed = [](voidpf, voidpf) { return 0; };
    return {open, read, write, tell, seek, succeed, succeed, this};
  }

 private:
  static MemoryFile& of(voidpf stream) { return *static_cast<MemoryFile*>(stream); }

  static uLong read(voidpf /*opaque*/, voidpf stream, void* data, uLong size) {
    const std::size_t count = of(stream).bytes.copy(static_cast<char*>(data), size, of(stream).position);
    of(stream).position += count;
    return count;
  }

  static uLong write(voidpf /*opaque*/, voidpf stream, const void* data, uLong size) {
    try {
      of(stream).bytes.replace(of(stream).position, size, static_cast<const char*>(data), size);
    } catch (const std::bad_alloc&) {
      return 0;
    }
    of(stream).position += size;
    return size;
  }

  static long seek(voidpf /*opaque*/, voidpf stream, ZPOS64_T offset, int origin) {
    MemoryFile& file = of(stream);
    const std::size_t base = origin == ZLIB_FILEFUNC_SEEK_END ? file.bytes.size() : file.position;
    const ZPOS64_T target = offset + (origin == ZLIB_FILEFUNC_SEEK_SET ? 0 : base);
    if (target > file.bytes.size()) return -1;
    file.position = target;
    return 0;
  }
};

}  // namespace gridsmith::kit
