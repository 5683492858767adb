#include "io/descriptor.hpp"

#include <poll.h>

#include <cerrno>

#include "io/errors.hpp"

namespace gridsmith::io {

void write_all(int descriptor, std::string_view bytes, std::string_view name) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {  // Some parents, such as Node.js, hand over a non-blocking pipe.
      pollfd ready{descriptor, POLLOUT, 0};
      poll(&ready, 1, -1);
    } else if (errno != EINTR) {
      throw_write_error(name);
    }
  }
}

}  // namespace gridsmith::io
