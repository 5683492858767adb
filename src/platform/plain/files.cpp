#include "platform/files.hpp"

#include <cerrno>
#include <random>
#include <system_error>
#include <utility>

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

class Direct final : public Destination {
 public:
  explicit Direct(const std::string& path) : owned_(path == "-" ? nullptr : opened(std::fopen(path.c_str(), "ab"))) {}

  void write(std::string_view bytes) override { write_all(owned_ ? owned_.get() : stdout, bytes); }
  void commit() override {}

 private:
  Stream owned_;
};

class Draft final : public Destination {
 public:
  explicit Draft(fs::path target)
      : target_(std::move(target)),
        path_(target_.parent_path() / (".gridsmith-" + std::to_string(std::random_device()()))),
        file_(opened(std::fopen(path_.string().c_str(), "wbx"))) {}
  ~Draft() override {
    file_.reset();
    std::error_code renamed;
    fs::remove(path_, renamed);
  }

  void write(std::string_view bytes) override { write_all(file_.get(), bytes); }
  void commit() override {
    if (std::fclose(file_.release()) != 0) throw_errno();
    if (fs::exists(target_)) fs::permissions(path_, fs::status(target_).permissions());
    fs::rename(path_, target_);
  }

 private:
  fs::path target_;
  fs::path path_;
  Stream file_;
};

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

std::unique_ptr<Destination> open_destination(const std::string& path) {
  if (is_stream(path)) return std::make_unique<Direct>(path);
  return std::make_unique<Draft>(fs::weakly_canonical(path));
}

bool is_stream(const std::string& path) {
  std::error_code missing;
  return path == "-" || fs::is_other(path, missing);
}

bool is_plain_file(const std::string& path) {
  std::error_code missing;
  return std::filesystem::is_regular_file(std::filesystem::symlink_status(path, missing));
}

}  // namespace gridsmith::platform
