#include "platform/files.hpp"

#include <cerrno>
#include <system_error>

namespace gridsmith::platform {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void throw_errno() { throw std::system_error(errno, std::generic_category()); }

Stream opened(std::FILE* stream) {
  if (stream == nullptr) throw_errno();
  return Stream(stream);
}

void write_all(std::FILE* stream, std::string_view bytes) {
  if (bytes.empty()) return;
  if (std::fwrite(bytes.data(), 1, bytes.size(), stream) != bytes.size() || std::fflush(stream) != 0) throw_errno();
}

}  // namespace

Stream open_for_reading(const std::string& path) {
  if (path == "-") return Stream(stdin);
  if (std::error_code missing; fs::is_directory(path, missing))
    throw std::system_error(std::make_error_code(std::errc::is_a_directory));
  return opened(std::fopen(path.c_str(), "rb"));
}

// The standard library has no FILE over memory.
Stream open_bytes(std::string_view bytes) {
  Stream stream = opened(std::tmpfile());
  write_all(stream.get(), bytes);
  std::rewind(stream.get());
  return stream;
}

Stream open_nameless_file(const fs::path& /*folder*/) { return opened(std::tmpfile()); }

bool is_stream(const std::string& path) {
  std::error_code missing;
  return path == "-" || fs::is_other(path, missing);
}

bool is_plain_file(const std::string& path) {
  std::error_code missing;
  return std::filesystem::is_regular_file(std::filesystem::symlink_status(path, missing));
}

}  // namespace gridsmith::platform
