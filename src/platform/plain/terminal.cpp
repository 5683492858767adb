#include "platform/terminal.hpp"

namespace gridsmith::platform {

std::optional<std::size_t> terminal_columns(StandardStream /*stream*/) { return std::nullopt; }

std::vector<std::string> invocation_words() { return {"gridsmith"}; }

}  // namespace gridsmith::platform
