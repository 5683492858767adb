#pragma once

#include <string_view>

#include "platform/wasm/host.hpp"

namespace gridsmith::web {

void GRIDSMITH_HOST(progress)(const char* stage, std::size_t size, double fraction);

inline void tell_progress(std::string_view stage, double fraction) { progress(stage.data(), stage.size(), fraction); }

}  // namespace gridsmith::web
