#pragma once

#include <span>

#include "puzzle/test_kit.hpp"

namespace gridsmith::knight {

[[nodiscard]] std::span<const Family> families();

}  // namespace gridsmith::knight
