#pragma once

#include <span>

#include "puzzle/test_kit.hpp"

namespace gridsmith::even {

[[nodiscard]] std::span<const Family> families();

}  // namespace gridsmith::even
