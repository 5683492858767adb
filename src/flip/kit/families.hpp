#pragma once

#include <span>

#include "puzzle/test_kit.hpp"

namespace gridsmith::flip {

[[nodiscard]] std::span<const Family> families();

}  // namespace gridsmith::flip
