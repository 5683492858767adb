#pragma once

#include "puzzle/puzzle.hpp"

namespace gridsmith::flip {

/// Puzzle::solve for flip.
Proof write_answer(const Request& request, io::Output& output);

}  // namespace gridsmith::flip
