#pragma once

#include <fcntl.h>
#include <poll.h>

#include <cstddef>
#include <string>

#include "platform/linux/descriptor.hpp"

namespace gridsmith::platform {

/// A pipe whose first and last bytes are kept. Those between are dropped, so the writer never blocks for long.
class Capture {
 public:
  Capture() {
    int ends[2];
    checked(pipe2(ends, O_CLOEXEC));
    reader = Descriptor(ends[0]);
    writer = Descriptor(ends[1]);
    fcntl(reader.get(), F_SETFL, O_NONBLOCK);
  }

  /// Takes what the pipe holds.
  void drain() {
    // As much as a pipe can be made to hold. Without a bound, a flood would keep the limits from being checked.
    constexpr ssize_t kMostAtOnce = 1 << 20;
    char buffer[1 << 16];
    for (ssize_t taken = 0, count = 0; reader && taken < kMostAtOnce; taken += count) {
      count = read(reader.get(), buffer, sizeof buffer);
      if (count == 0) reader.close();
      if (count <= 0) return;
      kept_.append(buffer, static_cast<std::size_t>(count));
      if (kept_.size() > 2 * kBytesAtEachEnd)
        kept_.replace(kBytesAtEachEnd, kept_.size() - 2 * kBytesAtEachEnd, "\n...\n");
    }
  }

  [[nodiscard]] bool has_unread_bytes() const {
    pollfd event{reader.get(), POLLIN, 0};
    return poll(&event, 1, 0) > 0 && (event.revents & POLLIN) != 0;
  }

  [[nodiscard]] const std::string& kept() const { return kept_; }

  Descriptor reader;
  Descriptor writer;

 private:
  static constexpr std::size_t kBytesAtEachEnd = 1 << 15;

  std::string kept_;
};

}  // namespace gridsmith::platform
