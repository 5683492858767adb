#pragma once

#include <vector>

#include "contest/verdict.hpp"
#include "gridsmith/knight.hpp"
#include "puzzle/request.hpp"

namespace gridsmith::knight {

/// Judges a list of squares, or a route if --path is set. `legal_entries`, if given, receives the output's squares up
/// to the first that is illegal in itself.
[[nodiscard]] contest::Verdict check(const Problem& problem, const Request& request, const Submission& submission,
                                     std::vector<Cell>* legal_entries = nullptr);

}  // namespace gridsmith::knight
