#pragma once

#include <string>
#include <string_view>

#include "gridsmith/error.hpp"

namespace gridsmith::io {

/// The input is unreadable or malformed. The message starts with the file's name.
class InputError : public Error {
 public:
  using Error::Error;
};

/// Something could not be written.
class WriteError : public Error {
 public:
  using Error::Error;
};

/// Whoever was reading the output has gone, which is nothing to report.
class ClosedPipe : public WriteError {
 public:
  using WriteError::WriteError;
};

/// Throws WriteError with the cause in errno, as in "cannot write out.txt: No space left on device".
[[noreturn]] void throw_write_error(std::string_view name);

}  // namespace gridsmith::io
