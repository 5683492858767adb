#pragma once

#include "puzzle/test_kit.hpp"

namespace gridsmith::flip {

[[nodiscard]] const TestKit& test_kit();

}  // namespace gridsmith::flip
