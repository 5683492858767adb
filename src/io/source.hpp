#pragma once

#include <cstddef>
#include <cstdio>
#include <memory>
#include <optional>
#include <span>
#include <string>

namespace gridsmith::io {

/// Where some input is: a path, "-" for standard input, or text already in memory, which `path` then only names.
struct InputFile {
  std::string path = "-";
  std::optional<std::string> text = {};
};

/// An open InputFile, which must outlive it. Throws InputError when it cannot be opened or read.
class Source {
 public:
  explicit Source(const InputFile& input);

  /// Safe to print.
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::FILE* stream() const { return stream_.get(); }

  /// Fills `bytes`, except at the end of the input, and returns how many it read.
  [[nodiscard]] std::size_t read(std::span<char> bytes);

 private:
  struct Close {
    void operator()(std::FILE* stream) const;
  };

  [[noreturn]] void fail(int cause) const;

  std::string name_;
  std::unique_ptr<std::FILE, Close> stream_;
};

}  // namespace gridsmith::io
