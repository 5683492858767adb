#include "platform/linux/process/capture.hpp"

#include <fcntl.h>
#include <poll.h>

#include <algorithm>

namespace gridsmith::platform {

Capture::Capture(int file, std::size_t bytes_at_each_end)
    : file_(file), room_(bytes_at_each_end), last_bytes_(bytes_at_each_end) {
  int ends[2] = {-1, -1};
  if (pipe2(ends, O_CLOEXEC) != 0) error = errno;
  reader = Descriptor(ends[0]);
  writer = Descriptor(ends[1]);
  fcntl(reader.get(), F_SETFL, O_NONBLOCK);
}

void Capture::drain() {
  // As much as a pipe can be made to hold. Without a bound, a flood would keep the limits from being checked.
  constexpr std::size_t kMostAtOnce = 1 << 20;
  char buffer[1 << 16];
  for (std::size_t taken = 0; reader && taken < kMostAtOnce;) {
    const ssize_t count = read(reader.get(), buffer, sizeof buffer);
    if (count == 0) reader.close();
    if (count <= 0) return;
    const std::string_view bytes(buffer, static_cast<std::size_t>(count));
    taken += bytes.size();
    const std::size_t kept = std::min(room_, bytes.size());
    keep(bytes.substr(0, kept));
    room_ -= kept;
    tail_ += bytes.substr(kept);
    if (tail_.size() <= last_bytes_) continue;
    tail_.erase(0, tail_.size() - last_bytes_);
    dropped_ = true;
  }
}

bool Capture::has_unread_bytes() const {
  pollfd event{reader.get(), POLLIN, 0};
  return poll(&event, 1, 0) > 0 && (event.revents & POLLIN) != 0;
}

void Capture::finish() {
  drain();
  if (dropped_ && !tail_.empty()) keep("\n...\n");
  keep(tail_);
}

void Capture::keep(std::string_view bytes) {
  if (bytes.empty()) return;
  errno = EFBIG;  // A short write sets none.
  if (write(file_, bytes.data(), bytes.size()) != static_cast<ssize_t>(bytes.size())) error = errno;
}

}  // namespace gridsmith::platform
