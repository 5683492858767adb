#pragma once

#include <span>
#include <string_view>

#include "request/puzzle_calls.hpp"

namespace gridsmith {

/// The one list that names the puzzles.
[[nodiscard]] std::span<const PuzzleCalls* const> all_puzzles();

/// By name or alias. Throws ArgumentError, listing the names.
[[nodiscard]] const PuzzleCalls& find_puzzle(std::string_view name);

}  // namespace gridsmith
