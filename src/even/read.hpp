#pragma once

#include <cstdint>

#include "gridsmith/even.hpp"
#include "io/board_reader.hpp"
#include "puzzle/input.hpp"

namespace gridsmith::even {

inline constexpr std::uint64_t kMaxCells = 10'000'000'000;
inline constexpr io::NumberRule kCoinCount{"a coin count", 0, 1'000'000'000'000'000'000};

/// Which list of moves is wanted.
enum class Goal { any, fewest };

/// Reads any header, and leaves the reader at the first cell. The limit on cells is lower for the fewest moves.
[[nodiscard]] io::BoardReader start_reading(io::Source& source, const Input& input, Goal goal);

/// Keeps a bit for each cell.
[[nodiscard]] Problem read_problem(const Input& input, Goal goal);

}  // namespace gridsmith::even
