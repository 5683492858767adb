#pragma once

#include "puzzle/puzzle.hpp"

namespace gridsmith::flip {

extern const Puzzle kPuzzle;

}  // namespace gridsmith::flip
