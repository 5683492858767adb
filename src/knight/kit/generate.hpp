#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gridsmith/knight.hpp"
#include "knight/contest/input.hpp"
#include "puzzle/board_writer.hpp"
#include "puzzle/family.hpp"

namespace gridsmith::knight {

/// All that decides a generated board. What is left empty, the family chooses.
struct Recipe {
  /// When empty, the first that reads everything that is set.
  std::optional<std::string> family = {};
  Size size = {contest::knight::kSide.highest, contest::knight::kSide.highest};
  std::optional<std::uint64_t> time = {};
  std::optional<Cell> start = {};
  std::optional<Leap> leap = {};
  bool wait = false;
  std::optional<std::uint64_t> max_period = {};
  /// The share of the periods that are 1.
  std::optional<Density> density = {};
  std::uint64_t seed = 0;
};

[[nodiscard]] std::vector<FamilyInfo> families();

/// Throws ArgumentError if the family does not read all that is set, or has no such board.
[[nodiscard]] Problem generate(const Recipe& recipe, const Options& options = {});

/// As `generate`, with the family and the seed drawn. The family ignores what it does not read.
[[nodiscard]] Problem generate_any(const Recipe& recipe, Random& random);

/// The first two lines of the contest format.
[[nodiscard]] std::string contest_header(std::size_t side, std::uint64_t time, Cell start);

/// The leap and waiting are not written, and only the contest format, which needs a square board, holds the time and
/// the start.
void write_problem(const Problem& problem, BoardStyle style, const Options& options, io::Output& output);

}  // namespace gridsmith::knight
