#pragma once

#include "puzzle/puzzle.hpp"

namespace gridsmith::even {

extern const Puzzle kPuzzle;

}  // namespace gridsmith::even
