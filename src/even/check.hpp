#pragma once

#include <cstdint>
#include <vector>

#include "contest/verdict.hpp"
#include "gridsmith/even.hpp"
#include "puzzle/request.hpp"

namespace gridsmith::even {

/// Reads the board, a byte a cell, and judges a list of moves, following --fewest.
[[nodiscard]] contest::Verdict check(const Request& request, const Submission& submission);

/// As `check`, on a board already read. `legal_moves` receives the output's moves up to the first illegal one.
[[nodiscard]] contest::Verdict check_on(const Grid<std::uint64_t>& coins, const Request& request,
                                        const Submission& submission, std::vector<Move>& legal_moves);

}  // namespace gridsmith::even
