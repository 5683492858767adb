#include "platform/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>

namespace gridsmith::platform {

std::optional<std::size_t> terminal_columns(StandardStream stream) {
  const int descriptor = stream == StandardStream::output ? STDOUT_FILENO : STDERR_FILENO;
  if (isatty(descriptor) == 0) return std::nullopt;
  winsize window{};
  return ioctl(descriptor, TIOCGWINSZ, &window) == 0 ? window.ws_col : 0;
}

std::vector<std::string> invocation_words() { return {program_invocation_name}; }

}  // namespace gridsmith::platform
