#pragma once

#include <cstdint>

#include "gridsmith/even.hpp"
#include "io/board_reader.hpp"
#include "puzzle/request.hpp"

namespace gridsmith::even {

inline constexpr std::uint64_t kMaxCells = 10'000'000'000;
inline constexpr io::NumberRule kCoinCount{"a coin count", 0, 1'000'000'000'000'000'000};

/// Reads any header, and leaves the reader at the first cell. The limit on cells is lower under --fewest.
[[nodiscard]] io::BoardReader start_reading(io::Source& source, const Request& request);

}  // namespace gridsmith::even
