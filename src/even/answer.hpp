#pragma once

#include "puzzle/puzzle.hpp"

namespace gridsmith::even {

/// Puzzle::solve for even.
Proof write_answer(const Request& request, io::Output& output);

}  // namespace gridsmith::even
