#pragma once

#include "puzzle/puzzle.hpp"

namespace gridsmith::knight {

/// Puzzle::solve for knight.
Proof write_answer(const Request& request, io::Output& output);

}  // namespace gridsmith::knight
