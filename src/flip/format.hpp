#pragma once

#include <cstddef>
#include <string_view>

#include "gridsmith/flip.hpp"
#include "puzzle/request.hpp"

namespace gridsmith::flip {

/// Reads the input, or makes the board of --size --all-on, and applies --distance, --torus and --target.
/// Under --target on, the problem's lights are the cells that are off.
[[nodiscard]] Problem read_problem(const Request& request);

/// The answer to --nullity, which needs no board under --size.
[[nodiscard]] std::size_t find_nullity(const Request& request);

/// Whether the presses in the output at `path` are a bitmap.
[[nodiscard]] bool presses_are_bitmap(const Settings& settings, std::string_view path);

}  // namespace gridsmith::flip
