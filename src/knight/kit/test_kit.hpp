#pragma once

#include "puzzle/test_kit.hpp"

namespace gridsmith::knight {

[[nodiscard]] const TestKit& test_kit();

}  // namespace gridsmith::knight
