#pragma once

#include "puzzle/puzzle.hpp"

namespace gridsmith::knight {

extern const Puzzle kPuzzle;

}  // namespace gridsmith::knight
