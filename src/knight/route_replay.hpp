#pragma once

#include <vector>

#include "contest/token_reader.hpp"
#include "knight/posed.hpp"

namespace gridsmith::knight {

/// Reads a whole route to the target, and returns its last second, or kUnreached if it is "Impossible". Rejects a
/// route at its first illegal square. `route`, if given, receives the squares before that.
[[nodiscard]] std::uint64_t replay_route(const Posed& posed, contest::TokenReader& output, std::vector<Cell>* route);

/// The same for a route in memory, whose rows and columns count from 0.
[[nodiscard]] std::uint64_t replay_route(const Posed& posed, const Grid<std::uint64_t>& stops);

}  // namespace gridsmith::knight
