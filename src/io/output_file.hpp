#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "io/errors.hpp"
#include "platform/files.hpp"

namespace gridsmith::io {

/// A file that appears whole or not at all. Until `commit`, bytes go to a draft beside it, which an exception or a
/// fatal signal removes. "-", open descriptors, devices and pipes are written directly. Throws WriteError.
class OutputFile {
 public:
  explicit OutputFile(const std::string& path)
      : name_(path == "-" || path == "/dev/stdout" ? "standard output" : path),
        destination_(writing(name_, [&] { return platform::open_destination(path); })) {}

  void write(std::string_view bytes) {
    writing(name_, [&] { destination_->write(bytes); });
  }
  void commit() {
    writing(name_, [&] { destination_->commit(); });
  }

 private:
  std::string name_;
  std::unique_ptr<platform::Destination> destination_;
};

/// Writes a whole file through an OutputFile.
inline void save_file(const std::string& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace gridsmith::io
