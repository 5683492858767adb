#pragma once

#include <cstddef>
#include <string>

#include "platform/linux/descriptor.hpp"

namespace gridsmith::platform {

/// A pipe whose first and last bytes are kept in a file. Those between are dropped, so the writer never blocks for
/// long.
class Capture {
 public:
  Capture(int file, std::size_t bytes_at_each_end);

  /// Takes what the pipe holds.
  void drain();
  [[nodiscard]] bool has_unread_bytes() const;
  /// Once every writer has gone.
  void finish();

  Descriptor reader;
  Descriptor writer;
  /// An errno, if there is no pipe or the file could not be written.
  int error = 0;

 private:
  void keep(std::string_view bytes);

  int file_;
  std::size_t room_;
  std::size_t last_bytes_;
  std::string tail_;
  bool dropped_ = false;
};

}  // namespace gridsmith::platform
