#pragma once

#include <cstdint>
#include <ostream>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "gridsmith/knight.hpp"

namespace gridsmith::knight::testing {

#ifdef GRIDSMITH_SANITIZED
inline constexpr bool kSanitized = true;
#else
inline constexpr bool kSanitized = false;
#endif

/// The squares at second T, straight from the rules.
BitGrid by_the_rules(const Problem& problem);

/// The first second on each square, by playing every second.
Grid<std::uint64_t> arrivals_by_the_rules(const Problem& problem);

/// Whether one leap leads from `from` to `to`.
bool is_leap(Leap leap, Cell from, Cell to);

/// `percent_ones` of the squares have period 1 and the rest are uniform in 1..`longest`.
struct Family {
  std::uint64_t percent_ones;
  std::uint64_t longest;
};

Problem random_problem(Random& random, Size size, Family family, std::uint64_t time, Leap leap = {});

/// Puts the start in a pocket, if it has a move, so that the knight lives for ever.
void keep_alive(Problem& problem);

/// Any of many leapers, shapes and kinds of period, with a time up to about `latest` that is often a special one.
Problem varied_problem(Random& random, std::uint64_t latest);

/// As `varied_problem`, and often with walls.
Problem walled_problem(Random& random, std::uint64_t latest, bool wait);

/// One row, for a leaper that moves to the next square, starting at the left end.
Problem corridor(std::vector<std::uint64_t> periods, std::uint64_t time);

/// The problem as an input file with its leap, for failure messages.
std::string describe(const Problem& problem);

}  // namespace gridsmith::knight::testing

namespace gridsmith {

inline void PrintTo(const Cell& cell, std::ostream* out) { *out << cell.row << ',' << cell.column; }

}  // namespace gridsmith
