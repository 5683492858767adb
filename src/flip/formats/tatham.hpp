#pragma once

#include <vector>

#include "io/source.hpp"
#include "request/settings.hpp"

namespace gridsmith::flip {

/// Reads game IDs of Simon Tatham's Flip, bare or at the end of a web address, or a game that it saved, after the moves
/// made so far. Gives each as the members of a problem file. Throws InputError, also for several unless `many`.
[[nodiscard]] std::vector<Settings> read_tatham_games(const io::InputFile& file, bool many);

}  // namespace gridsmith::flip
