#pragma once

#include <cstddef>
#include <cstdio>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "platform/files.hpp"

namespace gridsmith::io {

/// Where some input is: a path, "-" for standard input, or text already in memory, which `path` then only names.
struct InputFile {
  std::string path = "-";
  std::optional<std::string> text = {};
  /// If set, `text` is only the start, and this has the rest. Such a file can be read once.
  std::shared_ptr<class Source> rest = {};
};

/// The same input, with at least its first `bytes` as its text, if it has that many.
[[nodiscard]] InputFile peeked(InputFile file, std::size_t bytes);

/// An open InputFile, which must outlive it. Throws InputError when it cannot be opened or read.
class Source {
 public:
  explicit Source(const InputFile& input);

  /// Safe to print.
  [[nodiscard]] const std::string& name() const { return name_; }
  /// What is still unread, for the contest's readers. Not for a file that has been peeked at.
  [[nodiscard]] std::FILE* stream() const;

  /// Fills `bytes`, except at the end of the input, and returns how many it read.
  [[nodiscard]] std::size_t read(std::span<char> bytes);

 private:
  [[noreturn]] void fail(int cause) const;

  std::string name_;
  /// Text in memory is read from here, unless `stream` has been called.
  std::string_view unread_;
  std::shared_ptr<Source> rest_;
  mutable platform::Stream stream_;
};

}  // namespace gridsmith::io
