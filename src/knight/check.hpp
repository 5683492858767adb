#pragma once

#include <optional>
#include <vector>

#include "contest/verdict.hpp"
#include "gridsmith/knight.hpp"
#include "puzzle/input.hpp"

namespace gridsmith::knight {

/// What an output holds.
struct Entries {
  /// Its squares, up to the first that is illegal in itself.
  std::vector<Cell> legal;
  /// Whether it is a list of squares with no such fault, right or wrong.
  bool are_whole_list = false;
};

/// Judges a route to `target` if there is one, and otherwise a list of squares. Fills `entries`, if it is given.
[[nodiscard]] contest::Verdict check(const Problem& problem, std::optional<Cell> target, const Submission& submission,
                                     const Options& options, Entries* entries = nullptr);

}  // namespace gridsmith::knight
