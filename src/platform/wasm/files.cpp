#include "platform/files.hpp"

#include <algorithm>
#include <cerrno>
#include <new>
#include <system_error>

#include "platform/wasm/host.hpp"

namespace gridsmith::platform {
namespace {

int checked(int result) {
  if (result < 0) throw std::system_error(-result, std::generic_category());
  return result;
}

/// A stream that calls the `read`, `write` and `seek` of a file, and deletes it when closed.
template <typename File>
Stream stream_over(std::unique_ptr<File> file, const char* mode) {
  cookie_io_functions_t calls{};
  calls.read = [](void* self, char* bytes, std::size_t size) { return static_cast<File*>(self)->read(bytes, size); };
  calls.close = [](void* self) {
    delete static_cast<File*>(self);
    return 0;
  };
  if constexpr (requires { &File::write; }) {
    calls.write = [](void* self, const char* bytes, std::size_t size) {
      return static_cast<File*>(self)->write({bytes, size});
    };
    calls.seek = [](void* self, off_t* offset, int from) { return static_cast<File*>(self)->seek(*offset, from); };
  }
  Stream stream(fopencookie(file.get(), mode, calls));
  if (!stream) throw std::bad_alloc();
  static_cast<void>(file.release());
  return stream;
}

class HostFile {
 public:
  explicit HostFile(const std::string& path) : handle_(checked(host::open(path.c_str()))) {}
  ~HostFile() { host::close(handle_); }

  ssize_t read(char* bytes, std::size_t size) const {
    const int count = host::read(handle_, bytes, size);
    if (count < 0) errno = -count;
    return std::max(count, -1);
  }

 private:
  int handle_;
};

class MemoryFile {
 public:
  explicit MemoryFile(std::string_view bytes) : bytes_(bytes) {}

  ssize_t read(char* bytes, std::size_t size) {
    const std::size_t count = bytes_.copy(bytes, size, position_);
    position_ += count;
    return static_cast<ssize_t>(count);
  }

  ssize_t write(std::string_view bytes) {
    try {
      bytes_.replace(position_, bytes.size(), bytes);
    } catch (const std::exception&) {
      // The C library is the caller, and cannot unwind.
      errno = ENOMEM;
      return -1;
    }
    position_ += bytes.size();
    return std::ssize(bytes);
  }

  int seek(off_t& offset, int from) {
    offset += from == SEEK_END ? bytes_.size() : from == SEEK_CUR ? position_ : 0;
    if (offset < 0 || offset > std::ssize(bytes_)) return -1;
    position_ = static_cast<std::size_t>(offset);
    return 0;
  }

 private:
  std::string bytes_;
  std::size_t position_ = 0;
};

class HostDestination final : public Destination {
 public:
  explicit HostDestination(const std::string& path) : handle_(checked(host::create(path.c_str()))) {}
  ~HostDestination() override { host::close(handle_); }

  void write(std::string_view bytes) override { checked(host::write(handle_, bytes.data(), bytes.size())); }
  void commit() override { checked(host::commit(handle_)); }

 private:
  int handle_;
};

}  // namespace

Stream open_for_reading(const std::string& path) { return stream_over(std::make_unique<HostFile>(path), "r"); }

Stream open_bytes(std::string_view bytes) { return stream_over(std::make_unique<MemoryFile>(bytes), "r"); }

Stream open_nameless_file(const std::filesystem::path& /*folder*/) {
  return stream_over(std::make_unique<MemoryFile>(""), "w+");
}

std::unique_ptr<Destination> open_destination(const std::string& path) {
  return std::make_unique<HostDestination>(path);
}

bool is_stream(const std::string& path) { return host::is_stream(path.c_str()); }

bool is_plain_file(const std::string& path) { return host::is_plain_file(path.c_str()); }

// No subcommand that this platform has reads or writes a folder.
bool is_within(const std::string& path, const std::string& place) {
  return host::is_same_file(path.c_str(), place.c_str());
}

bool is_taken(const std::string& path) { return checked(host::is_taken(path.c_str())) != 0; }

void rename_file(const std::string& from, const std::string& to) { checked(host::rename(from.c_str(), to.c_str())); }

std::vector<std::string> paths_beneath(const std::string& /*folder*/) { return {}; }

}  // namespace gridsmith::platform
