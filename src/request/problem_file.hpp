#pragma once

#include <vector>

#include "request/puzzle_calls.hpp"

/// A problem file is one JSON object, whose members are options.
namespace gridsmith {

/// The members of each problem in the file. Several problems follow one another, stand in a list, or are the "levels"
/// of an object that holds what they share; all of which is an error unless `many`. Throws InputError.
[[nodiscard]] std::vector<Settings> read_problem_file(const PuzzleCalls& calls, const io::InputFile& file, bool many);

/// Adds to `settings` what a file states and they do not. Throws if the file names another puzzle, or contradicts
/// itself.
void complete_problem(const PuzzleCalls& calls, Settings& settings, const Settings& stated);

/// On one line.
void write_problem_file(const Puzzle& puzzle, const Settings& members, io::Output& output);

}  // namespace gridsmith
