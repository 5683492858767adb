#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace gridsmith::platform {

enum class StandardStream { output, error };

/// Nothing unless the stream is a terminal, and 0 if the terminal does not tell its width.
[[nodiscard]] std::optional<std::size_t> terminal_columns(StandardStream stream);

/// This program as the user called it.
[[nodiscard]] std::vector<std::string> invocation_words();

}  // namespace gridsmith::platform
