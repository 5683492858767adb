#pragma once

#include <cstdint>
#include <string>

namespace gridsmith {

/// Digits, as a reader can take them in: above ten of them, a power such as "10¹⁸" or else groups of three.
[[nodiscard]] std::string readable(std::uint64_t number);

}  // namespace gridsmith
