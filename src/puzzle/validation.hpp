#pragma once

#include <string>

#include "puzzle/puzzle.hpp"

namespace gridsmith {

/// Why an input is not a legal contest test, as "FILE:LINE:COLUMN: cause"; empty if it is legal.
/// Throws InputError if it cannot be read.
[[nodiscard]] std::string illegality(const Puzzle& puzzle, const io::InputFile& input);

}  // namespace gridsmith
