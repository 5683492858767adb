#pragma once

#include "puzzle/test_kit.hpp"

namespace gridsmith::even {

[[nodiscard]] const TestKit& test_kit();

}  // namespace gridsmith::even
