#pragma once

#include <vector>

#include "contest/token_reader.hpp"
#include "gridsmith/knight.hpp"

namespace gridsmith::knight {

/// Reads a whole route, and returns false if it is "Impossible". Rejects a route at its first illegal
/// square. `route`, if given, receives the squares before that.
[[nodiscard]] bool replay_route(const Problem& problem, Cell target, contest::TokenReader& output,
                                std::vector<Cell>* route);

/// The same for a route in memory, whose rows and columns count from 0.
void replay_route(const Problem& problem, Cell target, const Grid<std::uint64_t>& stops);

}  // namespace gridsmith::knight
