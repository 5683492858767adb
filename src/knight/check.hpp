#pragma once

#include <vector>

#include "contest/verdict.hpp"
#include "knight/posed.hpp"
#include "puzzle/input.hpp"

namespace gridsmith::knight {

/// What an output holds.
struct Entries {
  /// Its squares, up to the first that is illegal in itself.
  std::vector<Cell> legal;
  /// Whether it is a list of squares with no such fault, right or wrong.
  bool are_whole_list = false;
};

/// Judges a route if there is a target, and otherwise earliest arrivals or a list of squares. Fills `entries`, if it is
/// given.
[[nodiscard]] contest::Verdict check(const Posed& posed, const Submission& submission, const Options& options,
                                     Entries* entries = nullptr);

}  // namespace gridsmith::knight
