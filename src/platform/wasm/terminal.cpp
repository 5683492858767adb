#include "platform/terminal.hpp"

#include <cstdlib>

#include "platform/signals.hpp"
#include "platform/wasm/host.hpp"

namespace gridsmith::platform {

std::optional<std::size_t> terminal_columns(StandardStream stream) {
  const int columns = host::columns(stream == StandardStream::output ? 1 : 2);
  if (columns < 0) return std::nullopt;
  return columns;
}

std::vector<std::string> invocation_words() {
  const char* npm_command = std::getenv("npm_command");
  if (npm_command != nullptr && std::string_view(npm_command) == "exec") return {"npx", "gridsmith"};
  return {"gridsmith"};
}

// The host saw the write fail, and chooses the exit code.
void die_of_closed_pipe() {}

}  // namespace gridsmith::platform
