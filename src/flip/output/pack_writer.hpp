#pragma once

#include <span>

#include "flip/game.hpp"
#include "io/output.hpp"

namespace gridsmith::flip {

/// Writes one problem file with the rule that the levels share, and then a line for each. A level has its "par" and its
/// "solution" unless it is impossible, or the budget does not prove its fewest presses.
void write_pack(std::span<const Game> levels, const Options& options, io::Output& output);

}  // namespace gridsmith::flip
