#include <minizip/unzip.h>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <mutex>

#include "io/errors.hpp"
#include "io/text.hpp"
#include "kit/zip/zip.hpp"

namespace gridsmith::kit {
namespace {

/// Lives as long as any of its entries.
class OpenZip {
 public:
  explicit OpenZip(io::InputFile file) : file_(std::move(file)) {
    // minizip reads the source's stream as it would a file of its own, and leaves it open.
    zlib_filefunc64_def functions{};
    fill_fopen64_filefunc(&functions);
    functions.opaque = source_.stream();
    functions.zopen64_file = [](voidpf stream, const void*, int) { return stream; };
    functions.zclose_file = [](voidpf, voidpf) { return 0; };
    zip_.reset(unzOpen2_64("", &functions));
    if (!zip_) fail("is not a zip, or is cut short");
  }

  [[nodiscard]] unzFile handle() const { return zip_.get(); }
  [[noreturn]] void fail(const std::string& fault) const { throw io::InputError(source_.name() + " " + fault); }

  /// An entry that is longer than it claims to be fails its checksum.
  [[nodiscard]] std::string read(unz64_file_pos position, std::uint64_t size) {
    std::string bytes(size, '\0');
    const std::lock_guard lock(mutex_);
    const bool is_whole = unzGoToFilePos64(handle(), &position) == UNZ_OK && unzOpenCurrentFile(handle()) == UNZ_OK &&
                          unzReadCurrentFile(handle(), bytes.data(), static_cast<unsigned>(size)) == std::ssize(bytes);
    if (unzCloseCurrentFile(handle()) != UNZ_OK || !is_whole) fail("is damaged");
    return bytes;
  }

 private:
  io::InputFile file_;
  io::Source source_{file_};
  std::unique_ptr<void, int (*)(unzFile)> zip_{nullptr, unzClose};
  std::mutex mutex_;
};

std::string fault_of_entry(const std::filesystem::path& path, const unz_file_info64& info) {
  constexpr uLong kIsEncrypted = 1;
  constexpr uLong kFileType = 0170000;
  constexpr uLong kLink = 0120000;
  if (path.is_absolute() || std::ranges::count(path, "..") != 0) return "leads out of its folder";
  if ((info.external_fa >> 16 & kFileType) == kLink) return "is a link, which is not followed";
  if ((info.flag & kIsEncrypted) != 0) return "needs a password";
  if (info.compression_method != 0 && info.compression_method != Z_DEFLATED)
    return "is packed by another method than Deflate";
  return "";
}

}  // namespace

void list_zip(io::InputFile zip, const std::function<void(StoredFile)>& visit) {
  const auto archive = std::make_shared<OpenZip>(std::move(zip));
  unz_global_info64 whole{};
  if (unzGetGlobalInfo64(archive->handle(), &whole) == UNZ_OK && whole.number_entry == 0) return;
  constexpr std::size_t kLongestName = 0xFFFF;
  std::string name(kLongestName + 1, '\0');
  for (int status = unzGoToFirstFile(archive->handle()); status != UNZ_END_OF_LIST_OF_FILE;
       status = unzGoToNextFile(archive->handle())) {
    unz_file_info64 info{};
    unz64_file_pos position{};
    if (status != UNZ_OK || unzGetFilePos64(archive->handle(), &position) != UNZ_OK ||
        unzGetCurrentFileInfo64(archive->handle(), &info, name.data(), kLongestName, nullptr, 0, nullptr, 0) != UNZ_OK)
      archive->fail("is damaged");
    std::string path = name.substr(0, name.find('\0'));
    // Some Windows programs write their own separator.
    std::ranges::replace(path, '\\', '/');
    std::string fault = fault_of_entry(path, info);
    if (fault.empty()) path = std::filesystem::path(path).lexically_normal();
    visit({std::move(path), std::max(info.uncompressed_size, info.compressed_size), std::move(fault),
           [archive, position, size = info.uncompressed_size] { return archive->read(position, size); }});
  }
}

}  // namespace gridsmith::kit
