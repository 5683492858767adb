#pragma once

#include <vector>

#include "io/source.hpp"
#include "request/settings.hpp"

namespace gridsmith::flip {

/// Reads lines such as "[.##.] (3) (1,3) {3,5,4,7}", from Advent of Code 2025, day 10. Gives each as the members of a
/// problem file, whose target is the diagram, or the braces for `counters`. Throws InputError, also for several unless
/// `many`.
[[nodiscard]] std::vector<Settings> read_machine_lines(const io::InputFile& file, bool counters, bool many);

}  // namespace gridsmith::flip
